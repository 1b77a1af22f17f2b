"""Identities: x + 0 is x, (x + 1) + 2 is x + 3, and so on. Constants go on the right.

Few hold for floating point, where x + 0 changes -0 and x * 0 may be NaN.
"""

from __future__ import annotations

import math

from .. import arithmetic
from ..arithmetic import wrap
from ..ir.builder import Builder
from ..ir.code import (
    COMMUTATIVE,
    MIRRORED,
    OPPOSITE,
    Comparison,
    Function,
    Instruction,
    Operand,
    Real,
    Register,
)
from ..scalars import UNSIGNED
from .editing import Rule, made_by, rewrite

NEUTRAL = {"add": 0, "or": 0, "xor": 0, "shl": 0, "shr": 0, "mul": 1, "div": 1, "and": -1}
ABSORBING = {"mul": 0, "and": 0, "or": -1}


def simplify_algebra(function: Function) -> None:
    rewrite(function, RULES)


def binary(builder: Builder, instruction: Instruction) -> Operand | None:
    type, (left, right) = instruction.type, instruction.args
    if type.is_float:
        return floating(instruction)
    if isinstance(left, int) and instruction.op in COMMUTATIVE:
        left, right = instruction.args = [right, left]
    if not isinstance(right, int):
        if left is right and instruction.op in ("sub", "xor", "and", "or"):
            return 0 if instruction.op in ("sub", "xor") else left
        if instruction.op in ("or", "xor", "add"):
            find_rotation(instruction)
        return None
    if instruction.op == "sub" and right != type.register.lowest:
        instruction.op, instruction.args = "add", [left, right := -right]
    if right == NEUTRAL.get(instruction.op):
        return left
    if right == ABSORBING.get(instruction.op):
        return right
    return combine_constants(builder, instruction, right)


def combine_constants(builder: Builder, outer: Instruction, constant: int) -> Operand | None:
    """(x op a) op b is x op (a op b). From another block, that would keep x alive for longer."""
    op, type = outer.op, outer.type
    inner = made_by(outer.args[0], op)
    if not inner or inner.result.block is not builder.block or not isinstance(inner.args[1], int):
        return None
    if op in COMMUTATIVE:
        both = arithmetic.INTEGER_FUNCTIONS[op](inner.args[1], constant)
        # Signed arithmetic promises not to overflow, and the new form must not promise more.
        if inner.type is not type or both != wrap(both, type):
            outer.type = UNSIGNED[type.size]
    elif op in ("shl", "shr") and inner.type is type and inner.args[1] + constant < type.bits:
        both = inner.args[1] + constant
    else:
        return None
    outer.args = [inner.args[0], wrap(both, type.register)]
    return binary(builder, outer)


def find_rotation(instruction: Instruction) -> None:
    """C has no operator for it, so programs write x << n | x >> (32 - n)."""
    for first, second in (instruction.args, instruction.args[::-1]):
        up, down = made_by(first, "shl"), made_by(second, "shr")
        if not (up and down) or down.type.is_signed or up.args[0] is not down.args[0]:
            continue
        n, rest = up.args[1], down.args[1]
        if (
            isinstance(n, int)
            and isinstance(rest, int)
            and n > 0 < rest
            and n + rest == down.type.bits
        ):
            instruction.op, instruction.type, instruction.args = "rotate", down.type, up.args[:]


def floating(instruction: Instruction) -> Operand | None:
    left, right = instruction.args
    if isinstance(left, Real) and isinstance(right, Register) and instruction.op in COMMUTATIVE:
        left, right = instruction.args = [right, left]
    if not (isinstance(right, Real) and isinstance(right.value, float)):
        return None
    fraction, exponent = math.frexp(right.value)
    if instruction.op == "div" and abs(fraction) == 0.5 and abs(exponent) < 100:
        # Only a power of two has an exact reciprocal.
        instruction.op, instruction.args[1] = "mul", Real(1 / right.value, right.type)
    elif instruction.op == "mul" and right.value == 2:
        instruction.op, instruction.args[1] = "add", left
    return None


def comparison(builder: Builder, instruction: Instruction) -> Operand | None:
    """compare, branch, select"""
    assert isinstance(instruction, Comparison)
    left, right = instruction.args[:2]
    if isinstance(left, int) and not isinstance(right, int):
        left, right = instruction.args[:2] = right, left
        instruction.condition = MIRRORED[instruction.condition]
    if right == 0 and instruction.condition in ("eq", "ne"):
        test_low_bits(builder, instruction)
    inner = made_by(left, "compare")
    if not isinstance(inner, Comparison) or right != 0 or instruction.condition not in ("eq", "ne"):
        return None
    # Testing the 1 or 0 that a comparison gave is making that comparison.
    is_negated = instruction.condition == "eq"
    if is_negated and inner.type.is_float:  # With a NaN, "not less" is not "greater or equal".
        return None
    if instruction.op == "select" and inner.type.is_float:  # That may take two flags to decide.
        return None
    instruction.condition = OPPOSITE[inner.condition] if is_negated else inner.condition
    instruction.type, instruction.args[:2] = inner.type, inner.args
    return None


def test_low_bits(builder: Builder, comparison: Comparison) -> None:
    """Whether x % 8 is zero does not depend on x's sign."""
    rest = made_by(comparison.args[0], "rem")
    if (
        rest
        and isinstance(divisor := rest.args[1], int)
        and divisor > 0
        and divisor.bit_count() == 1
    ):
        comparison.args[0] = builder.compute("and", rest.type, rest.args[0], divisor - 1)


RULES: dict[str, Rule] = {
    **dict.fromkeys(arithmetic.INTEGER_FUNCTIONS, binary),
    **dict.fromkeys(["compare", "branch", "select"], comparison),
}
