"""Bit-fields. Only the bytes that hold a field's bits are touched, a few pieces at most."""

from __future__ import annotations

from ..arithmetic import wrap
from ..ir.builder import Address, Builder
from ..ir.code import Operand
from ..scalars import SIGNED, UNSIGNED, WORD, Scalar
from ..types import Field
from .conversions import convert


def pieces(field: Field) -> list[tuple[int, Scalar]]:
    """The offsets and types of the loads that cover the field."""
    found, offset = [], 0
    size = (field.bit + (field.width or 0) + 7) // 8
    for scalar in reversed(UNSIGNED.values()):
        if size - offset >= scalar.size:
            found.append((offset, scalar))
            offset += scalar.size
    return found


def working_type(field: Field) -> Scalar:
    return UNSIGNED[max(WORD.size, field.type.size)]


def shift_left(builder: Builder, type: Scalar, value: Operand, count: int) -> Operand:
    """A negative count shifts right."""
    if count == 0:
        return value
    return builder.compute("shl" if count > 0 else "shr", type, value, abs(count))


def read(builder: Builder, address: Address, field: Field, is_volatile: bool) -> Operand:
    type = working_type(field)
    bits: Operand = 0
    for offset, scalar in pieces(field):
        loaded = builder.load(scalar, address.plus(offset), is_volatile)
        piece = convert(builder, loaded, scalar, type)
        piece = shift_left(builder, type, piece, 8 * offset - field.bit)
        bits = builder.compute("or", type, bits, piece) if offset else piece
    return extended(builder, bits, field)


def extended(builder: Builder, bits: Operand, field: Field) -> Operand:
    """The field's value, from a register that has it in its lowest bits."""
    type = working_type(field)
    spare = type.bits - (field.width or 0)
    if not field.type.scalar.is_signed:
        return builder.compute("and", type, bits, wrap(type.mask >> spare, type.register))
    return shift_left(builder, SIGNED[type.size], shift_left(builder, type, bits, spare), -spare)


def write(
    builder: Builder, address: Address, field: Field, value: Operand, is_volatile: bool
) -> Operand:
    type = working_type(field)
    ones = (1 << (field.width or 0)) - 1
    for offset, scalar in pieces(field):
        mask = wrap((ones << field.bit) >> (8 * offset), scalar)
        register, where = scalar.register, address.plus(offset)
        moved = shift_left(builder, type, value, field.bit - 8 * offset)
        new = convert(builder, moved, type, register)
        if mask != scalar.mask:
            old = builder.load(scalar, where, is_volatile)
            kept = builder.compute("and", register, old, wrap(~mask, register))
            new = builder.compute("and", register, new, wrap(mask, register))
            new = builder.compute("or", register, kept, new)
        builder.store(scalar, where, new, is_volatile)
    return extended(builder, value, field)
