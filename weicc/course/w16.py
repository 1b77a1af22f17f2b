"""Judging a case with --backend w16."""

import io
from functools import cache

from weicc.course.cases import Case
from weicc.course.failures import Failure
from weicc.course.results import compare, not_built, stopped
from weicc.toolchain.errors import ToolchainError
from weicc.w16.assembler import assemble
from weicc.w16.console import Console
from weicc.w16.emulator import Emulator
from weicc.w16.library import Library
from weicc.w16.linker import link

INSTRUCTIONS_PER_SECOND = 1_000_000
library = cache(Library)


def verdict(case: Case, units: dict[str, str], seconds: float) -> Failure | None:
    try:
        image = link([assemble(text, name) for name, text in units.items()], library())
    except ToolchainError as error:
        return not_built(case, "the assembly does not assemble and link", error, units)
    stdout, stderr = io.BytesIO(), io.BytesIO()
    emulator = Emulator(image, [b"a.out"], Console(io.BytesIO(), stdout, stderr))
    outcome = emulator.run(budget=int(seconds * INSTRUCTIONS_PER_SECOND))
    if outcome.report:
        return stopped(case, outcome.report, outcome.cause, units)
    return compare(case, outcome.status, stdout.getvalue(), stderr.getvalue(), units)
