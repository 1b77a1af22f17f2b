"""The commands of the course, a module each, and what they share."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from weicc.cli.errors import CommandError
from weicc.cli.main import COMMANDS
from weicc.course.steps import Course, CourseError


class CommandLine(argparse.ArgumentParser):
    """The arguments of one command."""

    def __init__(self, name: str, takes_step: bool = True) -> None:
        super().__init__(f"weicc {name}", description=COMMANDS[name][1], allow_abbrev=False)
        if takes_step:
            self.add_argument("step", metavar="N", help="a step, as `weicc lessons` lists them")

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message}\n{self.format_usage().rstrip()}")

    def run(self, action: Callable[[Course, argparse.Namespace], int], words: list[str]) -> int:
        try:
            return action(Course(), self.parse_intermixed_args(words))
        except CourseError as error:
            raise CommandError(str(error)) from None
