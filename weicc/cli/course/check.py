"""`weicc check N [DIR | --cc COMMAND]`: the chapter suite, on any compiler."""

import os
import sys
import time
from argparse import Namespace
from contextlib import suppress

from weicc.cache import fingerprint, write_atomically
from weicc.cli.course import CommandLine
from weicc.cli.request import seconds
from weicc.course.cases import suite
from weicc.course.checker import Run, check
from weicc.course.compilers import PythonCompiler
from weicc.course.foreign import ForeignCompiler
from weicc.course.judge import Judge
from weicc.course.report import describe, junit_xml
from weicc.course.steps import Course, CourseError, Step

POLL_SECONDS = 0.25
BAR_WIDTH = 30

CC_HELP = (
    "any compiler that prints assembly; {file} stands for a C file, {text} for the program's "
    "text, and {include} for the folder of the bundled headers"
)


def main(arguments: list[str]) -> int:
    command = CommandLine("check")
    add = command.add_argument
    add("folder", metavar="DIR", nargs="?", help="a workspace (default: the course's own compiler)")
    add("--cc", metavar="COMMAND", help=CC_HELP)
    add("--only", action="store_true", help="leave out the tests of the earlier steps")
    add("--watch", action="store_true", help="check again whenever the workspace is saved")
    add("--junit", metavar="FILE.xml", help="also write the results as JUnit XML")
    add("--strict", action="store_true", help="an error must name the line that the test marks")
    add("--timeout", metavar="SECONDS", type=seconds, help="for each compilation and each run")
    return command.run(check_or_watch, arguments)


def check_or_watch(course: Course, options: Namespace) -> int:
    step = course.find_numbered(options.step)
    if options.folder is not None and options.cc is not None:
        raise CourseError("give a workspace or --cc, not both")
    if options.watch and options.folder is None:
        raise CourseError(f"--watch needs a workspace: weicc check {step.label} DIR --watch")
    if options.junit and not options.junit.endswith(".xml"):
        raise CourseError(f"--junit writes a file whose name ends in .xml, not '{options.junit}'")
    if options.junit and not os.path.isdir(folder := os.path.dirname(options.junit) or "."):
        raise CourseError(f"cannot write '{options.junit}': there is no folder '{folder}'")
    if not options.watch:
        return check_once(course, step, options)
    watched = os.path.join(options.folder, "compiler")
    while True:
        seen = state_of(watched)
        check_once(course, step, options)
        print(f"Watching {watched}; Ctrl-C stops.", flush=True)
        wait_for_change(watched, seen)
        print("\n" + "-" * 72)


def check_once(course: Course, step: Step, options: Namespace) -> int:
    compiler: PythonCompiler | ForeignCompiler
    strict = options.strict
    if options.cc is not None:
        compiler = ForeignCompiler(options.cc)
    elif options.folder is not None:
        compiler = PythonCompiler.of_workspace(options.folder)
    else:
        compiler, strict = PythonCompiler.of_step(course, step), True
    cases = suite(course, step, options.only)
    try:
        run = check(Judge(compiler, strict, options.timeout), cases, on_progress=show_progress)
    finally:
        show_on_terminal("")
    print(describe(run, step))
    if options.cc is None and options.folder is None:
        print(f"That was the course's own compiler. For yours: weicc check {step.label} DIR")
    if options.junit:
        write_atomically(options.junit, junit_xml(run, step))
    return 1 if run.failures else 0


def show_progress(run: Run) -> None:
    done, total = len(run.results), len(run.cases)
    bar = "#" * (BAR_WIDTH * done // total)
    failed = sum(result.failure is not None for result in run.results)
    show_on_terminal(f"[{bar:{BAR_WIDTH}}] {done}/{total}, {failed} failed")


def show_on_terminal(line: str) -> None:
    """Write over the last such line. Logs and pipes get none of them."""
    if sys.stderr.isatty():
        print(f"\r{line:60}\r", end="", file=sys.stderr, flush=True)


def state_of(folder: str) -> str:
    with suppress(OSError):  # some editors remove a file for a moment as they save it
        return fingerprint(folder)
    return ""


def wait_for_change(folder: str, seen: str) -> None:
    """Return once the folder has changed and then kept still."""
    previous = seen
    while True:
        time.sleep(POLL_SECONDS)
        present = state_of(folder)
        if present and present == previous != seen:
            return
        previous = present
