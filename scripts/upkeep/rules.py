"""What must hold for every step. Each function returns the step's faults, as messages.

`scripts/course.py test` and tests/course/test_series.py both run these.
"""

import difflib
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial

from upkeep.blocks import count_words
from upkeep.lessons import Lesson
from upkeep.remembering import RememberingJudge
from weicc.course.cases import read_cases, suite
from weicc.course.checker import check
from weicc.course.compilers import PythonCompiler
from weicc.course.judge import Judge
from weicc.course.patches import count_changes
from weicc.course.report import describe
from weicc.course.steps import Course, Step, read_bytes, write_tree

LARGEST_PATCH = 450
MEDIAN_PATCH = 200
FEWEST_WORDS, MOST_WORDS = 800, 1800

Rule = Callable[[Course, Step], list[str]]


def patch_size(step: Step) -> int:
    return sum(count_changes(read_bytes(step.patch_path))) if step.has_patch else 0


def patch_is_small(course: Course, step: Step) -> list[str]:
    size = patch_size(step)
    return [f"the patch changes {size} lines, over {LARGEST_PATCH}"] if size > LARGEST_PATCH else []


def passes_tests(course: Course, step: Step, only: bool = True) -> list[str]:
    if step.number is None:
        return []
    kind = Judge if only else RememberingJudge
    judge = kind(PythonCompiler.of_step(course, step), strict=True)
    run = check(judge, suite(course, step, only))
    return [describe(run, step)] if run.failures else []


def tests_are_new(course: Course, step: Step) -> list[str]:
    if not step.has_patch:
        return []
    cases = read_cases(step)
    if not cases:
        return [f"there are no tests in test-c/{step.name}"]
    before = course.before(step)
    if before is None:
        return []
    # Not strictly, because a learner's workspace must start out failing.
    run = check(Judge(PythonCompiler.of_step(course, before)), cases, most_failures=1)
    return [] if run.failures else [f"all of its tests pass at {before.name} already"]


def mistakes_are_caught(course: Course, step: Step) -> list[str]:
    faults = []
    for mistake in Lesson(course, step).mistakes().values():
        run = check(Judge(PythonCompiler(mistake.files)), suite(course, step), most_failures=1)
        report = describe(run, step)
        if not run.failures:
            faults.append(f"no test catches the mistake '{mistake.name}'")
        elif missing := [text for text in mistake.reported if text not in report]:
            faults.append(f"the report on '{mistake.name}' lacks '{missing[0]}':\n{report}")
    return faults


def lesson_is_fresh(course: Course, step: Step) -> list[str]:
    lesson = Lesson(course, step)
    old, new = lesson.text.splitlines(), lesson.refreshed().splitlines()
    changes = [*difflib.unified_diff(old, new, "as it is", "refreshed", lineterm="")]
    changes += [f"{name} is out of date" for name in lesson.stale_pictures()]
    advice = f"run `python scripts/course.py refresh {step.label}`:"
    return ["\n".join([advice, *changes])] if changes else []


def lesson_has_its_length(course: Course, step: Step) -> list[str]:
    words = count_words(step.lesson)
    if FEWEST_WORDS <= words <= MOST_WORDS:
        return []
    return [f"the lesson has {words} words of prose, not {FEWEST_WORDS} to {MOST_WORDS}"]


def ruff_is_content(course: Course, step: Step) -> list[str]:
    if not step.has_patch:
        return []
    settings = read_bytes(f"{course.root}/pyproject.toml")
    with tempfile.TemporaryDirectory() as folder:
        write_tree(folder, course.files_at(step) | {"pyproject.toml": settings})
        commands = [
            [sys.executable, "-m", "ruff", *how] for how in (["check"], ["format", "--diff"])
        ]
        results = [subprocess.run(each, cwd=folder, capture_output=True) for each in commands]
    return [(r.stdout + r.stderr).decode(errors="replace") for r in results if r.returncode]


RULES: dict[str, Rule] = {
    "size": patch_is_small,
    "passes": passes_tests,
    "new": tests_are_new,
    "mistakes": mistakes_are_caught,
    "fresh": lesson_is_fresh,
    "length": lesson_has_its_length,
}
THOROUGH_RULES: dict[str, Rule] = {
    "earlier": partial(passes_tests, only=False),
    "ruff": ruff_is_content,
}
