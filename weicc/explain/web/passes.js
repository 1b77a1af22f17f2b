// What each pass of the optimiser changed: a list of the passes, and the IR with the change marked.

const ONLY_PREPARED =
  "Here it only put an empty block in front of a loop, as the loop passes do before they start.";

/** The lines after a change and those that it removed, as [text, node, mark]. */
function applyChange(before, change) {
  const marked = [];
  let done = 0;
  const copy = (end, mark) => {
    for (; done < end; done += 1) marked.push([before[done][0], before[done][1], mark]);
  };
  for (const [start, count, added] of change.edits) {
    copy(start, "");
    copy(start + count, "removed");
    for (const [text, node] of added) marked.push([text, node, "added"]);
  }
  copy(before.length, "");
  return marked;
}

class Passes {
  constructor(panel) {
    this.panel = panel; // a TextPanel whose items are nodes
    this.list = make("div");
    const menu = make(
      "select",
      "",
      ...data.histories.map((each) => make("option", "", each.function)),
    );
    menu.ariaLabel = "Function";
    menu.addEventListener("change", () => this.showFunction(menu.selectedIndex));
    bodyOf("pass-list").append(menu, this.list);
    this.showFunction(0);
  }

  showFunction(position) {
    const history = (this.history = data.histories[position]);
    this.buttons = history.changes.map((change, at) => {
      const total = (count) => change.edits.reduce((sum, edit) => sum + count(edit), 0);
      const [removed, added] = [total((edit) => edit[1]), total((edit) => edit[2].length)];
      const element = button(make("span", "", change.name), () => this.show(at));
      if (change.only_prepared) element.className = "minor";
      if (at)
        element.append(make("span", "minus", `−${removed}`), make("span", "plus", `+${added}`));
      return element;
    });
    const notes = [
      history.is_kept ? "" : "No call to this function was left, so it has no code of its own.",
      history.idle.length ? `These found nothing to do: ${history.idle.join(", ")}.` : "",
    ];
    this.list.replaceChildren(
      ...this.buttons,
      ...notes.filter(Boolean).map((text) => make("p", "note", text)),
    );
    this.show(Math.min(1, history.changes.length - 1));
  }

  show(position) {
    const { panel, history } = this;
    this.position = position;
    this.buttons.forEach((each, at) => (each.ariaPressed = at === position));
    let marked = [];
    for (const change of history.changes.slice(0, position + 1)) {
      marked = applyChange(
        marked.filter(([, , mark]) => mark !== "removed"),
        change,
      );
    }
    panel.elements = [];
    const rows = marked.map(([text, node, mark]) => {
      const element = make("div", `line ${position ? mark : ""}`, make("span", "text", text));
      return node === NONE ? element : panel.enrol(element, node);
    });
    const { name, purpose, only_prepared } = history.changes[position];
    const aside = only_prepared ? make("p", "note", ONLY_PREPARED) : "";
    panel.body.replaceChildren(
      make("p", "purpose", make("b", "", name), " · ", ...withCode(purpose)),
      aside,
      ...inChunks(rows),
    );
    panel.body.scrollTop = 0;
    scrollToShow(panel.body, rows[marked.findIndex(([, , mark]) => mark)]);
  }

  move(step) {
    this.show(clamp(this.position + step, 0, this.buttons.length - 1));
    this.buttons[this.position].focus();
  }
}
