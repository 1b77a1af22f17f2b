"""The commands of the course, a module each, and what they share."""

import argparse
import re
from collections.abc import Callable
from typing import NoReturn

from weicc.cli.errors import CommandError, did_you_mean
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

    def parse(self, words: list[str]) -> argparse.Namespace:
        options, unknown = self.parse_known_intermixed_args(words)
        if unknown and unknown[0].startswith("-"):
            known = re.findall(r"--\w+", self.format_help())
            self.error(f"unknown option '{unknown[0]}'{did_you_mean(unknown[0], known, 0.7)}")
        if unknown:
            self.error(f"unexpected '{unknown[0]}'")
        return options

    def run(self, action: Callable[[Course, argparse.Namespace], int], words: list[str]) -> int:
        try:
            return action(Course(), self.parse(words))
        except CourseError as error:
            raise CommandError(str(error)) from None
