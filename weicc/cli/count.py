"""`weicc count`: run a program, and say how much work its code did."""

from __future__ import annotations

import os
import sys

from weicc.cli.driver import collect_garbage_rarely
from weicc.cli.errors import CommandError
from weicc.cli.programs import load_or_build, read_command_line, starting
from weicc.machine.counting import Tally
from weicc.machine.faults import explain
from weicc.machine.loader import Executable
from weicc.machine.process import Process
from weicc.machine.run import host_stream

LONGEST_RUN = 20_000_000  # instructions; each one costs a call into Python


def main(arguments: list[str]) -> int:
    collect_garbage_rarely()
    request, given = read_command_line(arguments)
    if request.trace or request.replay:
        raise CommandError("'weicc count' takes none of --trace, --instructions and --input")
    if request.options.backend != "x86":
        raise CommandError("'weicc count' counts x86 instructions only, so leave out --backend")
    executable, name = load_or_build(request)
    argv, streams = [name, *given], [host_stream(fd) for fd in range(3)]
    with (
        starting(name),
        Process(Executable(executable), argv, os.environ, streams, files=True) as process,
    ):
        tally = Tally(process)
        if not tally.own_code.touches(0, 1 << 64):
            raise CommandError("'weicc count' knows your code by its lines: build it with -g1")
        ending = process.run(request.timeout, LONGEST_RUN)
        if ending.cause == "budget":
            raise CommandError(f"'weicc count' stops at {LONGEST_RUN:,} instructions")
        if ending.cause != "exit":
            print(explain(process, ending), file=sys.stderr)
            return ending.status
    print(f"exit code {ending.status}: {tally}")
    return 0
