// Pointing at an item, with the mouse or the arrow keys, and lighting its counterparts.

const treeCaption = byId("tree").querySelector("p").textContent;
let pointed = ""; // the item that is pointed at
let isHeld = false;

function light(found, from) {
  for (const panel of Object.values(panels)) panel.light(found, pointed);
  for (const panel of Object.values(panels)) {
    if (panel !== from && panel.body.offsetParent) panel.reveal();
  }
}

function point(item, from) {
  pointed = item;
  const found = item ? counterparts(item) : nothing();
  light(found, from);
  showTrail(found);
  const kind = nodes.heading[found.node[0]]?.split(" ")[0];
  const meaning = data.meanings[kind]
    ? [`${kind}: `, ...withCode(data.meanings[kind])]
    : [treeCaption];
  byId("tree")
    .querySelector("p")
    .replaceChildren(...meaning);
}

function hold(isWanted) {
  isHeld = isWanted;
  showTrail(pointed ? counterparts(pointed) : nothing());
}

/** One line that follows the item through the stages. */
function showTrail(found) {
  const stop = (stage, text, more = 0) =>
    make(
      "span",
      text.length > 22 ? "stop long" : "stop",
      make("b", "", `${stage} `),
      codeText(text),
      more > 0 ? ` and ${more} more` : "",
    );
  const words = found.word.slice(0, 40).flatMap((word) => panels.source.elements[word] ?? []);
  const isApart = (word, at) => at && word.previousSibling !== words[at - 1];
  const text = words.map((word, at) => (isApart(word, at) ? " " : "") + word.textContent);
  const value = bars.value[found.bar[0]];
  const code = found.assembly.filter((line) => assembly.code[line]);
  const stops = [
    words.length && stop("Source", text.join("").replace(/^(.{36}).+/, "$1…")),
    found.token.length &&
      stop(
        ...(found.token.length > 1
          ? [counted(found.token.length, "token"), ""]
          : ["Token", tokens.kind[found.token[0]]]),
      ),
    found.node.length && stop("Tree", nodes.heading[found.node[0]]),
    found.ir.length && stop("IR", ir.text[found.ir[0]], found.ir.length - 1),
    found.bar.length && stop("Lifetime", `${values.name[value]} in ${values.home[value]}`),
    code.length && stop("Assembly", instructionText(code[0]), code.length - 1),
  ].filter(Boolean);
  const arrows = stops.flatMap((each, at) => (at ? [make("span", "arrow", "→"), each] : [each]));
  byId("trail").replaceChildren(...arrows, isHeld ? button("Let go (Esc)", () => hold(false)) : "");
}

function listenToPointer(panel) {
  const itemAt = (event) => event.target.closest("[data-item]")?.dataset.item;
  panel.body.addEventListener("pointermove", (event) => {
    const item = itemAt(event);
    if (item && item !== pointed && !isHeld && view !== "run") point(item, panel);
  });
  panel.body.addEventListener("click", (event) => {
    const item = itemAt(event);
    if (view === "run") return runToLine(event.target.closest(".line"));
    isHeld = view === "stages" && Boolean(item) && !(isHeld && item === pointed);
    point(item ?? pointed, panel);
  });
}

function walk(panel, key) {
  const [kind, position] = parseItem(pointed);
  const start =
    kind === panel.kind ? position : pointed ? counterparts(pointed)[panel.kind][0] : undefined;
  const next = panel.neighbour(start ?? NONE, start === undefined ? "ArrowRight" : key);
  if (next === NONE) return;
  point(`${panel.kind} ${next}`, panel);
  panel.reveal(pointed);
}

/** So that the links show at first sight: the first operation that has code in every stage. */
function example() {
  const hasCode = (node) => irOfNode(node).length || assemblyOfNode(node).length;
  const all = range(0, nodes.heading.length).filter(
    (node) =>
      hasCode(node) &&
      nodes.parent[node] !== NONE &&
      nodes.first_token[node] < nodes.last_token[node],
  );
  const isLike = (pattern) => (node) => pattern.test(nodes.heading[node]);
  const node =
    all.find(isLike(/^Binary [-+*/]/)) ?? all.find(isLike(/^(Binary|Call)/)) ?? all.at(-1);
  return node === undefined || data.error ? "" : `node ${node}`;
}

/** In the replay, the source shows the expression that a line of assembly is working on. */
function lightSourceOf(line) {
  const node = assembly.node[line] ?? NONE;
  const isWhole = node === NONE || /^(Function|Block|Loop|If|Switch)/.test(nodes.heading[node]);
  const found = { ...nothing(), word: isWhole ? [] : ofNodeAlone(node).word };
  for (const panel of Object.values(panels)) panel.light(found, "");
}
