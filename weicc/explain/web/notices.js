// What must not be missed: an error, a crash, or a replay that was cut short.

function notice(style, views, heading, ...rest) {
  const element = make("div", `notice ${style}`, make("b", "", heading), ...rest);
  element.dataset.views = views;
  byId("notices").append(element);
}

function showNotices() {
  const everywhere = "stages passes run";
  if (data.error)
    notice(
      "bad",
      everywhere,
      "This program does not compile.",
      " The stages below go as far as the compiler got.",
      make("pre", "", data.error),
    );
  if (data.obstacle)
    notice(
      "bad",
      everywhere,
      "This program compiles, but cannot run.",
      make("pre", "", data.obstacle),
    );
  if (data.warnings && !data.messages.length)
    notice("", "stages", "Warnings", make("pre", "", data.warnings));
  if (!run) return;
  const { cause, report, was_cut } = run.outcome;
  const ending = describeEnding(run.outcome);
  const seeIt = () => {
    replay.moment = replay.end;
    showView("run");
  };
  if (was_cut) {
    const length = counted(run.line.length - 1, "instruction");
    notice(
      "",
      "run",
      `The replay is cut after ${length}.`,
      ` The rest was not recorded. ${ending}`,
    );
  }
  if (!hasView.run) notice("", everywhere, "None of this code ran. ", ending);
  else if (report && !(was_cut && cause === "timeout")) {
    const verb = cause === "fault" || cause === "signal" ? "crashes" : "is stopped";
    notice("bad", everywhere, `This program ${verb}. `, ending, button("Go there", seeIt));
  }
}
