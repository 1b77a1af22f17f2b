"""The whole chapter suite, on the interpreter and through LLVM."""

import os
import shlex
from dataclasses import replace

import pytest
from chapter_suite import COURSE, at_level, finished_compiler, require_passing

from weicc.course.cases import read_cases
from weicc.course.foreign import ForeignCompiler

# A refusal comes before any back end, and a mistake that the interpreter stops at has no result.
CASES = [
    case
    for step in COURSE.numbered
    for case in read_cases(step)
    if case.status is not None and not case.report and case.backend in ("x86", "ir", "llvm")
]
RUNS = [("ir", "-O0"), ("ir", "-O2"), ("llvm", "-O0"), ("llvm", "-O2")]
RUNS += [("ir", "-O1"), ("llvm", "-O1")] if os.environ.get("CI") else []


def needs_x86(case):
    """docs/backends.md has this list."""
    has_assembly = "inline-assembly" in case.step.name or '__asm__("' in case.text
    return has_assembly or any(name.endswith(".s") for name in case.companions)


@pytest.mark.parametrize(("backend", "level"), RUNS)
def test_the_chapter_suite(backend, level, request):
    if backend == "llvm":
        request.getfixturevalue("llvmlite")
    cases = [case for case in CASES if backend == "llvm" or not needs_x86(case)]
    cases = [at_level(case, level, "--backend", backend) for case in cases]
    require_passing(finished_compiler(), cases)


def test_gcc_agrees_with_the_back_ends_own_cases(gcc):
    headers = [f"-include{name}.h" for name in ("stdio", "setjmp")]
    command = [gcc, "-S", "-o", "-", "-nostdinc", "-isystem", "{include}", *headers, "{file}"]
    cases = [replace(case, options=[]) for case in CASES if case.backend != "x86"]
    require_passing(ForeignCompiler(shlex.join(command)), cases)
