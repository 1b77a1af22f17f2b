// Moving through the run. At moment n, n instructions have run. The last moment is the ending.

const PLAY_INTERVAL = 350; // milliseconds

/** The ending in one sentence. */
function describeEnding({ cause, status, report, was_cut }) {
  if (cause === "exit") return `The program exited with code ${status}.`;
  if (cause === "timeout" && was_cut) return "The program was still running when weicc stopped it.";
  return report[0].toUpperCase() + report.split("\n")[0].slice(1) + ".";
}

class Replay {
  constructor(lightAssembly) {
    this.lightAssembly = lightAssembly;
    this.end = run.line.length;
    this.moment = 0;
    this.marked = [];
    this.registers = new RegistersView();
    this.stack = new StackView();
    this.timer = null;
    this.moves = {
      "to-start": () => 0,
      "line-back": () => this.previousLine(),
      "step-back": () => this.moment - 1,
      step: () => this.moment + 1,
      line: () => this.nextLine(),
      "to-end": () => this.end,
    };
    for (const id in this.moves) byId(id).addEventListener("click", () => this.move(id));
    byId("play").addEventListener("click", () => this.play(!this.timer));
    byId("time").max = this.end;
    byId("time").addEventListener("input", () => this.jump(byId("time").valueAsNumber));
  }

  move(id) {
    this.jump(this.moves[id]());
  }

  jump(moment) {
    this.play(false);
    this.show(moment);
  }

  play(isWanted) {
    clearInterval(this.timer);
    if (isWanted && this.moment === this.end) this.show(0);
    const tick = () => (this.moment < this.end ? this.show(this.moment + 1) : this.play(false));
    this.timer = isWanted ? setInterval(tick, PLAY_INTERVAL) : null;
    byId("play").textContent = isWanted ? "Pause" : "Play";
  }

  /** A turn of a line starts on coming from another line or call, or on jumping back to it. */
  startsLine(moment) {
    if (moment <= 0 || moment >= this.end) return true;
    const [line, before] = [run.line[moment], run.line[moment - 1]];
    if (assembly.line[line] === NONE || line <= before) return true;
    return (
      assembly.line[line] !== assembly.line[before] || run.depth[moment] !== run.depth[moment - 1]
    );
  }

  nextLine() {
    let moment = this.moment + 1;
    while (!this.startsLine(moment)) moment += 1;
    return moment;
  }

  previousLine() {
    let moment = this.moment - 1;
    while (!this.startsLine(moment)) moment -= 1;
    return moment;
  }

  /** Goes to the next moment that passes a test, round from the start if need be. */
  runTo(test) {
    const moment = [...range(this.moment + 1, this.end), ...range(0, this.moment + 1)].find(test);
    if (moment === undefined)
      byId("happened").textContent = "That line does not run in this replay.";
    else this.jump(moment);
  }

  show(wanted) {
    const moment = (this.moment = clamp(wanted, 0, this.end));
    const isOver = moment === this.end;
    const state = Math.min(moment, this.end - 1);
    const isGone = isOver && (run.outcome.cause === "exit" || run.outcome.was_cut);
    const values = registersAt(state);
    const frames = isGone ? [] : framesAt(state);
    const [changes, stored] =
      moment && !isOver ? [changesAt(moment), rowsIn(run.pool[run.stored[moment]])] : [[], []];
    const hidden = isGone ? 0 : run.depth[state] - frames.length;
    const notes = [
      isOver && (run.outcome.report || "The run is over."),
      hidden && `${counted(hidden, "more frame")} above these.`,
    ];
    this.registers.show(values, new Map(changes), frames);
    this.stack.show(frames, notes.filter(Boolean).join("\n"), values, stored);
    showOutput(moment);
    this.markLines(isOver);
    this.showControls();
    byId("happened").replaceChildren(...this.describe(changes, stored));
  }

  markLines(isOver) {
    for (const element of this.marked) element.classList.remove("next", "ran", "failed");
    this.marked = [];
    const mark = (element, style, panel) => {
      element?.classList.add(style);
      if (element) this.marked.push(element);
      if (element && panel) scrollToShow(bodyOf(panel), element);
    };
    const line = isOver ? run.outcome.line : run.line[this.moment];
    const style = isOver ? "failed" : "next";
    if (!isOver || (line === NONE && !run.outcome.was_cut))
      mark(assemblyRows[run.line[this.moment - 1]], "ran");
    mark(assemblyRows[line], style, "assembly");
    mark(sourceRows[assembly.line[line]], style, "source");
    this.lightAssembly(line);
  }

  showControls() {
    const total = this.end - run.outcome.was_cut;
    byId("time").value = this.moment;
    byId("count").textContent =
      `${Math.min(this.moment, total).toLocaleString("en")} of ${counted(total, "instruction")}`;
    for (const id of ["to-start", "line-back", "step-back"]) byId(id).ariaDisabled = !this.moment;
    for (const id of ["to-end", "line", "step"]) byId(id).ariaDisabled = this.moment === this.end;
  }

  /** What the latest instruction did. */
  describe(changes, stored) {
    const { moment } = this;
    if (moment === this.end) return [make("b", "", describeEnding(run.outcome))];
    if (!moment)
      return [
        "Nothing has run yet. ",
        make("b", "", "Step"),
        " runs ",
        codeText(instructionText(run.line[0])),
        ".",
      ];
    const before = registersAt(moment - 1);
    const isLibrary = moment in run.results;
    const effects = [
      ...changes
        .filter(([name]) => !(name in FLAG_NAMES) && (!isLibrary || name === run.results[moment]))
        .map(([name, value]) => `${name} went from ${before.get(name)} to ${value}`),
      ...stored
        .slice(0, 3)
        .map((each) => `${each.name || each.place} on the stack is now ${each.value}`),
    ];
    const flags = changes.filter(([name]) => name in FLAG_NAMES && !isLibrary);
    if (flags.length) effects.push(flags.map(([name, value]) => `${name}=${value}`).join(" "));
    const text = instructionText(run.line[moment - 1]);
    if (/^j/i.test(text)) effects.push(hasJumped(moment) ? "it jumped" : "it did not jump");
    const ran = isLibrary ? ", with the library's code as one step" : "";
    return ["Ran ", codeText(text), `${ran}: ${effects.join("; ") || "no value on show changed"}.`];
  }
}

function hasJumped(moment) {
  const [from, to] = [run.line[moment - 1], run.line[moment]];
  const next = assembly.address[from] + assembly.size[from];
  return assembly.address[to] !== next || /^jmp/i.test(instructionText(from));
}
