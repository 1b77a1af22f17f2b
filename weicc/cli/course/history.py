"""`weicc history DIR`: the course as commits and tags."""

from argparse import Namespace

from weicc.cli.course import CommandLine
from weicc.course.history import BRANCH, write_history
from weicc.course.steps import Course


def main(arguments: list[str]) -> int:
    command = CommandLine("history", takes_step=False)
    command.add_argument("folder", metavar="DIR", help="a new or empty folder, or a git repository")
    return command.run(make_history, arguments)


def make_history(course: Course, options: Namespace) -> int:
    tags = write_history(course, options.folder)
    print(f"{options.folder} has the branch '{BRANCH}' and the tags {tags[0]} to {tags[-1]}.")
    return 0
