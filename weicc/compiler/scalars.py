"""The kinds of number that a machine has. C's many types all come down to these."""

from __future__ import annotations

from .model import INT_SIZE, POINTER_SIZE


class Scalar:
    def __init__(self, name: str, size: int) -> None:
        self.name = name
        self.size = size
        self.bits = 8 * size
        self.is_float = name[0] == "f"
        self.is_signed = name[0] != "u"
        self.mask = (1 << self.bits) - 1
        self.lowest = -(1 << self.bits - 1) if self.is_signed else 0
        self.highest = self.lowest + self.mask
        # The type of a register that holds one. Registers have a width but no sign.
        self.register: Scalar = self

    def __repr__(self) -> str:
        return self.name


SIGNED = {size: Scalar(f"i{8 * size}", size) for size in (1, 2, 4, 8)}
UNSIGNED = {size: Scalar(f"u{8 * size}", size) for size in (1, 2, 4, 8)}
I8, I16, I32, I64 = SIGNED.values()
U8, U16, U32, U64 = UNSIGNED.values()
F32, F64, F80 = Scalar("f32", 4), Scalar("f64", 8), Scalar("f80", 16)
NOTHING = Scalar("void", 1)
ADDRESS = SIGNED[POINTER_SIZE]
WORD = SIGNED[INT_SIZE]

for integer in (*SIGNED.values(), *UNSIGNED.values()):
    integer.register = SIGNED[max(integer.size, INT_SIZE)]
