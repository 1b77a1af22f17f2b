"""`weicc run [OPTION...] PROGRAM... [-- ARG...]`: build in memory, then run under Unicorn."""

from __future__ import annotations

import sys

from weicc.cli import driver
from weicc.cli.errors import CommandError
from weicc.cli.request import ELF_MAGIC, Request


def main(arguments: list[str]) -> int:
    driver.collect_garbage_rarely()
    split = arguments.index("--") if "--" in arguments else len(arguments)
    request = Request(["-g1", *arguments[:split]])  # so that a fault can name its line
    if request.output or request.stops_early:
        raise CommandError("'weicc run' writes nothing: leave out -o, -c, -S, -E and --emit")
    executable, name = load_or_build(request)

    from weicc.machine.run import LoadError, run

    try:
        outcome = run(executable, [name, *arguments[split + 1 :]], timeout=request.timeout)
    except LoadError as error:
        raise CommandError(f"cannot run '{name}': {error}") from None
    if sys.stderr.isatty():
        print(outcome.report or f"[exit code {outcome.status}]", file=sys.stderr)
    elif outcome.report and outcome.cause != "interrupt":
        print(outcome.report, file=sys.stderr)
    return outcome.status


def load_or_build(request: Request) -> tuple[bytes, str]:
    """The executable, and the name that it sees as argv[0]."""
    if not request.inputs:
        raise CommandError("nothing to run: give a file, or a one-liner such as '5+20-4'")
    first = request.inputs[0]
    if first.kind == "other" and (data := first.read()).startswith(ELF_MAGIC):
        if len(request.inputs) > 1:
            raise CommandError(f"'{first.name}' is already linked; its arguments go after '--'")
        return data, first.name
    return driver.build_executable(request), first.stem if first.is_file else "a.out"
