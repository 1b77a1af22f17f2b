"""The files that `weicc start` gives a learner."""

from weicc.course.compilers import MAIN
from weicc.course.steps import Course, Files, Step

EMPTY_COMPILER = b'''"""Your compiler. Run it from the folder above: python -m compiler '5+20-4'"""

import sys


def main(arguments: list[str]) -> None:
    """Print the assembly for the program in arguments[0]."""


if __name__ == "__main__":
    main(sys.argv[1:])
'''


def material(course: Course, step: Step) -> Files:
    """The lesson, its programs, and the tests so far, at the paths that reports give."""
    files = step.lesson_files()
    for earlier in course.up_to(step):
        files |= earlier.test_files()
    return files


def starting_files(course: Course, step: Step) -> Files:
    return material(course, step) | (course.files_at(course.before(step)) or {MAIN: EMPTY_COMPILER})
