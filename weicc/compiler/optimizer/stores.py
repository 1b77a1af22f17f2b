"""Dead stores: what is overwritten before anything can read it need not be written."""

from __future__ import annotations

from ..ir.code import Access, Function
from .aliases import Aliases, Extent
from .editing import PURE

MOST_REMEMBERED = 16


def remove_dead_stores(function: Function) -> None:
    aliases = Aliases(function)
    for block in function.blocks:
        overwritten: list[Extent] = []
        dead = set()
        for instruction in reversed(block.instructions):
            if instruction.op in PURE:
                continue
            if not isinstance(instruction, Access) or instruction.is_volatile:
                overwritten = []
            elif instruction.op == "store":
                extent = Extent.of(instruction)
                if any(covers(later, extent) for later in overwritten):
                    dead.add(instruction)
                overwritten = [*overwritten[-MOST_REMEMBERED:], extent]
            elif overwritten:
                read = Extent.of(instruction)
                overwritten = [each for each in overwritten if not aliases.overlap(each, read)]
        if dead:
            block.instructions = [each for each in block.instructions if each not in dead]


def covers(a: Extent, b: Extent) -> bool:
    return a.start == b.start and a.offset <= b.offset and b.offset + b.size <= a.offset + a.size
