// The panels that are text: source, tokens, macros and assembly.

const sourceRows = []; // by line
const assemblyRows = [];

function row(gutter, ...children) {
  return make(
    "div",
    "line",
    make("span", "gutter", String(gutter)),
    make("span", "text", ...children),
  );
}

/** Puts each file's name above its rows, if there are several files. */
function withFileNames(rows, files) {
  if (new Set(files).size < 2) return rows;
  return rows.flatMap((each, at) =>
    files[at] === files[at - 1] ? [each] : [make("div", "file", files[at]), each],
  );
}

function fillSource(panel) {
  lines.pieces.forEach((pieces, line) => {
    const parts = pieces.map(([text, kind, word]) => {
      if (word === NONE) return make("span", kind || "space", text);
      return panel.enrol(make("span", kind, text), word);
    });
    sourceRows.push(row(lines.number[line], ...parts));
    sourceRows[line].dataset.line = line;
  });
  panel.body.append(...inChunks(withFileNames(sourceRows, lines.file)));
  for (const { severity, text, line, word } of data.messages.toReversed()) {
    sourceRows[line].after(
      make("div", `message ${severity}`, make("b", "", `${severity}: `), text),
    );
    for (const element of panel.elements[word] ?? []) element.classList.add("blamed");
  }
}

/** It lights the spaces between the words too, so that an expression reads as one thing. */
class SourcePanel extends TextPanel {
  light(found, pointed) {
    super.light(found, pointed);
    const gaps = this.lit
      .map((word) => word.nextSibling)
      .filter((gap) => gap?.className === "space");
    const inner = gaps.filter((gap) => gap.nextSibling?.classList.contains("lit"));
    for (const gap of inner) gap.classList.add("lit");
    this.lit = [...this.lit.slice(0, 1), ...inner, ...this.lit.slice(1)];
  }
}

function fillTokens(panel) {
  const rows = [];
  tokens.text.forEach((text, token) => {
    const line = tokens.line[token];
    const isBack =
      macroOfToken.has(token) && macroOfToken.get(token) === macroOfToken.get(token - 1);
    if (line !== tokens.line[token - 1] && !isBack) rows.push(row(lines.number[line]));
    const style = `token ${tokens.kind[token]} ${macroOfToken.has(token) ? "expanded" : ""}`;
    const chip = panel.enrol(make("span", style, text), token);
    chip.title = tokens.kind[token];
    rows.at(-1).lastChild.append(chip);
  });
  const fromHeaders = `Not shown: ${counted(data.header_tokens, "token")} from the standard headers.`;
  panel.body.append(...inChunks(rows), data.header_tokens ? make("p", "note", fromHeaders) : "");
}

function fillMacros(panel) {
  const rows = data.macros.map((macro, position) => {
    const definitions = macro.definitions.map((text) => make("div", "definition", text));
    return panel.enrol(
      make("div", "macro", make("b", "", macro.use), ` → ${macro.result}`, ...definitions),
      position,
    );
  });
  panel.body.append(...inChunks(rows));
}

function fillAssembly(panel) {
  assembly.text.forEach((_, line) => {
    const text = instructionText(line);
    const code = assembly.code[line];
    const kind = text.endsWith(":")
      ? "label"
      : code && !text.startsWith(".")
        ? "instruction"
        : "directive";
    const address = code && make("span", "address", assembly.address[line].toString(16));
    const element = make(
      "div",
      `line ${kind}`,
      address,
      make("span", "text", text),
      make("span", "bytes", code),
    );
    assemblyRows.push(code ? panel.enrol(element, line) : element);
  });
  panel.body.append(...inChunks(withFileNames(assemblyRows, assembly.file)));
}
