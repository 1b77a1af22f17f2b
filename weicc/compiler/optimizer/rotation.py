"""Loop rotation: `while (test) body` becomes `if (test) do body while (test)`.

The first test often folds away. And the body is now sure to run once the loop is entered, so
what it computes may be moved in front of the loop. This runs before SSA form, where copying a
block is all that it takes.
"""

from __future__ import annotations

from ..ir.code import Function
from .editing import duplicate_for
from .loops import loops_with_preheaders

LONGEST_TEST = 16


def rotate_loops(function: Function) -> None:
    for loop in loops_with_preheaders(function).all:
        header = loop.header
        tests_first = header.instructions[-1].op == "branch" and any(
            successor not in loop.blocks for successor in header.successors
        )
        tests_last = all(latch.instructions[-1].op == "branch" for latch in loop.latches) and any(
            successor not in loop.blocks for latch in loop.latches for successor in latch.successors
        )
        if tests_first and not tests_last and len(header.instructions) <= LONGEST_TEST:
            duplicate_for(function, header, loop.entries[0])
