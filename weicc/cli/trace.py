"""`weicc run --trace`: run the program, and tell each instruction of its own on standard error."""

from __future__ import annotations

import io
import os
import sys

from weicc.cli.errors import Failure
from weicc.cli.programs import program_name, starting
from weicc.cli.request import Request
from weicc.cli.watching import build_watched, length_of_replay
from weicc.explain.terminal import Narrator
from weicc.machine.process import Process
from weicc.machine.run import host_stream


class Terminal(io.FileIO):
    """It passes for one, so that the C library writes each line where it belongs in the trace."""

    def isatty(self) -> bool:
        return True


def run_traced(request: Request, given: list[str]) -> int:
    length = length_of_replay(request)
    explanation = build_watched(request, "--trace")
    sys.stderr.write(explanation.warnings)
    if explanation.error or explanation.obstacle:
        raise Failure(explanation.error or explanation.obstacle)
    narrator = Narrator(explanation, sys.stderr)

    def on_cut() -> None:
        narrator.show_stack()
        narrator.write(f"[the trace stops after {length:,} instructions, and the program runs on]")

    argv = [program_name(request), *given]
    streams = [host_stream(0), Terminal(1, "w", closefd=False), host_stream(2)]
    with starting(argv[0]):
        process = Process(explanation.program, argv, os.environ, streams, files=True)
    with process:
        replay = explanation.replay(process)
        outcome = replay.run(narrator.watch, length, request.timeout, request.timeout, on_cut)
    if not outcome.was_cut:
        narrator.finish()
        if outcome.report:
            narrator.show_stack()
    print(outcome.report or f"[exit code {outcome.status}]", file=sys.stderr)
    return outcome.status
