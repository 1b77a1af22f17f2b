// Puts the page together: its panels, its three views and the keys.

const sections = [...document.querySelectorAll("section")];
for (const section of sections) {
  const name = section.querySelector("h2").textContent;
  const enlarge = button("⤢", () => toggleEnlarged(section));
  enlarge.className = "enlarge";
  enlarge.title = enlarge.ariaLabel = `Enlarge ${name}`;
  const body = make("div", "body");
  Object.assign(body, { tabIndex: 0, role: "group", ariaLabel: name });
  section.append(enlarge, body);
}

const panels = {
  source: new SourcePanel("source", "word"),
  tokens: new TextPanel("tokens", "token"),
  macros: new TextPanel("macros", "macro"),
  tree: new TreePanel("tree", ["node"], drawings.tree),
  graph: new DrawingPanel("graph", ["ir", "bar"], drawings.graph),
  assembly: new TextPanel("assembly", "assembly"),
  pass: new TextPanel("pass", "node"),
};
const contents = {
  source: lines.number,
  tokens: tokens.text,
  macros: data.macros,
  tree: nodes.heading,
  graph: ir.text,
  assembly: assembly.text,
};
const hasView = { stages: true, passes: data.histories.length > 0, run: Boolean(run?.line.length) };
let view, replay, passes;

function runToLine(element) {
  const [inSource, inAssembly] = [sourceRows.indexOf(element), assemblyRows.indexOf(element)];
  if (inAssembly >= 0) replay.runTo((moment) => run.line[moment] === inAssembly);
  if (inSource >= 0)
    replay.runTo(
      (moment) => assembly.line[run.line[moment]] === inSource && replay.startsLine(moment),
    );
}

/** Returns whether the key meant anything. */
function onKey({ key, shiftKey, target }) {
  const panel = Object.values(panels).find((each) => each.body === target);
  const moves = shiftKey
    ? { ArrowLeft: "line-back", ArrowRight: "line" }
    : { ArrowLeft: "step-back", ArrowRight: "step", Home: "to-start", End: "to-end" };
  if (key === "Escape" && isHeld) hold(false);
  else if (key === "Escape") toggleEnlarged(null);
  else if (view === "run" && key in moves) replay.move(moves[key]);
  else if (view === "run" && key.toLowerCase() === "p") replay.play(!replay.timer);
  else if (view === "run" || !key.startsWith("Arrow") || target.matches("select")) return false;
  else if (panel) walk(panel, key);
  else if (view === "passes") passes.move(key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1);
  else return false;
  return true;
}

/** One panel can have the window to itself, with only the source beside it. */
function toggleEnlarged(chosen) {
  for (const section of sections) {
    const isEnlarged = section === chosen && !section.classList.contains("enlarged");
    section.classList.toggle("enlarged", isEnlarged);
    section.querySelector(".enlarge").ariaPressed = isEnlarged;
  }
  const isAnyEnlarged = Boolean(document.querySelector(".enlarged"));
  const isWanted = (section) => !isAnyEnlarged || section.matches(".enlarged, #source");
  for (const section of sections) {
    section.hidden = !(
      section.dataset.views.includes(view) &&
      contents[section.id]?.length !== 0 &&
      isWanted(section)
    );
  }
  for (const column of document.querySelectorAll(".column")) {
    column.hidden = [...column.children].every((section) => section.hidden);
    column.classList.toggle("shared", column.querySelectorAll("section:not([hidden])").length > 1);
    column.classList.toggle("roomy", Boolean(column.querySelector(".enlarged")));
  }
  if (view !== "run") point(pointed);
}

function showView(name) {
  view = document.body.dataset.view = hasView[name] ? name : "stages";
  for (const element of document.querySelectorAll("[data-views]")) {
    element.hidden = !element.dataset.views.includes(view);
  }
  for (const tab of document.querySelectorAll("nav button"))
    tab.ariaPressed = tab.dataset.view === view;
  isHeld = false;
  toggleEnlarged(null);
  const stages = sections.filter(
    (each) => !each.hidden && each.id !== "macros" && view === "stages",
  );
  for (const section of sections) section.firstElementChild.removeAttribute("data-stage");
  stages.forEach((section, at) => (section.firstElementChild.dataset.stage = at + 1));
  if (view === "run") replay.show(replay.moment);
  else replay?.play(false);
}

function start() {
  byId("title").textContent = data.title;
  byId("options").textContent = data.options;
  document.body.style.setProperty(
    "--gutter",
    `${Math.max(String(lines.number.length).length, 2)}ch`,
  );
  if (bars.value.length) {
    byId("graph").querySelector("h2").append(" and lifetimes");
    byId("graph").querySelector("p").textContent =
      "simple steps; a bar shows where a value lives, and how long";
  }
  if (!tokens.text.length) byId("hint").remove(); // Without tokens, nothing is linked.
  fillSource(panels.source);
  fillTokens(panels.tokens);
  fillMacros(panels.macros);
  fillAssembly(panels.assembly);
  Object.values(panels).forEach(listenToPointer);
  showNotices();
  if (hasView.passes) passes = new Passes(panels.pass);
  if (hasView.run) replay = new Replay(lightSourceOf);
  for (const tab of document.querySelectorAll("nav button")) {
    tab.hidden = !hasView[tab.dataset.view];
    tab.addEventListener("click", () => showView(tab.dataset.view));
  }
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.altKey || event.metaKey) && onKey(event)) event.preventDefault();
  });
  pointed = example();
  const [name, moment] = location.hash.slice(1).split("=");
  if (replay) replay.moment = Math.trunc(moment) || 0;
  showView(name);
  const error = document.querySelector(".message.error");
  if (error) scrollToShow(panels.source.body, error);
}

start();
