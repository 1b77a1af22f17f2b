"""DWARF's tree of entries, and how it is written down (section 7.5 of its standard).

An entry has a tag, attributes and children. Only its values go in .debug_info, after the number
of an abbreviation: a list, shared by all entries of that shape, of what the values are.
"""

from __future__ import annotations

from ..x86.data import string_literal

TAGS = {"compile_unit": 0x11, "subprogram": 0x2E}
ATTRIBUTES = {
    "name": 0x03, "stmt_list": 0x10, "low_pc": 0x11, "high_pc": 0x12, "language": 0x13,
    "producer": 0x25, "decl_file": 0x3A, "decl_line": 0x3B, "external": 0x3F, "ranges": 0x55,
}  # fmt: skip
ADDRESS, STRING, FLAG, UNSIGNED, SECTION_OFFSET = 0x01, 0x08, 0x0C, 0x0F, 0x17

Encoded = tuple[int, list[str]]  # One of the forms above, and the directives for the value.
Value = str | int | Encoded | None


class Entry:
    def __init__(self, tag: str, **attributes: Value) -> None:
        self.tag = tag
        self.attributes = attributes
        self.children: list[Entry] = []

    def add(self, tag: str, **attributes: Value) -> Entry:
        self.children.append(Entry(tag, **attributes))
        return self.children[-1]


def address(label: str) -> Encoded:
    return ADDRESS, [f".quad {label}"]


def offset_of(label: str) -> Encoded:
    return SECTION_OFFSET, [f".long {label}"]


def encode(value: Value) -> Encoded:
    if isinstance(value, str):
        return STRING, [f".string {string_literal(value)}"]
    if isinstance(value, bool):
        return FLAG, [f".byte {value:d}"]
    if isinstance(value, int):
        return UNSIGNED, [f".uleb128 {value}"]
    assert value
    return value


def write_unit(root: Entry) -> list[str]:
    abbreviations: dict[tuple[int, ...], int] = {}
    lines = [".section .debug_info", ".Lunit:", ".long .Lunit.end-.Lunit-4"]
    lines += [".short 4", ".long .Labbreviations", ".byte 8"]  # The version; an address's size.

    def write(entry: Entry) -> None:
        shape, values = [TAGS[entry.tag], int(bool(entry.children))], []
        for name, value in entry.attributes.items():
            if value is not None:
                form, directives = encode(value)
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
