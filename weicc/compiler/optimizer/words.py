"""Small structs that are passed or returned by value.

They travel in whole words. A processor stalls when it loads a word that has just been stored in
pieces, so the pieces are joined in a register first. This also gives the call a slot of its own,
which leaves the program's variable free to be promoted.
"""

from __future__ import annotations

from itertools import pairwise

from ..ir.builder import Address, Builder
from ..ir.code import Call, Function, Instruction, Operand, Shape
from ..scalars import ADDRESS, UNSIGNED
from .editing import rewrite

WHOLE = UNSIGNED[ADDRESS.size]


def pass_in_words(function: Function) -> None:
    def returning(builder: Builder, instruction: Instruction) -> None:
        if instruction.args and isinstance(shape := function.signature.result, Shape):
            instruction.args[0] = joined(builder, instruction.args[0], shape)

    if function.slots:
        rewrite(function, {"call": calling, "return": returning})


def calling(builder: Builder, call: Instruction) -> None:
    assert isinstance(call, Call)
    for index, shape in enumerate(call.signature.parameters, start=1):
        if isinstance(shape, Shape):
            call.args[index] = joined(builder, call.args[index], shape)


def joined(builder: Builder, struct: Operand, shape: Shape) -> Operand:
    """A copy of the struct that was written a word at a time, if its members are simple."""
    parts = shape.parts
    overlap = any(offset + type.size > next for (offset, type), (next, _) in pairwise(parts))
    if (
        not parts
        or overlap
        or any(offset % type.size or type.size > WHOLE.size for offset, type in parts)
    ):
        return struct
    copy = Address(builder.slot(shape.size, shape.align))
    words: dict[int, Operand] = {}
    for offset, type in parts:
        if type.size == WHOLE.size:
            builder.store(type, copy.plus(offset), builder.load(type, Address(struct, offset)))
            continue
        bits, within = UNSIGNED[type.size], offset % WHOLE.size
        value = builder.load(type if type.is_float else bits, Address(struct, offset))
        wide = builder.convert(builder.reinterpret(value, value.type, bits.register), bits, WHOLE)
        placed = builder.compute("shl", WHOLE, wide, 8 * within)
        words[offset - within] = builder.compute("or", WHOLE, placed, words.get(offset - within, 0))
    for offset, word in words.items():
        builder.store(WHOLE, copy.plus(offset), word)
    return copy.base
