// The data that page.py sends, and a few helpers. Items refer to each other by position.

const NONE = -1;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const drawings = JSON.parse(byId("drawings").textContent);
const { lines, tokens, nodes, ir, values, bars, assembly, run } = data;

/** Strings among the children become text, never markup. */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function codeText(text) {
  return make("code", "", text);
}

/** The compiler's docstrings put code between backquotes. */
function withCode(text) {
  return text.split("`").map((part, at) => (at % 2 ? codeText(part) : part));
}

function button(label, action) {
  const element = make("button", "", label);
  element.addEventListener("click", action);
  return element;
}

function range(start, end) {
  return Array.from({ length: Math.max(end - start, 0) }, (_, index) => start + index);
}

/** Turns a column round: from each value to the positions that have it. */
function positionsByValue(column) {
  const found = new Map();
  column.forEach((value, position) => {
    if (!found.has(value)) found.set(value, []);
    found.get(value).push(position);
  });
  return (value) => (value !== NONE && found.get(value)) || [];
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function clamp(value, lowest, highest) {
  return Math.max(lowest, Math.min(value, highest));
}

const instructionText = (line) => assembly.text[line].trim();
