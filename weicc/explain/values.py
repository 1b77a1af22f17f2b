"""Cells, which are the pieces that a variable is shown in, and how bytes read as values."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

WORD = 8
MOST_CELLS = 32  # for one variable
LONGEST_TEXT = 40
LOWEST_CODE = 0x40_0000  # A smaller number is hardly an address, so it reads best in decimal.
PACKED = re.compile(r"p.*|movdq.|(?!mova|xor|and).*p[sd]")  # instructions on several values
ESCAPES = {ord("\n"): r"\n", ord("\t"): r"\t", ord("\\"): r"\\", 0: r"\0"}
VA_LIST_PARTS = [  # To the compiler's front end it has no members.
    ("next integer", 0, 4, "unsigned"),
    ("next vector", 4, 4, "unsigned"),
    ("next on stack", 8, WORD, "word"),
    ("save area", 16, WORD, "word"),
]


@dataclass(frozen=True, eq=False)
class Cell:
    """`kind` is signed, unsigned, char, float, pointer, string (a pointer to one), text (an array
    of char), word (of no known type), return (an address to return to) or gap (not shown)."""

    name: str
    offset: int
    size: int
    kind: str
    bits: tuple[int, int] | None = None  # a bit-field's first bit, and its width
    target_size: int = 0  # of what a pointer points to

    @property
    def shown_size(self) -> int:
        return 0 if self.kind == "gap" else min(self.size, LONGEST_TEXT)


def cells_of(name: str, type: Any, offset: int) -> list[Cell]:
    cells = list(islice(leaves(name, type, offset), MOST_CELLS + 1))
    if len(cells) > MOST_CELLS:
        start = cells[-1].offset
        cells[-1] = Cell(f"more of {name}", start, offset + type.size - start, "gap")
    return cells


def leaves(name: str, type: Any, offset: int) -> Iterator[Cell]:
    if not type.size:
        return
    if hasattr(type, "element") and type.element.name == "char":
        yield Cell(name, offset, type.size, "text")
    elif hasattr(type, "element"):
        for index, start in enumerate(range(offset, offset + type.size, type.element.size)):
            yield from leaves(f"{name}[{index}]", type.element, start)
    elif type.name == "struct __va_list_tag":
        for part, start, size, kind in VA_LIST_PARTS:
            yield Cell(part, offset + start, size, kind)
    elif getattr(type, "fields", None):
        for field in type.fields:
            inner, start = f"{name}.{field.name}" if field.name else name, offset + field.offset
            if (width := getattr(field, "width", None)) is None:
                yield from leaves(inner, field.type, start)
            elif field.name:
                size = (field.bit + width + 7) // 8
                yield Cell(inner, start, size, kind_of(field.type), (field.bit, width))
    else:
        yield scalar_cell(name, type, offset)


def scalar_cell(name: str, type: Any, offset: int) -> Cell:
    target_size = type.target.size if hasattr(type, "target") else 0
    return Cell(name, offset, type.size, kind_of(type), target_size=target_size)


def part_at(name: str, type: Any, offset: int, size: int) -> str:
    """The name of the part of a variable that starts `offset` bytes in and has this size."""
    if not offset and type.size <= size:
        return name
    if hasattr(type, "element") and type.element.size:
        index, offset = divmod(offset, type.element.size)
        return part_at(f"{name}[{index}]", type.element, offset, size)
    for field in getattr(type, "fields", []):
        if 0 <= offset - field.offset < field.type.size:
            inner = f"{name}.{field.name}" if field.name else name
            return part_at(inner, field.type, offset - field.offset, size)
    return "" if offset else name


def kind_of(type: Any) -> str:
    if hasattr(type, "target"):
        return "string" if type.target.name == "char" else "pointer"
    if type.name.endswith("char"):
        return "unsigned" if type.name.startswith("unsigned") else "char"
    return kind_of_scalar(getattr(type, "scalar", None))


def kind_of_scalar(scalar: Any) -> str:
    """The first steps have no scalars, since everything in them is an int."""
    kinds = {"i": "signed", "u": "unsigned", "f": "float"}
    return kinds.get(scalar.name[0], "gap") if scalar else "signed"


def show(cell: Cell, data: bytes) -> str:
    """The value, as far as the bytes alone can tell."""
    if cell.kind == "gap":
        return f"{cell.size:,} bytes"
    if cell.kind == "text":
        return quoted(data)
    if cell.kind == "float":
        return show_float(data)
    first, width = cell.bits or (0, 8 * len(data))
    number = int.from_bytes(data, "little") >> first & (1 << width) - 1
    if cell.kind in ("signed", "char"):
        number = signed(number, width)
    if cell.kind == "char" and 0 < number < 127 and (number >= 32 or number in ESCAPES):
        return f"{number} '{ESCAPES.get(number, chr(number))}'"
    if cell.kind in ("pointer", "string", "return"):
        return hex(number) if number else "NULL"
    return show_word(number) if cell.kind == "word" else str(number)


def signed(number: int, bits: int) -> int:
    return number - (number >> bits - 1 << bits)


def show_word(number: int) -> str:
    """Sixty-four bits that may be a long, an address, or an int in the lower half."""
    if abs(signed(number, 64)) < LOWEST_CODE:
        return str(signed(number, 64))
    return f"{number:#x} ({signed(number, 32)})" if number < 1 << 32 else hex(number)


def show_float(data: bytes) -> str:
    if len(data) == 4:
        return f"{struct.unpack('<f', data)[0]:.7g}"
    if len(data) > 8:  # A long double, cut down to a double.
        significand, top = struct.unpack_from("<QH", data)
        exponent = (top & 0x7FFF) - 16383 + 1023
        if exponent >= 0x7FF and top & 0x7FFF != 0x7FFF:
            return "beyond a double"
        bits = min(exponent, 0x7FF) << 52 | significand >> 11 & (1 << 52) - 1 if exponent > 0 else 0
        data = (top >> 15 << 63 | bits).to_bytes(8, "little")
    return f"{struct.unpack('<d', data)[0]:.15g}"


def show_vector(number: int, instruction: str) -> str:
    """Only the instruction that wrote an xmm register says what is in it."""
    data, mnemonic = number.to_bytes(16, "little"), "".join(instruction.lower().split()[:1])
    if PACKED.fullmatch(mnemonic):
        return hex(number) if number else "0"
    is_float = mnemonic.endswith("ss") or not mnemonic.endswith("sd") and not any(data[4:8])
    return show_float(data[: 4 if is_float else 8])


def quoted(data: bytes) -> str:
    text, end, _ = data.partition(b"\0")
    shown = "".join(ESCAPES.get(b, chr(b) if 32 <= b < 127 else f"\\x{b:02x}") for b in text)
    return f'"{shown}"' + "…" * (not end)
