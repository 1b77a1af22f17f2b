"""What values an integer can have, and the conversions and masks which that makes needless."""

from __future__ import annotations

from ..arithmetic import compare
from ..ir.builder import Builder
from ..ir.code import Comparison, Conversion, Function, Instruction, Operand, Phi, Register
from ..scalars import ADDRESS, UNSIGNED
from .editing import Rule, made_by, note_definitions, rewrite

DEEPEST_LOOK = 6


def narrow_ranges(function: Function) -> None:
    note_definitions(function)
    rewrite(function, RULES)


def range_of(operand: Operand, depth: int = DEEPEST_LOOK) -> tuple[int, int]:
    """The least and the greatest value, with the register read as signed."""
    if isinstance(operand, int):
        return operand, operand
    type = operand.type if isinstance(operand, Register) else ADDRESS
    if isinstance(operand, Register) and operand.definition and depth:
        found = range_from(operand.definition, depth - 1)
        if found and type.lowest <= found[0] and found[1] <= type.highest:
            return found
    return type.lowest, type.highest


def range_from(instruction: Instruction, depth: int) -> tuple[int, int] | None:
    op, type, args = instruction.op, instruction.type, instruction.args
    if op == "compare":
        return 0, 1
    if isinstance(instruction, Conversion) and op == "convert" and not instruction.source.is_float:
        low, high = range_of(args[0], depth)
        if low < 0 and not instruction.source.is_signed:
            low, high = 0, instruction.source.highest
        return (
            (low, high)
            if type.lowest <= low and high <= type.highest
            else (type.lowest, type.highest)
        )
    if isinstance(instruction, Phi):
        return counter_range(instruction, depth) if len(instruction.incoming) < 4 else None
    if op == "load":
        return type.lowest, type.highest
    if op not in ("and", "or", "xor", "add", "mul", "div", "shr", "rem"):
        return None
    (low, high), (least, most) = range_of(args[0], depth), range_of(args[1], depth)
    if op == "and" and max(low, least) >= 0:
        return 0, min(high if low >= 0 else most, most if least >= 0 else high)
    if op in ("or", "xor") and min(low, least) >= 0:
        return 0, (1 << max(high, most).bit_length()) - 1
    if op == "add" or op == "mul" and min(low, least) >= 0:
        low, high = (low + least, high + most) if op == "add" else (low * least, high * most)
        # A signed result may not overflow, so what lies beyond the type does not happen.
        return (max(low, type.lowest), min(high, type.highest)) if type.is_signed else (low, high)
    if op == "div" and min(low, least) >= 0:
        return 0, high
    if op == "shr" and 0 <= least == most < type.bits:
        return (low >> most, high >> most) if type.is_signed or low >= 0 else (0, type.mask >> most)
    if op == "rem" and least > 0 and (low >= 0 or not type.is_signed):
        return 0, most - 1
    return None


def counter_range(phi: Phi, depth: int) -> tuple[int, int]:
    """A signed value that only ever goes up stays above where it started."""
    lows = []
    for value in phi.incoming.values():
        sum = made_by(value, "add")
        is_step = sum and sum.type.is_signed and sum.args[0] is phi.result
        if not (sum and is_step and isinstance(sum.args[1], int) and sum.args[1] >= 0):
            lows.append(range_of(value, min(depth, 2))[0])
    return min(lows, default=phi.type.lowest), phi.type.highest


def convert(builder: Builder, instruction: Instruction) -> Operand | None:
    assert isinstance(instruction, Conversion)
    source, type, value = instruction.source, instruction.type, instruction.args[0]
    if source.is_float or type.is_float:
        return None
    inner = made_by(value, "convert")
    if (
        isinstance(inner, Conversion)
        and not inner.source.is_float
        and type.size <= min(inner.type.size, inner.source.register.size) < ADDRESS.size
    ):
        # Only bits that the first conversion left alone come through the second.
        source, value = instruction.source, instruction.args[0] = inner.source, inner.args[0]
    low, high = range_of(value)
    if source.register is type.register:
        fits = type.lowest <= low and high <= type.highest
        return value if fits or type.size == type.register.size else None
    return None


def mask(builder: Builder, instruction: Instruction) -> Operand | None:
    value, bits = instruction.args
    if isinstance(bits, int) and bits & bits + 1 == 0:
        low, high = range_of(value)
        return value if low >= 0 and high <= bits else None
    return None


def division(builder: Builder, instruction: Instruction) -> Operand | None:
    """Without a sign to care about, dividing is quicker."""
    if not instruction.type.is_float and min(range_of(arg)[0] for arg in instruction.args) >= 0:
        instruction.type = UNSIGNED[instruction.type.size]
    return None


def comparison(builder: Builder, instruction: Instruction) -> Operand | None:
    assert isinstance(instruction, Comparison)
    left, right = instruction.args
    if not isinstance(right, int):
        return None
    low, high = range_of(left)
    if not instruction.type.is_signed and min(low, right) < 0:
        return None
    outcomes = {
        compare(instruction.condition, value, right)
        for value in (low, high, max(low, min(right, high)))
    }
    if len(outcomes) == 1:
        instruction.args[0] = low  # Any value in the range gives the same answer.
    return None


def store(builder: Builder, instruction: Instruction) -> Operand | None:
    """A narrow store drops the upper bits by itself."""
    inner = made_by(instruction.args[2], "convert")
    if (
        isinstance(inner, Conversion)
        and inner.source.register is inner.type.register
        and inner.type.size >= instruction.type.size
    ):
        instruction.args[2] = inner.args[0]
    return None


RULES: dict[str, Rule] = {
    "store": store,
    "convert": convert,
    "and": mask,
    "div": division,
    "rem": division,
    "compare": comparison,
    "branch": comparison,
}
