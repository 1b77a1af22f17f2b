"""DWARF's tree of entries, and how it is written down (section 7.5 of its standard).

An entry has a tag, attributes and children. Only its values go in .debug_info, after the number
of an abbreviation: a list, shared by all entries of that shape, of what the values are.
"""

from __future__ import annotations

from ..x86.data import string_literal

TAGS = {"compile_unit": 0x11, "subprogram": 0x2E}
TAGS |= {
    "array_type": 0x01, "enumeration_type": 0x04, "formal_parameter": 0x05, "lexical_block": 0x0B,
    "member": 0x0D, "pointer_type": 0x0F, "structure_type": 0x13, "subroutine_type": 0x15,
    "typedef": 0x16, "union_type": 0x17, "unspecified_parameters": 0x18,
    "inlined_subroutine": 0x1D, "subrange_type": 0x21, "base_type": 0x24, "const_type": 0x26,
    "enumerator": 0x28, "variable": 0x34, "volatile_type": 0x35,
}  # fmt: skip
ATTRIBUTES = {
    "name": 0x03, "stmt_list": 0x10, "low_pc": 0x11, "high_pc": 0x12, "language": 0x13,
    "producer": 0x25, "decl_file": 0x3A, "decl_line": 0x3B, "external": 0x3F, "ranges": 0x55,
    "location": 0x02, "byte_size": 0x0B, "bit_size": 0x0D, "const_value": 0x1C, "prototyped": 0x27,
    "count": 0x37, "data_member_location": 0x38, "declaration": 0x3C, "encoding": 0x3E,
    "frame_base": 0x40, "type": 0x49, "call_file": 0x58, "call_line": 0x59, "data_bit_offset": 0x6B,
}  # fmt: skip
ADDRESS, STRING, FLAG, UNSIGNED, SECTION_OFFSET = 0x01, 0x08, 0x0C, 0x0F, 0x17
SIGNED, REFERENCE, PROGRAM = 0x0D, 0x13, 0x18

Encoded = tuple[int, list[str]]  # One of the forms above, and the directives for the value.


class Entry:
    def __init__(self, tag: str, **attributes: Value) -> None:
        self.tag = tag
        self.attributes = attributes
        self.children: list[Entry] = []

    def add(self, tag: str, **attributes: Value) -> Entry:
        self.children.append(Entry(tag, **attributes))
        return self.children[-1]


Value = str | int | Entry | Encoded | None


def address(label: str) -> Encoded:
    return ADDRESS, [f".quad {label}"]


def offset_of(label: str) -> Encoded:
    return SECTION_OFFSET, [f".long {label}"]


def encode(value: Value, numbers: dict[Entry, int]) -> Encoded:
    if isinstance(value, Entry):
        return REFERENCE, [f".long .Lentry.{numbers.setdefault(value, len(numbers))}-.Lunit"]
    if isinstance(value, str):
        return STRING, [f".string {string_literal(value)}"]
    if isinstance(value, bool):
        return FLAG, [f".byte {value:d}"]
    if isinstance(value, int):
        return (UNSIGNED, [f".uleb128 {value}"]) if value >= 0 else (SIGNED, [f".sleb128 {value}"])
    assert value
    return value


def write_unit(root: Entry) -> list[str]:
    abbreviations: dict[tuple[int, ...], int] = {}
    numbers: dict[Entry, int] = {}
    lines = [".section .debug_info", ".Lunit:", ".long .Lunit.end-.Lunit-4"]
    lines += [".short 4", ".long .Labbreviations", ".byte 8"]  # The version; an address's size.

    def write(entry: Entry) -> None:
        if entry.tag.endswith(("type", "typedef")):  # Other entries may point to these.
            lines.append(f".Lentry.{numbers.setdefault(entry, len(numbers))}:")
        shape, values = [TAGS[entry.tag], int(bool(entry.children))], []
        for name, value in entry.attributes.items():
            if value is not None:
                form, directives = encode(value, numbers)
                shape += [ATTRIBUTES[name], form]
                values += directives
        number = abbreviations.setdefault(tuple(shape), len(abbreviations) + 1)
        lines.extend([f".uleb128 {number}  # {entry.tag}", *values])
        for child in entry.children:
            write(child)
        lines.extend([".byte 0"] * bool(entry.children))

    write(root)
    lines += [".Lunit.end:", "", ".section .debug_abbrev", ".Labbreviations:"]
    for shape, number in abbreviations.items():
        lines.append(f".uleb128 {', '.join(map(str, [number, *shape]))}, 0, 0")
    return [*lines, ".byte 0"]
