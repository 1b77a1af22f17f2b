"""`weicc lesson N`: typeset for a terminal, or as Markdown for anything else."""

import re
import sys
from argparse import Namespace

from weicc.cli.course import CommandLine
from weicc.course.steps import Course

WIDEST = 100  # columns; longer lines of prose are hard to read


def main(arguments: list[str]) -> int:
    return CommandLine("lesson").run(show_lesson, arguments)


def show_lesson(course: Course, options: Namespace) -> int:
    text = re.sub(r"(?ms)^<!--.*?-->\n", "", course.find(options.step).lesson)
    if not sys.stdout.isatty():
        print(text, end="")
        return 0
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console()
    console.print(Markdown(text, code_theme="ansi_dark"), width=min(console.width, WIDEST))
    return 0
