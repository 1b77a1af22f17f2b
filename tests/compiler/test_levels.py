"""The whole chapter suite at every optimisation level, with the verifier after each pass."""

from dataclasses import replace

import pytest

from weicc.course.cases import read_cases
from weicc.course.checker import check
from weicc.course.compilers import PythonCompiler
from weicc.course.judge import Judge
from weicc.course.report import describe
from weicc.course.steps import Course

COURSE = Course()


def at_level(case, level):
    """Tests of output are written for one level, and the steps check those."""
    others = [option for option in case.options if not option.startswith("-O")]
    return replace(case, options=[level, "-fverify-ir", *others], patterns=[])


@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2"])
def test_the_chapter_suite(level):
    cases = [at_level(case, level) for step in COURSE.numbered for case in read_cases(step)]
    cases = [case for case in cases if case.backend not in ("ir", "llvm")]  # test_backends.py
    compiler = PythonCompiler.of_workspace(f"{COURSE.root}/weicc")
    run = check(Judge(compiler, strict=True, timeout=60), cases)
    if run.failures:
        pytest.fail(describe(run, COURSE.numbered[-1]), pytrace=False)
