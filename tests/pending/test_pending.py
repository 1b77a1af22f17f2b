"""C programs for features that have no step yet, at every optimisation level.

Each folder here is in test-c's format (docs/course-upkeep.md), and moves there with its step.
A case's own `options -O...` note comes last, and so has its way.
"""

import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import weicc
from weicc.course.cases import read_cases
from weicc.course.compilers import PythonCompiler
from weicc.course.judge import Judge

CASES = [
    case
    for folder in sorted(Path(__file__).parent.glob("*/"))
    for case in read_cases(SimpleNamespace(name=folder.name, tests_folder=str(folder)))
]


@pytest.fixture(scope="module")
def judge():
    compiler = PythonCompiler.of_workspace(str(Path(weicc.__file__).parent))
    judge = Judge(compiler, strict=True, timeout=60)
    judge.prepare(hang_log=sys.__stderr__)
    return judge


@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.step.name}/{case.name}")
def test_case(judge, case, level):
    # What a stage's text must contain is written for the default level, or for the case's own.
    patterns = case.patterns if level == "-O0" else []
    options = [level, "-fverify-ir", *case.options]
    if failure := judge.verdict(replace(case, options=options, patterns=patterns)):
        details = [f"{title}:\n{text[:2000]}" for title, text in failure.details.items() if text]
        summary = f"expected {failure.expected}, but got: {failure.got}"
        pytest.fail("\n\n".join([summary, *details]), pytrace=False)
