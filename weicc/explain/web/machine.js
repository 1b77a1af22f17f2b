// The registers, the stack and the output at one moment of the run.

const FLAG_NAMES = { CF: "carry", PF: "parity", ZF: "zero", SF: "sign", OF: "overflow" };

/** The registers and flags that differ from the moment before, as [name, value]. */
function changesAt(moment) {
  return run.pool[run.changes[moment]].map((change) => run.pool[change]);
}

function registersAt(moment) {
  const values = new Map();
  for (let at = 0; at <= moment; at += 1) {
    for (const change of run.pool[run.changes[at]]) values.set(...run.pool[change]);
  }
  return values;
}

function rowsIn(list) {
  return list.map((id) => {
    const [address, role, ending, place, name, value] = run.pool[id].map((cell) => run.pool[cell]);
    return { id, address, role, ending, place, name, value };
  });
}

/** The innermost frames, the outermost of them first. */
function framesAt(moment) {
  return run.pool[run.stack[moment]].map((frame) => {
    const [title, inRegisters, inMemory] = run.pool[frame].map((part) => run.pool[part]);
    return { title, rows: rowsIn([...inRegisters, ...inMemory]) };
  });
}

class RegistersView {
  constructor() {
    const flags = make("div", "flags");
    this.rows = new Map();
    this.used = new Set(
      range(1, run.line.length)
        .filter((at) => !(at in run.results))
        .flatMap(changesAt)
        .map(([name]) => name),
    );
    for (const [name] of changesAt(0)) {
      const parts = [
        make("span", "gutter", name),
        make("span", "holds", FLAG_NAMES[name] ?? ""),
        make("span", "value"),
      ];
      const element = make("div", this.used.has(name) ? "line used" : "line", ...parts);
      element.dataset.register = name;
      this.rows.set(name, element);
      (name in FLAG_NAMES ? flags : bodyOf("registers")).append(element);
    }
    bodyOf("registers").append(flags);
  }

  show(values, changed, frames) {
    const holders = new Map(
      frames
        .at(-1)
        ?.rows.filter((each) => !each.address)
        .map((each) => [each.place, each.name]),
    );
    for (const [name, element] of this.rows) {
      element.classList.toggle("changed", changed.has(name));
      element.children[1].textContent = FLAG_NAMES[name] ?? holders.get(name) ?? "";
      element.children[2].textContent = values.get(name);
    }
  }
}

/** It copies the blank title and row that drawing/stack.py has drawn. */
class StackView {
  constructor() {
    const blanks = byId("blanks").content.firstChild;
    [this.blankTitle, this.blankRow] = blanks.children;
    this.sizes = Object.fromEntries(
      Object.entries(blanks.dataset).map(([name, size]) => [name, Number(size)]),
    );
    this.svg = blanks.cloneNode();
    this.svg.setAttribute("class", "drawing");
    this.note = make("p", "note");
    bodyOf("stack").append(this.note, this.svg);
  }

  place(blank, texts) {
    const copy = blank.cloneNode(true);
    copy.querySelectorAll("text").forEach((element, at) => (element.textContent = texts[at]));
    copy.setAttribute("transform", `translate(0 ${this.top})`);
    this.top += this.sizes.row;
    this.svg.append(copy);
    return copy;
  }

  show(frames, note, values, changed) {
    this.note.textContent = note;
    this.note.hidden = !note;
    this.svg.replaceChildren();
    this.top = this.sizes.gap;
    const ids = new Set(changed.map((each) => each.id));
    for (const frame of frames) {
      this.place(this.blankTitle, [frame.title]).classList.toggle(
        "current",
        frame === frames.at(-1),
      );
      for (const { id, address, role, ending, place, name, value } of frame.rows) {
        const pointers = ["rbp", "rsp"].filter(
          (each) => address && Number(values.get(each)) === address,
        );
        const arrow = pointers.length ? `${pointers.join(" ")} →` : "";
        const element = this.place(this.blankRow, [
          arrow,
          ending,
          place,
          name,
          value,
          ids.has(id) ? "●" : "",
        ]);
        element.classList.add(role);
        element.classList.toggle("changed", ids.has(id));
      }
      this.top += this.sizes.gap;
    }
    this.svg.setAttribute("viewBox", `0 0 ${this.sizes.width} ${this.top}`);
    this.svg.style.maxWidth = `${this.sizes.width}px`;
    const target = [...this.svg.querySelectorAll(".changed")].at(-1) ?? this.svg.lastChild;
    if (target && (ids.size || frames.length !== this.count)) scrollToShow(bodyOf("stack"), target);
    this.count = frames.length;
  }
}

function showOutput(moment) {
  const chunks = Object.entries(run.output);
  const earlier = chunks
    .filter(([at]) => Number(at) < moment)
    .map(([, text]) => text)
    .join("");
  const latest = run.output[moment] ?? "";
  const body = bodyOf("output");
  const empty = make("p", "note", chunks.length ? "Nothing yet." : "This program prints nothing.");
  body.replaceChildren(
    earlier || latest ? make("pre", "", earlier, make("ins", "", latest)) : empty,
  );
  body.scrollTop = body.scrollHeight;
}
