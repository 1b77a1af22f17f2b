"""The whole chapter suite at every optimisation level, with the verifier after each pass."""

import pytest
from chapter_suite import COURSE, at_level, finished_compiler, require_passing

from weicc.course.cases import read_cases


@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2"])
def test_the_chapter_suite(level):
    cases = [case for step in COURSE.numbered for case in read_cases(step)]
    cases = [case for case in cases if case.backend not in ("ir", "llvm")]  # test_backends.py
    cases = [at_level(case, level, "-fverify-ir") for case in cases]
    require_passing(finished_compiler(), cases, strict=True)
