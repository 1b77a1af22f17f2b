"""Arithmetic on constants, exactly as the target does it.

#if, constant expressions and the optimiser all come here. A division by zero or a negative shift
gives None, and is left for the running program. Overflow and over-long shifts just lose bits.
"""

from __future__ import annotations

import operator
from collections.abc import Callable

from . import floats
from .scalars import Scalar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .floats import Constant

# From C's operators to the names that the rest of the compiler uses.
OPERATIONS = {
    "+": "add", "-": "sub", "*": "mul", "/": "div", "%": "rem",
    "&": "and", "|": "or", "^": "xor", "<<": "shl", ">>": "shr",
}  # fmt: skip
CONDITIONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
PRECEDENCE = {
    operator: level
    for level, operators in enumerate(
        ["||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"], start=1
    )
    for operator in operators.split()
}


def divide(left: int, right: int) -> int:
    """C rounds towards zero; Python rounds down."""
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


INTEGER_FUNCTIONS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": divide,
    "rem": lambda left, right: left - divide(left, right) * right,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "shl": operator.lshift,
    "shr": operator.rshift,
}


def wrap(value: int, scalar: Scalar) -> int:
    """What is left of `value` in an integer of this size and sign."""
    return (value - scalar.lowest & scalar.mask) + scalar.lowest


def binary(operation: str, left: Constant, right: Constant, scalar: Scalar) -> Constant | None:
    if not (isinstance(left, int) and isinstance(right, int)):
        return floats.binary(operation, left, right, scalar)
    if operation in ("div", "rem") and right == 0:
        return None
    if operation in ("shl", "shr"):
        if right < 0:
            return None
        right = min(right, scalar.bits)
    return wrap(INTEGER_FUNCTIONS[operation](left, right), scalar)


def compare(condition: str, left: Constant, right: Constant) -> int:
    return int(getattr(operator, condition)(left, right))


def unary(operation: str, value: Constant, scalar: Scalar) -> Constant:
    if not isinstance(value, int):
        return -value
    return wrap(-value if operation == "neg" else ~value, scalar)


def convert(value: Constant, scalar: Scalar) -> Constant:
    if scalar.is_float:
        return floats.nearest(value, scalar)
    if isinstance(value, int):
        return wrap(value, scalar)
    # Out of range is undefined, but a static initialiser needs some value: gcc takes the nearest.
    return 0 if value != value else int(max(scalar.lowest, min(value, scalar.highest)))
