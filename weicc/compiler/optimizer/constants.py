"""Constant propagation: work out now whatever has constant operands, branches included."""

from __future__ import annotations

from .. import arithmetic
from ..arithmetic import INTEGER_FUNCTIONS, wrap
from ..ir.builder import Builder
from ..ir.code import (
    Access,
    Comparison,
    Conversion,
    Function,
    Instruction,
    Operand,
    Real,
    Slot,
    Symbol,
)
from ..scalars import ADDRESS, Scalar
from .editing import Rule, end_with_jump, rewrite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..floats import Constant


def propagate_constants(function: Function) -> None:
    rewrite(function, RULES)
    for block in function.blocks:
        last = block.instructions[-1]
        if isinstance(last, Comparison) and (holds := outcome(last, *last.args)) is not None:
            end_with_jump(block, block.successors[0 if holds else 1])
        elif last.op == "table" and isinstance(index := last.args[0], int):
            # An index outside the table belongs to code that the test before it never lets run.
            end_with_jump(block, block.successors[index % len(block.successors)])


def known(operand: Operand, type: Scalar) -> Constant | None:
    if isinstance(operand, int):
        return wrap(operand, type)
    return operand.value if isinstance(operand, Real) else None


def as_operand(value: Constant | None, type: Scalar) -> Operand | None:
    if value is None or value != value:  # Which NaN comes out is the machine's to say.
        return None
    return wrap(value, type.register) if isinstance(value, int) else Real(value, type)


def outcome(comparison: Comparison, left: Operand, right: Operand) -> int | None:
    """1 or 0, if it is known how the comparison of these operands comes out."""
    a, b = known(left, comparison.type), known(right, comparison.type)
    if b == 0 and (isinstance(left, Slot) or isinstance(left, Symbol) and not left.is_weak):
        return {"eq": 0, "ne": 1}.get(comparison.condition)
    return None if a is None or b is None else arithmetic.compare(comparison.condition, a, b)


def binary(builder: Builder, instruction: Instruction) -> Operand | None:
    type = instruction.type
    left = known(instruction.args[0], type)
    if left is None or (right := known(instruction.args[1], type)) is None:
        return None
    if instruction.op in ("shl", "shr") and not 0 <= right < type.bits:
        return None
    return as_operand(arithmetic.binary(instruction.op, left, right, type), type)


def unary(builder: Builder, instruction: Instruction) -> Operand | None:
    type = instruction.type
    value = known(instruction.args[0], type)
    return (
        None if value is None else as_operand(arithmetic.unary(instruction.op, value, type), type)
    )


def convert(builder: Builder, instruction: Instruction) -> Operand | None:
    assert isinstance(instruction, Conversion)
    type, value = instruction.type, known(instruction.args[0], instruction.source)
    if (
        value is None
        or instruction.source.is_float
        and not (type.is_float or type.lowest <= value <= type.highest)
    ):
        return None
    return as_operand(arithmetic.convert(value, type), type)


def reinterpret(builder: Builder, instruction: Instruction) -> Operand | None:
    value = instruction.args[0]
    return int.from_bytes(value.image, "little", signed=True) if isinstance(value, Real) else None


def load(builder: Builder, instruction: Instruction) -> Operand | None:
    """A const object always holds what it started with."""
    assert isinstance(instruction, Access)
    symbol, index = instruction.args
    data = symbol.constant if isinstance(symbol, Symbol) else None
    if not data or not isinstance(index, int) or instruction.is_volatile:
        return None
    type, start = instruction.type, instruction.offset + index * instruction.scale
    end = start + type.size
    has_address = any(at in data.addresses for at in range(start - ADDRESS.size + 1, end))
    if has_address or type.is_float or not 0 <= start < end <= data.size:
        return None
    return as_operand(wrap(int.from_bytes(data.image[start:end], "little"), type), type)


def compare(builder: Builder, instruction: Instruction) -> Operand | None:
    """compare, select"""
    assert isinstance(instruction, Comparison)
    left, right, *choices = instruction.args
    holds = outcome(instruction, left, right)
    return choices[1 - holds] if choices and holds is not None else holds


RULES: dict[str, Rule] = {
    **dict.fromkeys(INTEGER_FUNCTIONS, binary),
    "neg": unary,
    "not": unary,
    "convert": convert,
    "reinterpret": reinterpret,
    "load": load,
    "compare": compare,
    "select": compare,
    "copy": lambda _, instruction: instruction.args[0],
}
