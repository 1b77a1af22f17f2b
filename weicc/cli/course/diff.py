"""`weicc diff N`: the step's patch, which `git apply` takes."""

import sys
from argparse import Namespace

from weicc.cli.course import CommandLine
from weicc.course.steps import Course, CourseError, read_text

COLOURS = {"diff ": "bold", "+++": "bold", "---": "bold", "+": "green", "-": "red", "@@": "cyan"}


def main(arguments: list[str]) -> int:
    return CommandLine("diff").run(show_patch, arguments)


def show_patch(course: Course, options: Namespace) -> int:
    step = course.find_numbered(options.step)
    if not step.has_patch:
        raise CourseError(f"step {step.label} is an interlude: it leaves the compiler as it is")
    patch = read_text(step.patch_path)
    if not sys.stdout.isatty():
        sys.stdout.buffer.write(patch.encode("utf-8", "surrogateescape"))
        return 0
    from rich.console import Console

    console = Console()
    for line in patch.splitlines():
        colour = next((colour for start, colour in COLOURS.items() if line.startswith(start)), None)
        console.out(line, style=colour, highlight=False)
    return 0
