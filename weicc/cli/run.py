"""`weicc run [OPTION...] PROGRAM... [-- ARG...]`: build in memory, then run under Unicorn."""

from __future__ import annotations

import sys

from weicc.cli import driver
from weicc.cli.errors import CommandError
from weicc.cli.parallel import map_inputs
from weicc.cli.programs import load_or_build, program_name, read_command_line, starting
from weicc.cli.request import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from weicc.machine.run import Outcome


def main(arguments: list[str]) -> int:
    driver.collect_garbage_rarely()
    request, given = read_command_line(arguments)
    if "--input" in request.replay:
        raise CommandError("--input is an option of 'weicc explain': a run has weicc's input")
    way = way_to_run(request)
    if request.trace and way is not run_on_w16:
        from weicc.cli.trace import run_traced

        return run_traced(request, given)
    if request.replay:
        raise CommandError("--instructions is an option of 'weicc explain', and of --trace on x86")
    outcome = way(request, given)
    if sys.stderr.isatty():
        print(outcome.report or f"[exit code {outcome.status}]", file=sys.stderr)
    elif outcome.report and outcome.cause != "interrupt":
        print(outcome.report, file=sys.stderr)
    return outcome.status


def way_to_run(request: Request) -> Callable[[Request, list[str]], Outcome]:
    if request.inputs[0].kind == "other":
        from weicc.w16 import IMAGE_MAGIC

        if request.inputs[0].read().startswith(IMAGE_MAGIC):
            return run_on_w16
    return {"ir": interpret, "w16": run_on_w16}.get(request.options.backend, emulate)


def emulate(request: Request, arguments: list[str]) -> Outcome:
    executable, name = load_or_build(request)

    from weicc.machine.run import run

    with starting(name):
        return run(executable, [name, *arguments], timeout=request.timeout)


def interpret(request: Request, arguments: list[str]) -> Outcome:
    from weicc.interpreter import run, units

    if request.host_command is not None:
        raise CommandError("--backend ir has only the bundled C library, so leave out --system")
    for each in [*request.inputs, *request.find_libraries()]:
        if each.kind not in ("c", "preprocessed", "one-liner"):
            raise CommandError(f"--backend ir runs only C, and '{each.name}' is not C")
    texts = zip(request.inputs, map_inputs(driver.translate, request.inputs, request), strict=True)
    translated = [units.Unit.of_text(each.name, text) for each, text in texts]
    argv = [program_name(request), *arguments]
    return driver.use_tool(run.interpret, translated, argv, timeout=request.timeout)


def run_on_w16(request: Request, arguments: list[str]) -> Outcome:
    from weicc.cli import w16

    return w16.run(request, arguments)
