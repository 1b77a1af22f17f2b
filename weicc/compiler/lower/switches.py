"""Finding the case of a switch: by a table where the values are dense, else by halving."""

from __future__ import annotations

from ..arithmetic import wrap
from ..ir.builder import Builder
from ..ir.code import NO_RESULT, Block, Instruction, Operand
from ..scalars import ADDRESS, UNSIGNED, Scalar
from .conversions import convert

Case = tuple[int, int, Block]  # The lowest value, the highest, and where they lead.
FEWEST_FOR_A_TABLE = 5
MOST_ENTRIES_PER_CASE = 10


def dispatch(
    builder: Builder, value: Operand, type: Scalar, cases: list[Case], default: Block
) -> None:
    if len(cases) < FEWEST_FOR_A_TABLE:
        for low, high, target in cases:
            next = Block()
            branch_on_range(builder, value, type, low, high, target, next)
            builder.start(next)
        builder.jump(default)
    elif cases[-1][1] - cases[0][0] < MOST_ENTRIES_PER_CASE * len(cases):
        jump_table(builder, value, type, cases, default)
    else:
        middle, lower, upper = len(cases) // 2, Block(), Block()
        builder.branch("lt", type, value, wrap(cases[middle][0], type.register), lower, upper)
        for block, half in ((lower, cases[:middle]), (upper, cases[middle:])):
            builder.start(block)
            dispatch(builder, value, type, half, default)


def branch_on_range(
    builder: Builder, value: Operand, type: Scalar, low: int, high: int, yes: Block, no: Block
) -> Operand:
    """Returns `value - low`. Below `low` that wraps round to a huge number, so one test does."""
    unsigned = UNSIGNED[type.size]
    if low == high:
        builder.branch("eq", type, value, wrap(low, type.register), yes, no)
        return 0
    distance = builder.compute("sub", unsigned, value, wrap(low, type.register)) if low else value
    builder.branch("le", unsigned, distance, wrap(high - low, type.register), yes, no)
    return distance


def jump_table(
    builder: Builder, value: Operand, type: Scalar, cases: list[Case], default: Block
) -> None:
    first, last = cases[0][0], cases[-1][1]
    targets = [default] * (last - first + 1)
    for low, high, target in cases:
        targets[low - first : high - first + 1] = [target] * (high - low + 1)
    within = Block()
    distance = branch_on_range(builder, value, type, first, last, within, default)
    builder.start(within)
    index = convert(builder, distance, UNSIGNED[type.size], ADDRESS)
    builder.finish(Instruction("table", ADDRESS, NO_RESULT, [index]), targets)
