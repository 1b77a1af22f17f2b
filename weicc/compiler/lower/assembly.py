"""Inline assembly. Operands go in and out through a slot, so no later stage has to place them."""

from __future__ import annotations

import re

from .. import tree
from ..arithmetic import wrap
from ..check.addresses import address_in
from ..errors import CompileError
from ..ir import code
from ..ir.builder import Address
from ..ir.code import ASSEMBLY_CELL, NO_RESULT, Operand
from ..scalars import ADDRESS
from ..types import PointerType
from . import expressions, places
from .context import Context

ALLOWS_CONSTANT = r"[insIJKLMNOeZ]"


def assembly(context: Context, node: tree.Assembly) -> None:
    slot = context.slot(ASSEMBLY_CELL * len(node.operands) + code.ASSEMBLY_SPARE, ASSEMBLY_CELL)
    instruction = code.Assembly("assembly", ADDRESS, NO_RESULT, [slot])
    instruction.template, instruction.clobbers = node.template, node.clobbers
    instruction.operands = []
    outputs = []
    for index, operand in enumerate(node.operands):
        value, cell = operand.value, Address(slot, ASSEMBLY_CELL * index)
        type, field = value.type.unqualified, places.bit_field_of(value)
        if type.size not in (1, 2, 4, 8) and not type.scalar.is_float:
            raise CompileError(f"an operand of the type '{type}' is not supported", value.token)
        described = code.AssemblyOperand(operand.name, operand.constraint, type.size)
        described.is_output, described.is_float = operand.is_output, type.scalar.is_float
        if operand.constraint == "m" and isinstance(type, PointerType):
            described.size = type.target.size
        instruction.operands.append(described)
        if known := constant(context, operand):
            described.constraint, described.addend = code.CONSTANT, known[1]
        elif not operand.is_output:
            places.write(context, cell, type, expressions.value(context, value))
        else:
            place = places.place_of(context, value)
            outputs.append((place, cell, value))
            if "+" in operand.constraint:
                places.write(context, cell, type, places.read(context, place, value.type, field))
        instruction.args.append(known[0] if known else 0)
    context.token = node.token
    context.emit(instruction)
    for place, cell, target in outputs:
        result = places.read(context, cell, target.type.unqualified)
        places.write(context, place, target.type, result, places.bit_field_of(target))


def constant(context: Context, operand: tree.AssemblyOperand) -> tuple[Operand, int] | None:
    """A symbol or 0, and a number to add, if the operand should be written as a constant."""
    letters = re.sub(r"\[.*\]|\{.*\}", "", operand.constraint)
    address = address_in(operand.value)
    if operand.is_output or not address or not re.search(ALLOWS_CONSTANT, letters):
        return None
    base, addend = address[0], wrap(address[1], ADDRESS)
    has_choice = bool(re.sub(f"{ALLOWS_CONSTANT}|[%m]", "", letters))
    if base is None:
        return None if has_choice and not suits(letters, addend) else (0, addend)
    if has_choice or isinstance(base, tree.Label):
        return None
    if isinstance(base, tree.String):
        return context.statics.string(base), addend
    return context.statics.symbol(base), addend


# The constants that each letter allows, as x86 has them.
RANGES = {
    "I": range(32), "J": range(64), "K": range(-128, 128), "M": range(4), "N": range(256),
    "O": range(128), "Z": range(1 << 32), **dict.fromkeys("ine", range(-(1 << 31), 1 << 31)),
}  # fmt: skip


def suits(letters: str, number: int) -> bool:
    return any(number in RANGES.get(letter, ()) for letter in letters)
