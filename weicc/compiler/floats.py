"""Floating-point constants, rounded and encoded as the target would.

A value is a Python float whenever one can hold it exactly, which covers every float and double,
the zeros, the infinities and NaN. Any other long double is a Fraction.
"""

from __future__ import annotations

import math
import operator
import struct

from .scalars import F32, F64, F80, Scalar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fractions import Fraction

    Constant = int | float | Fraction

# Bits of precision, and the exponent of the largest power of two.
FORMATS = {F32: (24, 127), F64: (53, 1023), F80: (64, 16383)}
FUNCTIONS = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "div": operator.truediv}


def exact(value: Constant | str) -> Fraction:
    from fractions import Fraction  # Slow to import, and few programs come here.

    return Fraction(value)


def is_special(value: Constant) -> bool:
    return value == 0 or value != value or abs(value) == math.inf


def split(magnitude: Fraction, scalar: Scalar) -> tuple[int, int]:
    """The significand and exponent whose `significand * 2**exponent` is nearest."""
    precision, largest = FORMATS[scalar]
    top = magnitude.numerator.bit_length() - magnitude.denominator.bit_length()
    if magnitude < exact(2) ** top:
        top -= 1
    exponent = max(top, 1 - largest) - precision + 1  # Subnormals have fewer bits.
    return round(magnitude / exact(2) ** exponent), exponent  # round() sends ties to even.


def nearest(value: Constant, scalar: Scalar) -> Constant:
    if isinstance(value, int) and abs(value) < 1 << 24:
        return float(value)
    if isinstance(value, float) and scalar is not F32 or is_special(value):
        return float(value)
    significand, exponent = split(abs(exact(value)), scalar)
    top = significand.bit_length() + exponent - 1
    result: Constant = significand * exact(2) ** exponent
    if top > FORMATS[scalar][1]:
        result = math.inf
    elif result <= float.fromhex("0x1.fffffffffffffp1023") and float(result) == result:
        result = float(result)
    return -result if value < 0 else result


def binary(operation: str, left: Constant, right: Constant, scalar: Scalar) -> Constant:
    if is_special(left) or is_special(right):
        return special_binary(operation, left, right)
    if scalar is F80:
        left, right = exact(left), exact(right)
    # A double has room enough that rounding again, to float, gives the right float.
    return nearest(FUNCTIONS[operation](left, right), scalar)


def special_binary(operation: str, left: Constant, right: Constant) -> Constant:
    """With a zero, an infinity or a NaN, little but the other operand's sign matters."""
    if operation in ("add", "sub") and right == 0 and not is_special(left):
        return left
    if operation in ("add", "sub") and left == 0 and not is_special(right):
        return right if operation == "add" else -right
    a, b = (float(x) if is_special(x) else 1.0 if x > 0 else -1.0 for x in (left, right))
    if operation == "div" and b == 0:
        operation, b = "mul", math.copysign(math.inf, b)
    result: float = FUNCTIONS[operation](a, b)
    return math.nan if result != result else result  # The sign of a new NaN depends on the host.


def encode(value: Constant, scalar: Scalar) -> bytes:
    if scalar is not F80:
        return struct.pack("<f" if scalar is F32 else "<d", value)
    is_negative = math.copysign(1, value) < 0 if isinstance(value, float) else value < 0
    if value == 0:
        significand, biased = 0, 0
    elif is_special(value):
        significand, biased = (3 << 62 if value != value else 1 << 63), 0x7FFF
    else:
        significand, exponent = split(abs(exact(value)), F80)
        biased = exponent + 63 + 16383 if significand >> 63 else 0
    return struct.pack("<QH6x", significand, biased | is_negative << 15)


def decode(image: bytes) -> Constant:
    """The long double that these bytes encode."""
    significand, top = struct.unpack_from("<QH", image)
    biased = top & 0x7FFF
    if biased == 0x7FFF:
        magnitude: Constant = math.nan if significand & (1 << 63) - 1 else math.inf
    else:
        magnitude = nearest(significand * exact(2) ** (max(biased, 1) - 63 - 16383), F80)
    return -magnitude if top >> 15 else magnitude
