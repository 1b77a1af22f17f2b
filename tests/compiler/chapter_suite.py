"""Running the steps' cases on the finished compiler, under other options than their own."""

from dataclasses import replace

import pytest

from weicc.course.checker import check
from weicc.course.compilers import PythonCompiler
from weicc.course.judge import Judge
from weicc.course.report import describe
from weicc.course.steps import Course

COURSE = Course()


def finished_compiler():
    return PythonCompiler.of_workspace(f"{COURSE.root}/weicc")


def at_level(case, level, *options):
    """Tests of output are written for one level, and the steps check those."""
    others = [option for option in case.options if not option.startswith("-O")]
    return replace(case, options=[level, *others, *options], patterns=[])


def require_passing(compiler, cases, strict=False):
    run = check(Judge(compiler, strict, timeout=60), cases)
    if run.failures:
        pytest.fail(describe(run, COURSE.numbered[-1]), pytrace=False)
    assert len(run.results) == len(cases) > 0
