"""Converting one scalar to another, with only the conversions that a back end must have."""

from __future__ import annotations

from ..arithmetic import wrap
from ..ir.builder import Builder
from ..ir.code import Block, Operand, Real, Register
from ..scalars import F80, I32, I64, U32, U64, Scalar


def convert(builder: Builder, value: Operand, source: Scalar, type: Scalar) -> Operand:
    if source is type:
        return value
    if source.is_float and type.is_float:
        return builder.convert(value, source, type)
    if source.is_float:
        return float_to_integer(builder, value, source, type)
    if type.is_float:
        return integer_to_float(builder, value, source, type)
    if isinstance(value, int):
        meant = wrap(value, source)
        return wrap(wrap(meant, type), type.register)
    # The bits are often right already, since a register holds a narrow integer extended.
    fits = type.lowest <= source.lowest and source.highest <= type.highest
    if source.register is type.register and (fits or type.size == type.register.size):
        return value
    return builder.convert(value, source, type)


def integer_to_float(builder: Builder, value: Operand, source: Scalar, type: Scalar) -> Operand:
    if source is not U64:
        signed = I64 if source in (U32, I64) else I32
        return builder.convert(convert(builder, value, source, signed), signed, type)
    result = Register(type)
    large, small, end = Block(), Block(), Block()
    builder.branch("lt", I64, value, 0, large, small)
    builder.start(large)
    if type is F80:  # It has bits enough to be exact.
        below = builder.convert(value, I64, type)
        builder.copy(result, builder.compute("add", type, below, Real(2.0**64, type)))
    else:  # Halve, convert and double. The lowest bit is kept, as it can decide the rounding.
        half, odd = builder.compute("shr", U64, value, 1), builder.compute("and", U64, value, 1)
        converted = builder.convert(builder.compute("or", U64, half, odd), I64, type)
        builder.copy(result, builder.compute("add", type, converted, converted))
    builder.jump(end)
    builder.start(small)
    builder.copy(result, builder.convert(value, I64, type))
    builder.start(end)
    return result


def float_to_integer(builder: Builder, value: Operand, source: Scalar, type: Scalar) -> Operand:
    if type is not U64:
        signed = I64 if type in (U32, I64) else I32
        return convert(builder, builder.convert(value, source, signed), signed, type)
    result, top_bit = Register(I64), Real(2.0**63, source)
    large, small, end = Block(), Block(), Block()
    builder.branch("ge", source, value, top_bit, large, small)
    builder.start(large)
    rest = builder.convert(builder.compute("sub", source, value, top_bit), source, I64)
    builder.copy(result, builder.compute("xor", U64, rest, I64.lowest))
    builder.jump(end)
    builder.start(small)
    builder.copy(result, builder.convert(value, source, I64))
    builder.start(end)
    return result
