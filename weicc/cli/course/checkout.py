"""`weicc checkout N DIR`: the compiler as it stands after a step."""

from argparse import Namespace

from weicc.cli.course import CommandLine
from weicc.course.steps import Course, require_empty, write_tree


def main(arguments: list[str]) -> int:
    command = CommandLine("checkout")
    command.add_argument("folder", metavar="DIR", help="a new or empty folder")
    return command.run(check_out, arguments)


def check_out(course: Course, options: Namespace) -> int:
    step = course.find_numbered(options.step)
    require_empty(options.folder)
    write_tree(options.folder, course.files_at(step))
    print(f"The compiler of step {step.label} is in {options.folder}.")
    print("Run it from there: python -m compiler '5+20-4'")
    return 0
