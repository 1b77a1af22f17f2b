"""The real course, a step at a time: `pytest -k 03-registers` picks one."""

import os
import shlex

import pytest

from upkeep.rules import RULES, THOROUGH_RULES
from weicc.course.cases import read_cases
from weicc.course.checker import check
from weicc.course.foreign import ForeignCompiler
from weicc.course.judge import Judge
from weicc.course.report import describe
from weicc.course.steps import Course

COURSE = Course()
TESTED = [step for step in COURSE.steps if os.path.isdir(step.tests_folder)]
CHECKED = RULES | (THOROUGH_RULES if os.environ.get("CI") else {})

# Older versions of gcc only warn about these.
NOW_ERRORS = ["implicit-int", "implicit-function-declaration", "int-conversion"]
NOW_ERRORS += ["incompatible-pointer-types"]


@pytest.mark.parametrize("rule", CHECKED)
@pytest.mark.parametrize("step", COURSE.steps, ids=lambda step: step.name)
def test_step(step, rule, request):
    if any(case.backend == "llvm" for case in read_cases(step)):
        request.getfixturevalue("llvmlite")
    if faults := CHECKED[rule](COURSE, step):
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize("step", TESTED, ids=lambda step: step.name)
def test_gcc_agrees(step, gcc):
    options = ["-S", "-o", "-", "-nostdinc", "-isystem", "{include}", "-fno-stack-protector"]
    command = [gcc, *options, *(f"-Werror={name}" for name in NOW_ERRORS), "{file}"]
    run = check(Judge(ForeignCompiler(shlex.join(command))), read_cases(step))
    if run.failures:
        pytest.fail(describe(run, step), pytrace=False)


def test_every_folder_of_tests_has_its_step():
    folders = {name for name in os.listdir(f"{COURSE.root}/test-c") if name[0].isdigit()}
    assert folders <= {step.name for step in COURSE.steps}


def test_no_two_steps_share_a_number():
    labels = [step.label for step in COURSE.steps]
    assert len(set(labels)) == len(labels)


def test_the_first_step_prints_the_classic_seven_lines(weicc):
    _, output = weicc("--step", "1", "5+20-4")
    assert [line.strip() for line in output.splitlines()[:7]] == [
        *(".intel_syntax noprefix", ".globl main", "main:"),
        *("mov rax, 5", "add rax, 20", "sub rax, 4", "ret"),
    ]
