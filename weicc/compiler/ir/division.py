"""Division by a constant, without dividing: x / 10 is x * (2**35 / 10) >> 35, near enough.

"Near enough" can be made exact for every x, as Granlund and Montgomery showed in 1994.
"""

from ..arithmetic import wrap
from ..scalars import I32, I64, U32, U64, UNSIGNED, Scalar
from .builder import Builder
from .code import Function, Operand, Register


def divide_by_multiplying(function: Function) -> None:
    builder = Builder(function)
    for block in function.blocks:
        builder.code = []
        for instruction in block.instructions:
            builder.code.append(instruction)
            if instruction.op != "div" and instruction.op != "rem":
                continue
            value, divisor = instruction.args
            if isinstance(value, Register) and isinstance(divisor, int) and abs(divisor) > 1:
                builder.code.pop()
                builder.token = instruction.token
                rewrite = quotient if instruction.op == "div" else remainder
                rewrite(builder, instruction.type, value, wrap(divisor, instruction.type))
                builder.code[-1].result = instruction.result
        block.instructions = builder.code


def remainder(builder: Builder, type: Scalar, value: Operand, divisor: int) -> Register:
    if not type.is_signed and divisor.bit_count() == 1:
        return builder.compute("and", type, value, divisor - 1)
    whole = quotient(builder, type, value, divisor)
    product = builder.compute("mul", type, whole, wrap(divisor, type.register))
    return builder.compute("sub", type, value, product)


def quotient(builder: Builder, type: Scalar, value: Operand, divisor: int) -> Register:
    if divisor < 0:
        return builder.compute("neg", type, quotient(builder, type, value, -divisor))
    if not type.is_signed:
        return unsigned_quotient(builder, type, value, divisor)
    # Shifts round down but C rounds towards zero, so a negative value needs a correction.
    sign = builder.compute("shr", type, value, type.bits - 1)
    if divisor.bit_count() == 1:
        shift = divisor.bit_length() - 1
        bias = builder.compute("shr", UNSIGNED[type.size], sign, type.bits - shift)
        return builder.compute("shr", type, builder.compute("add", type, bias, value), shift)
    multiplier, shift = reciprocal(divisor, type)
    if type is I32:
        product = builder.compute("mul", I64, builder.convert(value, I32, I64), multiplier)
        rounded_down = builder.convert(builder.compute("shr", I64, product, shift), I64, I32)
    else:
        high = builder.compute("mulhi", I64, value, wrap(multiplier, I64))
        if multiplier > I64.highest:  # It was taken for a negative number, 2**64 too small.
            high = builder.compute("add", U64, high, value)
        rounded_down = builder.compute("shr", I64, high, shift - 64)
    return builder.compute("sub", type, rounded_down, sign)


def unsigned_quotient(builder: Builder, type: Scalar, value: Operand, divisor: int) -> Register:
    if divisor.bit_count() == 1:
        return builder.compute("shr", type, value, divisor.bit_length() - 1)
    multiplier, shift = reciprocal(divisor, type)
    if type is U32:
        wide = builder.convert(value, U32, U64)
        if multiplier <= U32.highest:
            wide = builder.compute("shr", U64, builder.compute("mul", U64, wide, multiplier), shift)
        else:
            wide = builder.compute("mulhi", U64, wide, wrap(multiplier << 64 - shift, I64))
        return builder.convert(wide, U64, U32)
    high = builder.compute("mulhi", U64, value, wrap(multiplier, I64))
    if multiplier > U64.highest:  # Its 65th bit adds `value` once more: halve, to make room.
        half = builder.compute("shr", U64, builder.compute("sub", U64, value, high), 1)
        high, shift = builder.compute("add", U64, half, high), shift - 1
    return builder.compute("shr", U64, high, shift - 64)


def reciprocal(divisor: int, type: Scalar) -> tuple[int, int]:
    """The first `multiplier / 2**shift` whose excess over 1/divisor no value can add up to 1."""
    shift = type.bits
    while True:
        multiplier = 2**shift // divisor + 1
        excess = multiplier * divisor - 2**shift
        if excess * (type.highest + 1) <= 2**shift:
            return multiplier, shift
        shift += 1
