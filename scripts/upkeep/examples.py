"""A lesson's programs, given to `weicc explain`: for its pictures, and for its page in the book."""

import contextlib
import shlex
import tempfile
from collections.abc import Iterator

from upkeep.blocks import Block, read_blocks
from weicc.cli.errors import Failure
from weicc.cli.explain import explanation_from_arguments
from weicc.cli.request import Request, split_arguments
from weicc.course.steps import CourseError, Step, write_tree
from weicc.explain.explanation import Explanation

CHOOSE_OUTPUT = {"--emit", "-E", "--print-after"}


@contextlib.contextmanager
def at_block(step: Step, block: Block) -> Iterator[None]:
    """Work in a folder that has the lesson's programs, as they are when `block` has been read."""
    lesson, files = step.lesson, step.lesson_files() | step.test_files()
    for each in read_blocks(lesson, step.lesson_name):
        if each.kind == "file" and each.line <= block.line:
            files[each.subject] = lesson[each.start : each.end].encode()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        write_tree(folder, files)
        try:
            yield
        except (CourseError, Failure, ValueError) as error:
            raise CourseError(f"{step.lesson_name}:{block.line}: {error}") from None


def for_step(step: Step, arguments: list[str]) -> list[str]:
    """An appendix has no compiler of its own, and uses the finished one."""
    is_settled = step.number is None or "--step" in arguments
    return arguments if is_settled else ["--step", step.label, *arguments]


def explain(arguments: list[str]) -> Explanation:
    explanation = explanation_from_arguments(arguments)
    if explanation.error:
        raise CourseError(f"the program does not compile:\n{explanation.error}")
    return explanation


def main_example(step: Step) -> tuple[Block, list[str], Explanation] | None:
    """The block that shows it, its arguments for `weicc explain`, and what that finds.

    It is what an `explain:` key names, or else the first program that is built with --step for x86.
    """
    blocks = read_blocks(step.lesson, step.lesson_name)
    for block in blocks:
        if (named := block.get("explain")) == "none":
            return None
        if named:  # This one may be wrong on purpose.
            with at_block(step, block):
                arguments = for_step(step, shlex.split(named))
                return block, arguments, explanation_from_arguments(arguments)
    for block in blocks:
        for words in map(shlex.split, block.all("run")):
            if words[0] == "weicc" and "--step" in words and "--backend" not in words:
                with at_block(step, block):
                    arguments = for_step(step, program_in(words))
                    return block, arguments, explain(arguments)
    return None


def program_in(command: list[str]) -> list[str]:
    """A command's program, options and arguments, without what chooses its step or its output."""
    words = command[2:] if command[1] in ("run", "count") else command[1:]
    own, given = split_arguments(words[:-2] if words[-2] == ">" else words)
    request = Request(own)
    options = [each for each in request.compiler_options if each[0] not in CHOOSE_OUTPUT]
    programs = [each.name if each.is_file else each.read().decode() for each in request.inputs]
    return [word for each in options for word in each] + programs + ["--"] * bool(given) + given
