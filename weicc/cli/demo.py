"""`weicc demo NAME [--keep DIR]`: one of the demonstrations of the bootstrapping interludes."""

import argparse
import contextlib
import os
import tempfile

from weicc.cli.course import CommandLine
from weicc.cli.driver import collect_garbage_rarely
from weicc.cli.errors import CommandError, did_you_mean
from weicc.course.steps import Course, CourseError, require_empty
from weicc.demos.stories import DEMOS
from weicc.demos.workshop import COMMANDS_FILE, Workshop


def main(arguments: list[str]) -> int:
    options = command_line().parse(arguments)
    if options.name not in DEMOS:
        hint = did_you_mean(options.name, DEMOS) or f"; there are {', '.join(DEMOS)}"
        raise CommandError(f"there is no demo '{options.name}'{hint}")
    try:
        shop = Workshop(Course())
        if options.keep:
            require_empty(options.keep)
            os.makedirs(options.keep, exist_ok=True)
    except CourseError as error:
        raise CommandError(str(error)) from None

    collect_garbage_rarely()
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(options.keep or scratch):
        DEMOS[options.name](shop)
    if options.keep:
        shop.line(f"The files are in {options.keep}, and {COMMANDS_FILE} there has the commands.")
    return 0


def command_line() -> CommandLine:
    parser = CommandLine("demo", takes_step=False)
    parser.description = "Build, run and compare under Unicorn. Exits with 1 if a claim is false."
    parser.epilog = "demos:\n" + "\n".join(f"  {name:<12}{f.__doc__}" for name, f in DEMOS.items())
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("name", metavar="NAME", help="one of the demos below")
    parser.add_argument(
        "--keep", metavar="DIR", help="work in this new or empty folder, and leave every file there"
    )
    return parser
