"""`weicc lesson N`: typeset for a terminal, or as Markdown for anything else."""

import os
import re
import sys
import textwrap
from argparse import Namespace

from weicc.cli.course import CommandLine
from weicc.course.steps import Course, Step

WIDEST = 100  # columns; longer lines of prose are hard to read


def main(arguments: list[str]) -> int:
    return CommandLine("lesson").run(show_lesson, arguments)


def show_lesson(course: Course, options: Namespace) -> int:
    text = for_a_terminal(course.find(options.step))
    if not sys.stdout.isatty():
        print(text, end="")
        return 0
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console()
    console.print(Markdown(text, code_theme="ansi_dark"), width=min(console.width, WIDEST))
    return 0


def for_a_terminal(step: Step) -> str:
    """Nothing is folded away, and a picture gives way to its description and its file's path."""

    def describe(picture: re.Match[str]) -> str:
        path = os.path.normpath(os.path.join(step.folder, picture[2]))
        return textwrap.indent(f"Picture: {picture[1]}\n\n`{path}`", "> ", lambda _: True)

    text = re.sub(r"(?ms)^<!--.*?-->\n|^<details>.*?\n\n|\n^</details>\n", "", step.lesson)
    return re.sub(r"(?m)^!\[([^]]*)\]\((.*)\)$", describe, text)
