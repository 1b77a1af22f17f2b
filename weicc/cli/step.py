"""`--step N`: translating with the compiler as it stands after a step of the course."""

from __future__ import annotations

import sys

from weicc.cli.errors import CommandError, Failure
from weicc.compiler.options import DEBUG_LEVELS
from weicc.course.compilers import PythonCompiler
from weicc.course.steps import Course, CourseError, Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from weicc.cli.request import Input, Request

    Test = Callable[[PythonCompiler], bool]


def translate_at_step(label: str, program: Input, request: Request) -> str:
    try:
        course = Course()
        step = course.find_numbered(label)
        compiler = PythonCompiler.of_step(course, step)
    except CourseError as error:
        raise CommandError(str(error)) from None

    for what, test in needs(program, request):
        if not test(compiler):
            later = first_step_that(test, course, step)
            hint = f"; that comes in {name_of(later)}" if later else ""
            raise CommandError(f"the compiler of step {step.label} does not take {what}{hint}")

    result = compiler.run(arguments_for(compiler, program, request))
    if result.status == 0:
        sys.stderr.write(result.messages)
        return result.output
    message = result.messages.rstrip("\n")
    if later := first_step_that(
        lambda other: other.run(arguments_for(other, program, request)).status == 0, course, step
    ):
        message += f"\nweicc: note: this program needs {name_of(later)}"
    raise Failure(message, result.status)


def needs(program: Input, request: Request) -> list[tuple[str, Test]]:
    """What the command line asks of a compiler, and how to tell whether one has it."""
    if request.dependencies:  # a step's compiler does not tell us which headers it read
        raise CommandError("--step cannot write rules for make: leave out -M, -MM, -MD and -MMD")
    found: list[tuple[str, Test]] = []
    if program.kind != "one-liner":
        if not (program.is_file and program.name.endswith(".c")):
            raise CommandError(f"--step takes a one-liner or a .c file, not '{program.name}'")
        found.append(("files", PythonCompiler.takes_files))
    for words in request.compiler_options:
        if words[0] not in DEBUG_LEVELS:
            found.append(option_need(words))
    return found


def option_need(words: list[str]) -> tuple[str, Test]:
    if words[0] in ("--emit", "--backend"):
        return " ".join(words), lambda compiler: all(map(compiler.knows, words))
    return words[0], lambda compiler: compiler.takes_option(words[0])


def arguments_for(compiler: PythonCompiler, program: Input, request: Request) -> list[str]:
    """`weicc run` always asks for -g1. Early steps have no such option, and later ones only -g."""
    options = request.compiler_options
    if not compiler.knows("-g1"):
        options = [words for words in options if words[0] not in DEBUG_LEVELS]
        options += [["-g"]] if request.options.debug and compiler.knows("-g") else []
    word = program.name if program.is_file else program.read().decode("utf-8", "surrogateescape")
    if not program.is_file and word.endswith(".c"):  # a member called c, not a file
        word += ";"
    headers = compiler.header_options(request.standard_folders + request.last_folders)
    macros = [each for each in request.standard_macros if compiler.takes_option(each)]
    return [*macros, *(each for words in options for each in words), *headers, word]


def first_step_that(test: Test, course: Course, after: Step) -> Step | None:
    """The language only grows, so a binary search finds it."""
    from bisect import bisect_left

    def passes(step: Step) -> bool:
        return test(PythonCompiler.of_step(course, step))

    later = [step for step in course.numbered[course.numbered.index(after) + 1 :] if step.has_patch]
    try:
        if later and passes(later[-1]):
            return later[bisect_left(later, True, hi=len(later) - 1, key=passes)]
    except CourseError:
        pass  # a later patch is being worked on, which is no reason to hide the real message
    return None


def name_of(step: Step) -> str:
    return f"step {step.label} ({step.title})"
