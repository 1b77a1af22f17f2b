"""`weicc start N DIR`: a workspace in which to do a step."""

import os
import shlex
from argparse import Namespace

from weicc.cli.course import CommandLine
from weicc.course.steps import Course, CourseError, require_empty, write_tree
from weicc.course.workspace import starting_files


def main(arguments: list[str]) -> int:
    command = CommandLine("start")
    command.add_argument("folder", metavar="DIR", help="a new or empty folder")
    return command.run(start, arguments)


def start(course: Course, options: Namespace) -> int:
    step, folder = course.find_numbered(options.step), options.folder
    go_on = f"weicc check {step.label} {shlex.quote(folder)} --watch"
    if os.path.isdir(os.path.join(folder, "compiler")):
        raise CourseError(
            f"'{folder}' holds a compiler already, and nothing is ever overwritten\n"
            f"  to go on with that one: {go_on}\n"
            f"  to read the lesson:     weicc lesson {step.label}\n"
            "  to start from the course's code, name a new folder"
        )
    require_empty(folder)
    write_tree(folder, starting_files(course, step))
    print(f"Step {step.label}: {step.title}")
    print(f"  read   {os.path.join(folder, 'README.md')}, or run: weicc lesson {step.label}")
    if step.has_patch:
        print(f"  edit   {os.path.join(folder, 'compiler', '')}")
        print(f"  test   {go_on}")
    return 0
