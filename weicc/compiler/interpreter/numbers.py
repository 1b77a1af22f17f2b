"""The arithmetic that Python's own operators get wrong. Translated programs import all of it.

An integer is the signed value of its register's bits. A float or a double is a Python float, and
a long double is whatever floats.py makes it.
"""

from __future__ import annotations

import math
import struct
from functools import lru_cache

from .. import arithmetic, floats
from ..scalars import F32, F64, F80

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..floats import Constant

FLOAT_TYPES = {"f32": F32, "f64": F64, "f80": F80}
SINGLE = struct.Struct("<f")


def div(left: int, right: int, bits: int) -> int:
    quotient = arithmetic.divide(left, right)
    if quotient == 1 << bits - 1:
        raise OverflowError("the quotient does not fit its type")
    return quotient


def rem(left: int, right: int, bits: int) -> int:
    return left - div(left, right, bits) * right


def single(value: float) -> float:
    """The nearest float. A double has room enough that rounding twice does no harm."""
    try:
        rounded: float = SINGLE.unpack(SINGLE.pack(value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)
    return rounded


def exactly(operation: str, left: Constant, right: Constant, type: str) -> Constant:
    result = floats.binary(operation, left, right, FLOAT_TYPES[type])
    is_new_nan = result != result and left == left and right == right
    return -math.nan if is_new_nan else result  # Such a NaN is negative on x86.


def nearest(value: Constant, type: str) -> Constant:
    return floats.nearest(value, FLOAT_TYPES[type])


def truncate(value: Constant, bits: int) -> int:
    """What does not fit is undefined in C. This gives the lowest integer, as x86 does."""
    limit = 1 << bits - 1
    return int(value) if -limit <= value < limit else -limit


def square_root(value: float) -> float:
    return -math.nan if value < 0 else math.sqrt(value)


def reinterpret(value: float, source: str, target: str) -> float:
    result: float = struct.unpack(target, struct.pack(source, value))[0]
    return result


@lru_cache(maxsize=1024)
def real(image: bytes) -> Constant:
    return floats.decode(image)
