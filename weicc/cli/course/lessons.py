"""`weicc lessons`: the steps, part by part."""

from argparse import Namespace

from weicc.cli.course import CommandLine
from weicc.course.steps import Course


def main(arguments: list[str]) -> int:
    return CommandLine("lessons", takes_step=False).run(list_steps, arguments)


def list_steps(course: Course, options: Namespace) -> int:
    for part, steps in course.parts().items():
        print(part)
        for step in steps:
            print(f"{step.label:>4}  {step.title}")
        print()
    print("`weicc lesson N` shows a lesson, and `weicc start N DIR` sets it as a task.")
    return 0
