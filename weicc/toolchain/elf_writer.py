"""The parts of the ELF format that object files and executables share.

file header   program headers   contents of the sections   section headers
"""

from __future__ import annotations

import struct

from . import objects
from .objects import LOCAL, Section, Symbol, encode_text

RELOCATABLE, EXECUTABLE = 1, 2
X86_64 = 62
IDENTITY = b"\x7fELF\2\1\1"  # 64-bit, little-endian, version 1
FILE_HEADER = struct.Struct("<16sHHIQQQIHHHHHH")
PROGRAM_HEADER = struct.Struct("<IIQQQQQQ")
SECTION_HEADER = struct.Struct("<IIQQQQIIQQ")
SYMBOL = struct.Struct("<IBBHQQ")
RELOCATION = struct.Struct("<QIIq")  # offset, kind, symbol, addend
SPECIAL_SECTIONS = {objects.UNDEFINED: 0, objects.ABSOLUTE: 0xFFF1, objects.COMMON: 0xFFF2}


class StringTable:
    def __init__(self) -> None:
        self.data = bytearray(1)

    def add(self, name: str) -> int:
        offset = len(self.data) if name else 0
        if name:
            self.data += encode_text(name) + b"\0"
        return offset


class ElfWriter:
    """Section n of the model is section n + 1 of the file, as ELF keeps number 0 for "none"."""

    def __init__(self, segment_count: int = 0) -> None:
        self.contents = bytearray(FILE_HEADER.size + segment_count * PROGRAM_HEADER.size)
        self.headers = [bytes(SECTION_HEADER.size)]
        self.names = StringTable()

    def add_section(
        self,
        section: Section,
        address: int = 0,
        offset: int | None = None,
        link: int = 0,
        info: int = 0,
    ) -> None:
        if offset is None:
            offset = len(self.contents) + -len(self.contents) % min(section.alignment, 64)
        if section.kind != objects.NOBITS:
            self.contents += bytes(offset - len(self.contents))
            self.contents += section.data
        name = self.names.add(section.name)
        place = (address, offset, section.size or len(section.data))
        details = (link, info, section.alignment, section.entry_size)
        self.headers.append(
            SECTION_HEADER.pack(name, section.kind, section.flags, *place, *details)
        )

    def add_symbols(self, symbols: list[Symbol]) -> None:
        """Add .symtab and .strtab. The local symbols must come first."""
        names = StringTable()
        entries = [
            SYMBOL.pack(
                names.add(symbol.name),
                symbol.binding << 4 | symbol.kind,
                symbol.visibility,
                SPECIAL_SECTIONS.get(symbol.section, symbol.section + 1),
                symbol.value,
                symbol.size,
            )
            for symbol in [Symbol(""), *symbols]
        ]
        table = Section(".symtab", objects.SYMTAB, 0, 8, SYMBOL.size, data=b"".join(entries))
        first_global = 1 + sum(symbol.binding == LOCAL for symbol in symbols)
        self.add_section(table, link=len(self.headers) + 1, info=first_global)
        self.add_section(Section(".strtab", objects.STRTAB, 0, data=bytes(names.data)))

    def finish(self, kind: int, entry: int = 0, segments: list[bytes] | None = None) -> bytes:
        segments = segments or []
        names = bytes(self.names.data) + b".shstrtab\0"  # the table holds its own name too
        self.add_section(Section(".shstrtab", objects.STRTAB, 0, data=names))
        self.contents += bytes(-len(self.contents) % 8)
        offsets = (FILE_HEADER.size if segments else 0, len(self.contents))
        programs = (PROGRAM_HEADER.size if segments else 0, len(segments))
        sections = (SECTION_HEADER.size, len(self.headers), len(self.headers) - 1)
        start = FILE_HEADER.pack(
            IDENTITY, kind, X86_64, 1, entry, *offsets, 0, FILE_HEADER.size, *programs, *sections
        ) + b"".join(segments)
        self.contents[: len(start)] = start
        return b"".join([self.contents, *self.headers])
