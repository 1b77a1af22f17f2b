"""The chapter suite on w16.

A case is left out only if the compiler refuses by name something that w16 lacks, if part of it is
x86 assembly, or if wider.txt lists it. Tests of output are not tried, since they describe x86.
"""

import io
import re
from collections import Counter
from contextlib import chdir, redirect_stderr
from pathlib import Path

import pytest
from on_w16 import compile_for_w16, run_assembly

from weicc.compiler.errors import CompileError
from weicc.compiler.options import UsageError
from weicc.compiler.source import Source
from weicc.course.cases import read_cases
from weicc.course.steps import Course
from weicc.toolchain.errors import ToolchainError

CASES = [case for step in Course().numbered for case in read_cases(step) if case.backend == "x86"]
LACKED = r"w16 has no (floating point|integers of more than 32 bits|inline assembly)"


def read_list():
    """From a case's name to its reason, and the pattern that is the evidence for that."""
    listed = {}
    for line in Path(__file__).with_name("wider.txt").read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"\[(.*)\] (.*)", line):
            reason = heading.groups()
        elif line and not line.startswith("#"):
            listed[line] = reason
    return listed


LISTED = read_list()


def name_of(case):
    return f"{case.step.name.partition('-')[2]}: {case.file or case.text}"


def result_of(case, level):
    if any(name.endswith(".s") for name in case.companions):
        return "left out: x86 assembly"
    try:
        with chdir(case.step.tests_folder), redirect_stderr(io.StringIO()):
            first = Source.read(case.file) if case.file else Source.one_liner(case.text)
            sources = [first, *map(Source.read, case.companions)]
            texts = [compile_for_w16(source, *case.options, level) for source in sources]
    except (CompileError, UsageError) as error:
        if lacked := re.search(LACKED, getattr(error, "message", "")):
            return f"left out: {lacked[1]}"
        return "passed" if case.status is None else f"refused: {error}"
    if case.status is None:
        return "accepted"
    try:
        outcome = run_assembly(*texts)
    except ToolchainError as error:
        return f"not linked: {error}"
    got = outcome.status, outcome.output, outcome.report
    return "passed" if got == (case.status, case.output, None) else f"gave {got}"


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_every_case_that_fits_passes(level):
    """`pytest -s` shows the tally."""
    tally, failures = Counter(), []
    for case in CASES:
        name = name_of(case)
        result = f"left out: {LISTED[name][0]}" if name in LISTED else result_of(case, level)
        tally[result] += 1
        if not result.startswith(("passed", "left out")):
            failures.append(f"{name}\n    {result}")
    print("", level, *(f"{count:6} {result}" for result, count in tally.most_common()), sep="\n")
    assert not failures, "mend these, or show in wider.txt why not:\n" + "\n".join(failures)
    assert tally["passed"] > 0.75 * len(CASES)


def test_each_listed_case_shows_its_reason_and_really_differs():
    cases = {name_of(case): case for case in CASES}
    for name, (reason, evidence) in LISTED.items():
        case = cases[name]
        assert re.search(evidence, f"{case.text}\n{case.output}"), f"{name}: no sign that {reason}"
        assert not result_of(case, "-O0").startswith(("passed", "left out")), name
