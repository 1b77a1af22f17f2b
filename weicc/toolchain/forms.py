"""The rows of the instruction table as objects, and which operands fit them.

A mnemonic's rows are parsed when it is first met, so a short program pays for little of the table.
"""

from __future__ import annotations

from .opcodes import integer_rows
from .operands import GENERAL, IMMEDIATE, MEMORY, REX_W, VECTOR, X87, Operand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

OPERATION_SIZES = {"b": 8, "w": 16, "l": 32, "q": 64, "d": 64, "-": 0}
SUFFIXES = {"b": 8, "w": 16, "l": 32, "q": 64}

GENERAL_PATTERNS = {"r", "rm", "rr", "both", "o", "acc"}
VECTOR_PATTERNS = {"x", "xm", "xr", "xmm"}
MEMORY_PATTERNS = {"rm", "xm", "m", "mem"}
FIELDS = {
    **dict.fromkeys(("r", "x"), "reg"),
    **dict.fromkeys(("rm", "xm", "rr", "xr", "m", "mem", "both"), "rm"),
    **dict.fromkeys(("o", "sti"), "opcode"),
    **dict.fromkeys(("i", "s", "rel", "far"), "value"),
}


class Form:
    """One row of the table at one operation size. Operands are named by their position."""

    def __init__(self, size_letter: str, operands: str, opcode: str) -> None:
        self.size = OPERATION_SIZES[size_letter]
        self.is_default = size_letter == "d"
        self.rex = REX_W if size_letter == "q" else 0
        opcode, _, last_byte = opcode.partition("+")
        opcode, _, digit = opcode.partition("/")
        prefix, _, opcode = opcode.rpartition(".")
        self.prefix = bytes.fromhex("66" + prefix if size_letter == "w" else prefix)
        self.opcode = bytes.fromhex(opcode)
        if size_letter == "b":
            self.opcode = self.opcode[:-1] + bytes([self.opcode[-1] & ~1])
        self.digit = int(digit or 0)
        self.last_byte = bytes.fromhex(last_byte)
        self.patterns: list[tuple[str, int]] = []
        self.reg: int | None = None
        self.rm: int | None = None
        self.in_opcode: int | None = None
        self.values: list[tuple[int, str, int]] = []  # position, pattern, size in bytes
        self.memory_size = 0
        for pattern in operands.split(",") if operands != "-" else []:
            self.add_operand(pattern)

    def add_operand(self, pattern: str) -> None:
        name = pattern.rstrip("0123456789")
        size = int(pattern[len(name) :] or (min(self.size, 32) if name == "i" else self.size))
        position, field = len(self.patterns), FIELDS.get(name)
        self.patterns.append((name, size))
        if field == "reg" or name == "both":
            self.reg = position
        if field == "rm":
            self.rm, self.memory_size = position, size
        elif field == "opcode":
            self.in_opcode = position
        elif field == "value":
            self.values.append((position, name, {"rel": 0, "far": 8}.get(pattern, size // 8)))

    def accepts(self, operands: list[Operand]) -> bool:
        if len(operands) != len(self.patterns):
            return False
        for operand, (name, size) in zip(operands, self.patterns, strict=True):
            if not self.fits(operand, name, size):
                return False
        return True

    def fits(self, operand: Operand, name: str, size: int) -> bool:
        kind = operand.kind
        if kind == GENERAL:
            if name == "cl":
                return operand.shape == "cl"
            is_allowed = name != "acc" or operand.number == 0
            return name in GENERAL_PATTERNS and operand.size == size and is_allowed
        if kind == MEMORY:
            if name == "rel":
                return operand.shape == "label"
            if name in ("si", "di"):
                return operand.shape.endswith(name) and operand.size in (0, size)
            names = ("far",) if operand.shape.startswith("far") else MEMORY_PATTERNS
            return name in names and (operand.size in (0, size) or name == "mem")
        if kind == IMMEDIATE:
            return self.fits_immediate(operand, name, size)
        if kind == VECTOR:
            return name in VECTOR_PATTERNS and (name != "xmm" or operand.number == 0)
        return kind == X87 and (name == "sti" or (name == "st" and operand.number == 0))

    def fits_immediate(self, operand: Operand, name: str, size: int) -> bool:
        value = operand.value
        if not isinstance(value, int):
            return name == "i"
        if name == "s":  # 0xffffffff is -1 to a 32-bit operation
            return -128 <= value < 128 or -128 <= value - (1 << self.size) < 0
        if name == "i":
            is_extended = size == 32 and self.size == 64
            return -(1 << size - 1) <= value < 1 << size - is_extended
        return (name, value) in (("one", 1), ("three", 3))


def _index(rows: Iterable[str]) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for row in rows:
        names, _, form = row.partition(" ")
        for name in names.split("|"):
            table.setdefault(name, []).append(form)
    return table


_integer_table = _index(integer_rows())
_float_table: dict[str, list[str]] = {}
_forms: dict[str, list[Form]] = {}


def _parse(table: dict[str, list[str]], mnemonic: str) -> list[Form]:
    """The forms of a mnemonic, which may end in a size: `addl` is `add` at 32 bits."""
    forms = []
    for name, size in ((mnemonic, None), (mnemonic[:-1], SUFFIXES.get(mnemonic[-1:], -1))):
        for row in table.get(name, []):
            letters, operands, opcode = row.split()
            chosen = [letter for letter in letters if size in (None, OPERATION_SIZES[letter])]
            forms += [Form(letter, operands, opcode) for letter in chosen]
    return forms


def _floats() -> dict[str, list[str]]:
    if not _float_table:
        from .float_opcodes import float_rows

        _float_table.update(_index(float_rows()))
    return _float_table


def forms_of(mnemonic: str) -> list[Form]:
    if mnemonic not in _forms:
        forms = _parse(_integer_table, mnemonic)
        if not forms or mnemonic in ("movq", "movsd", "cmpsd"):  # these three are in both tables
            forms += _parse(_floats(), mnemonic)
        _forms[mnemonic] = forms
    return _forms[mnemonic]


def all_mnemonics() -> list[str]:
    return [*_integer_table, *_floats()]
