"""Operands, whichever syntax they were written in: registers, memory and immediates.

An operand works out its share of the encoding once, when it is made. Its `shape` is a short string
that is the same for any two operands that fit the same instruction forms, so that the choice of a
form can be cached. Sizes are in bits; memory of unknown size has size 0.
"""

from __future__ import annotations

from bisect import bisect

from .errors import LineError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .expressions import Expression

GENERAL, VECTOR, X87, MEMORY, IMMEDIATE = "register", "xmm register", "st", "memory", "number"

REX, REX_W, REX_R, REX_X, REX_B = 0x40, 0x48, 0x44, 0x42, 0x41
NO_REX = 0x100  # ah, ch, dh and bh: under a REX prefix their numbers mean spl, bpl, sil and dil

SEGMENTS = {
    "es": b"\x26",
    "cs": b"\x2e",
    "ss": b"\x36",
    "ds": b"\x3e",
    "fs": b"\x64",
    "gs": b"\x65",
}
STRING_ADDRESSES = {(6, ""): "si", (6, "ds"): "si", (7, ""): "di", (7, "es"): "di"}  # by ModRM
RIP_RELATIVE = 0b00_000_101  # the ModRM byte of [rip+disp32]

# The values at which an immediate starts or stops fitting some form.
BOUNDS = [-(2**31), -(2**15), -128, 1, 2, 3, 4, 128, 256, 0xFF80, 2**16, 2**31, 2**32 - 128, 2**32]


class Operand:
    number = 0  # of a register
    rex = 0  # the REX bits that it needs in the r/m field
    rex_as_reg = 0  # and in the reg field
    modrm = 0  # the mod and r/m fields
    tail = b""  # what follows ModRM: the SIB byte and the displacement
    prefix = b""  # segment and address size
    value: Expression = 0  # the immediate or the displacement
    is_symbolic = False  # whether the value waits for a symbol's address

    def __init__(self, kind: str, size: int, shape: str) -> None:
        self.kind = kind
        self.size = size
        self.shape = shape


def _register(name: str, kind: str, size: int, number: int) -> Operand:
    has_own_forms = number == 0 or name == "cl"
    register = Operand(kind, size, name if has_own_forms else f"{kind}{size}")
    register.number = number
    register.modrm = 0b11_000_000 | number & 7
    if number >= 8:
        register.rex, register.rex_as_reg = REX_B, REX_R
    elif size == 8 and number >= 4:
        register.rex = register.rex_as_reg = NO_REX if name[1] == "h" else REX
    return register


def _registers() -> dict[str, Operand]:
    families = [
        (GENERAL, 64, "rax rcx rdx rbx rsp rbp rsi rdi r8 r9 r10 r11 r12 r13 r14 r15"),
        (GENERAL, 32, "eax ecx edx ebx esp ebp esi edi r8d r9d r10d r11d r12d r13d r14d r15d"),
        (GENERAL, 16, "ax cx dx bx sp bp si di r8w r9w r10w r11w r12w r13w r14w r15w"),
        (GENERAL, 8, "al cl dl bl spl bpl sil dil r8b r9b r10b r11b r12b r13b r14b r15b"),
        (GENERAL, 8, "al cl dl bl ah ch dh bh"),
        (VECTOR, 128, " ".join(f"xmm{number}" for number in range(16))),
        (X87, 80, " ".join(f"st({number})" for number in range(8))),
    ]
    registers = {
        name: _register(name, kind, size, number)
        for kind, size, names in families
        for number, name in enumerate(names.split())
    }
    return registers | {"st": registers["st(0)"], "rip": Operand("rip", 64, "rip")}


REGISTERS = _registers()
RIP = REGISTERS["rip"]


def is_unsupported_register(name: str) -> bool:
    family = name.rstrip("0123456789")
    count = {"xmm": 32, "ymm": 32, "zmm": 32, "mm": 8, "k": 8, "cr": 16, "dr": 16}.get(family, 0)
    return name in SEGMENTS or name in (f"{family}{number}" for number in range(count))


def immediate(value: Expression) -> Operand:
    if isinstance(value, int):
        operand = Operand(IMMEDIATE, 0, f"number{bisect(BOUNDS, value)}")
    else:
        operand = Operand(IMMEDIATE, 0, "address")
        operand.is_symbolic = True
    operand.value = value
    return operand


def bare_address(value: Expression) -> Operand:
    """A lone `x`: the target of a jump or a call, and to any other instruction the memory at x."""
    operand = memory(0, value)
    if operand.is_symbolic:
        operand.shape = "label"
    return operand


def memory(
    size: int,
    displacement: Expression,
    base: Operand | None = None,
    index: Operand | None = None,
    scale: int = 1,
    segment: str = "",
) -> Operand:
    """The memory at segment:[base + index*scale + displacement]."""
    operand = Operand(MEMORY, size, f"memory{size}")
    operand.value = displacement
    if segment and segment != ("ss" if base and base.number in (4, 5) else "ds"):
        operand.prefix = SEGMENTS[segment]
    is_narrow = _address_size(base, index, scale) == 32
    if is_narrow:
        operand.prefix += b"\x67"
    if not isinstance(displacement, int):
        operand.is_symbolic = True
        displacement = 0
    elif is_narrow and 2**31 <= displacement < 2**32:
        displacement -= 2**32
    if -(2**31) <= displacement < 2**31:
        _encode_address(operand, displacement, base, index, scale)
        if not operand.tail and not operand.rex and not is_narrow:
            operand.shape += STRING_ADDRESSES.get((operand.modrm, segment), "")
    elif base or index:
        raise LineError(f"the offset {displacement} does not fit in 32 bits")
    else:
        operand.shape = f"far{size}"  # only the accumulator can reach a 64-bit address
    return operand


def _address_size(base: Operand | None, index: Operand | None, scale: int) -> int:
    first = base or index
    if first is None or (base is RIP and index is None):
        return 64
    last = index or first
    if RIP in (first, last):
        raise LineError("rip cannot be combined with another register or a scale")
    if first.kind != GENERAL or last.kind != GENERAL or first.size < 32 or first.size != last.size:
        raise LineError("an address is made of 64-bit general registers, such as rax")
    if scale not in (1, 2, 4, 8):
        raise LineError(f"the scale of an index must be 1, 2, 4 or 8, not {scale}")
    if index and index.number == 4:
        raise LineError("rsp cannot be an index; it can only be the base of an address")
    return first.size


def _encode_address(
    operand: Operand, displacement: int, base: Operand | None, index: Operand | None, scale: int
) -> None:
    # In the r/m field, 4 (rsp) means "a SIB byte follows"; as an index it means "none".
    # With mod 0, base 5 (rbp) means "no base, only 32 bits of displacement".
    low_base = base.number & 7 if base else 5
    if base is None or base is RIP:
        mod, width = 0, 4
    elif operand.is_symbolic or not -128 <= displacement < 128:
        mod, width = 2, 4
    else:
        mod = width = 1 if displacement or low_base == 5 else 0
    operand.tail = displacement.to_bytes(width, "little", signed=True)
    operand.rex = (base.rex if base else 0) | (REX_X if index and index.rex else 0)
    if base is RIP:
        operand.modrm = RIP_RELATIVE
    elif index or base is None or low_base == 4:
        scaled_index = (scale.bit_length() - 1) << 3 | index.number & 7 if index else 4
        operand.modrm = mod << 6 | 4
        operand.tail = bytes([scaled_index << 3 | low_base]) + operand.tail
    else:
        operand.modrm = mod << 6 | low_base
