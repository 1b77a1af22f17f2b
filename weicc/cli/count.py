"""`weicc count`: run a program, and say how much work its code did."""

from __future__ import annotations

import os
import sys

from weicc.cli.errors import CommandError
from weicc.cli.request import Request, split_arguments
from weicc.cli.run import load_or_build
from weicc.machine.counting import Tally
from weicc.machine.faults import explain
from weicc.machine.loader import Executable, LoadError
from weicc.machine.process import Process
from weicc.machine.run import host_stream

LONGEST_RUN = 20_000_000  # instructions; each one costs a call into Python


def main(arguments: list[str]) -> int:
    own, given = split_arguments(arguments)
    request = Request(["-g1", *own])
    if request.trace or request.replay:
        raise CommandError("'weicc count' takes none of --trace, --instructions and --input")
    if request.output or request.stops_early or request.options.backend != "x86":
        raise CommandError("'weicc count' runs x86 code: leave out -o, -c, -S, -E and --backend")
    executable, name = load_or_build(request)
    argv, streams = [name, *given], [host_stream(fd) for fd in range(3)]
    try:
        with Process(Executable(executable), argv, os.environ, streams, files=True) as process:
            tally = Tally(process)
            ending = process.run(request.timeout, LONGEST_RUN)
            if ending.cause == "budget":
                raise CommandError(f"'weicc count' stops at {LONGEST_RUN:,} instructions")
            if ending.cause != "exit":
                print(explain(process, ending), file=sys.stderr)
                return ending.status
    except LoadError as error:
        raise CommandError(f"cannot run '{name}': {error}") from None
    print(f"exit code {ending.status}: {tally}")
    return 0
