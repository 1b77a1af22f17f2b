"""Holding what became of a program against what its case expects, on any back end.

`units` is what the compiler wrote, by the name that messages give each part.
"""

import difflib

from weicc.course.cases import Case
from weicc.course.compilers import as_text
from weicc.course.failures import Failure


def not_built(case: Case, got: str, messages: object, units: dict[str, str]) -> Failure:
    return Failure(case.expectation, got, {"messages": str(messages), **units})


def stopped(case: Case, report: str, cause: str, units: dict[str, str]) -> Failure:
    """The report's first line says what happened, and the rest say where."""
    got, _, calls = report.partition("\n")
    stuck = cause in ("timeout", "output-limit")
    return Failure(case.expectation, got, {"at": calls} | units, stuck)


def compare(
    case: Case, status: int | None, stdout: bytes, stderr: bytes, units: dict[str, str]
) -> Failure | None:
    output = as_text(stdout)
    details = {"its standard error": as_text(stderr)}
    if output != case.output:
        details["its output (- expected, + got)"] = difference(case.output, output)
    if status != case.status:
        return Failure(case.expectation, f"exit code {status}", details | units)
    if output != case.output:
        return Failure("the right output", "different output", details | units)
    return None


def difference(expected: str, got: str) -> str:
    sides = (text.splitlines(keepends=True)[:1000] for text in (expected, got))
    lines = list(difflib.unified_diff(next(sides), next(sides), n=1))[2:]
    return "".join(line if line.endswith("\n") else f"{line} (no newline)\n" for line in lines)
