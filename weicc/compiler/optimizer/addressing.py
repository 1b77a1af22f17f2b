"""Addressing modes: let a load or a store do the additions and the scaling that lead up to it."""

from __future__ import annotations

from ..ir.builder import Builder
from ..ir.code import (
    LARGEST_OFFSET,
    SCALES,
    Access,
    Conversion,
    Function,
    Instruction,
    Operand,
    Register,
)
from ..scalars import ADDRESS, WORD
from .editing import count_uses, made_by, rewrite


def fold_addresses(function: Function) -> None:
    uses = count_uses(function)
    for block in function.blocks:
        for instruction in block.instructions:
            if isinstance(instruction, Access):
                uses[instruction.args[0]] -= 1
                uses[instruction.args[1]] -= 1

    def fold(builder: Builder, access: Instruction) -> Operand | None:
        assert isinstance(access, Access)
        while fold_base(access, sum_in(access.args[0])) or fold_index(
            builder, access, sum_in(access.args[1])
        ):
            pass
        is_plain = access.op == "address" and access.args[1] == 0 and not access.offset
        return access.args[0] if is_plain else None

    def sum_in(operand: Operand) -> Instruction | None:
        """Its definition, unless using that would keep both its operands and itself alive."""
        if type(operand) is not Register or not operand.definition:
            return None
        definition = operand.definition
        is_fixed = not any(type(arg) is Register for arg in definition.args)
        return definition if is_fixed or uses[operand] <= 0 else None

    rewrite(function, dict.fromkeys(["load", "store", "address"], fold))


def add_offset(access: Access, distance: int) -> bool:
    fits = abs(access.offset + distance) < LARGEST_OFFSET
    access.offset += distance * fits
    return fits


def fold_base(access: Access, sum: Instruction | None) -> bool:
    if sum is None or sum.op not in ("address", "add"):
        return False
    base, index = sum.args
    scale, offset = (sum.scale, sum.offset) if isinstance(sum, Access) else (1, 0)
    if isinstance(index, int):
        index, offset = 0, offset + index * scale
    elif sum.op == "add":  # Unlike an `address`, it may end up in another object than `base`.
        return False
    if index != 0 and access.args[1] != 0 or not add_offset(access, offset):
        return False
    access.args[0] = base
    if index != 0:
        access.args[1], access.scale = index, scale
    return True


def fold_index(builder: Builder, access: Access, sum: Instruction | None) -> bool:
    index = access.args[1]
    if isinstance(index, int) and index and add_offset(access, index * access.scale):
        access.args[1], access.scale = 0, 1
        return True
    if isinstance(sum, Conversion) and sum.source is WORD and sum.type.size > WORD.size:
        return fold_through_extension(builder, access, made_by(sum.args[0], "add"))
    if (
        sum is None
        or sum.op not in ("add", "mul", "shl")
        or not isinstance(number := sum.args[1], int)
    ):
        return False
    factor = 1 if sum.op == "add" else number if sum.op == "mul" else 1 << number % ADDRESS.bits
    if (
        access.scale * factor not in SCALES
        or sum.op == "add"
        and not add_offset(access, number * access.scale)
    ):
        return False
    access.args[1], access.scale = sum.args[0], access.scale * factor
    return True


def fold_through_extension(builder: Builder, access: Access, sum: Instruction | None) -> bool:
    """a[i + 1] is 4 bytes on from a[i], because a signed i + 1 may not overflow."""
    if not sum or sum.type is not WORD or sum.result.block is not builder.block:
        return False
    if not isinstance(number := sum.args[1], int) or not add_offset(access, number * access.scale):
        return False
    access.args[1] = builder.convert(sum.args[0], WORD, ADDRESS)
    return True
