"""Judging a case with --backend ir, whose output is Python."""

import io
import re
import traceback
from importlib.util import find_spec

from weicc.course.cases import Case
from weicc.course.failures import Failure
from weicc.course.results import compare, not_built, stopped
from weicc.interpreter.run import interpret
from weicc.interpreter.units import COMPILER, Unit
from weicc.libc.library import Library

UNDER_TEST = "compiler"  # the package, as PythonCompiler has imported it
OUTPUT_LIMIT = 1 << 20


def verdict(case: Case, texts: dict[str, str], seconds: float, library: Library) -> Failure | None:
    stdout, stderr = io.BytesIO(), io.BytesIO()
    try:
        outcome = interpret(
            [Unit.of_text(name, text, UNDER_TEST) for name, text in texts.items()],
            ["a.out"],
            streams=[io.BytesIO(), stdout, stderr],
            timeout=seconds,
            files=False,
            output_limit=OUTPUT_LIMIT,
            library=library,
            package=UNDER_TEST if has_memory() else COMPILER,
        )
    except Exception as error:
        messages = "".join(traceback.format_exception_only(error))
        return not_built(case, "the Python does not run", messages, texts)
    report = outcome.report or f"exit code {outcome.status}"
    if case.report and re.search(case.report, report, re.MULTILINE):
        return None
    if case.report or outcome.report:
        return stopped(case, report, outcome.cause, texts)
    return compare(case, outcome.status, stdout.getvalue(), stderr.getvalue(), texts)


def has_memory() -> bool:
    """A compiler that has no memory.py of its own borrows the finished one's."""
    return all(find_spec(f"{UNDER_TEST}.{name}") for name in ("interpreter", "interpreter.memory"))
