"""The `weicc` command: picks the module that does the work, and turns failures into exit codes.

A command is a module with `main(arguments: list[str]) -> int`. It is imported only when it is
used, because most of a short run is spent importing.
"""

from __future__ import annotations

import gc
import io
import os
import sys

from weicc import __version__
from weicc.cli.errors import (
    INTERNAL_ERROR,
    Failure,
    describe_internal_error,
    is_closed_pipe,
    problem_of_the_host,
)

# name: (module, summary for --help)
COMMANDS = {
    "run": ("weicc.cli.run", "build a program, then run it on an emulated x86-64 Linux"),
    "count": ("weicc.cli.count", "as run, but count instructions, jumps and uses of memory"),
    "explain": ("weicc.cli.explain", "make a page that shows every stage, and replays the run"),
    "lessons": ("weicc.cli.course.lessons", "list the steps of the course"),
    "lesson": ("weicc.cli.course.lesson", "read a step's lesson"),
    "diff": ("weicc.cli.course.diff", "see what a step changes in the compiler"),
    "checkout": ("weicc.cli.course.checkout", "write out the compiler of a step"),
    "start": ("weicc.cli.course.start", "make a workspace in which to do a step yourself"),
    "check": ("weicc.cli.course.check", "run a step's tests on a workspace, or on any compiler"),
    "history": ("weicc.cli.course.history", "write the course as git commits, with a tag a step"),
    "demo": ("weicc.cli.demo", "see a quine, a compiler that compiles itself, or Trusting Trust"),
}
DEFAULT_COMMAND = "weicc.cli.build"
# The others answer --help themselves.
DESCRIBED_BY_MAIN_HELP = (DEFAULT_COMMAND, "weicc.cli.run", "weicc.cli.count", "weicc.cli.explain")

# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: list[str] | None = None) -> int:
    """Run the command line (the process's own by default) and return its exit code."""
    if arguments is not None:
        return run_guarded(arguments)
    if os.name == "posix" and sys.getfilesystemencoding() != "utf-8":
        restart_in_utf8()
    prepare_streams()
    status = run_guarded(sys.argv[1:])
    gc.freeze()  # or Python would search everything for garbage on its way out
    return status


def restart_in_utf8() -> None:
    """File names pass into C text and out of it, and must keep their bytes under any locale.

    Python settles their encoding as it starts. On Windows and macOS it is always UTF-8.
    """
    os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def prepare_streams() -> None:
    """Make the standard streams UTF-8 in any locale, and a closed one the null device."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name) or open(os.devnull, mode, encoding="utf-8")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
        setattr(sys, name, stream)


def run_guarded(arguments: list[str]) -> int:
    try:
        status = run_and_report(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if is_closed_pipe(error):
            for stream in (sys.stdout, sys.stderr):  # Python flushes them again at exit.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            return PIPE_CLOSED
        if problem := problem_of_the_host(error):
            print(f"weicc: error: {problem}", file=sys.stderr)
            return 1
        print(describe_internal_error(), file=sys.stderr)
        return INTERNAL_ERROR
    return status


def run_and_report(arguments: list[str]) -> int:
    try:
        return dispatch(arguments)
    except Failure as failure:
        print(failure, file=sys.stderr)
        return failure.status


def dispatch(arguments: list[str]) -> int:
    module = DEFAULT_COMMAND
    if arguments[:1] in (["help"], ["version"]):  # as in `weicc help check`
        arguments = [*arguments[1:], f"--{arguments[0]}"]
    if arguments and arguments[0] in COMMANDS:
        module, arguments = COMMANDS[arguments[0]][0], arguments[1:]
    elif not arguments:
        arguments = ["--help"]

    own = arguments[: arguments.index("--")] if "--" in arguments else arguments
    if "--version" in own:
        print(f"weicc {__version__}")
        return 0
    if module in DESCRIBED_BY_MAIN_HELP and ("--help" in own or "-h" in own):
        from weicc.cli.help import help_text

        print(help_text(), end="")
        return 0
    __import__(module)
    status: int = sys.modules[module].main(arguments)
    return status
