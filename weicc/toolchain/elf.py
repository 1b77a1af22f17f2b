"""Object files on disk: ELF relocatable files, which GNU ld and gcc read and write too."""

from __future__ import annotations

import struct

from . import objects
from .elf_writer import IDENTITY, RELOCATABLE, RELOCATION, SPECIAL_SECTIONS, SYMBOL, ElfWriter
from .errors import ToolchainError
from .objects import LOCAL, ObjectFile, Section, Symbol, decode_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COMDAT = 1
COMPRESSED = 0x800
SECTION_KINDS = {
    "SHT_PROGBITS": objects.PROGBITS,
    "SHT_NOBITS": objects.NOBITS,
    "SHT_NOTE": objects.NOTE,
    "SHT_INIT_ARRAY": objects.INIT_ARRAY,
    "SHT_FINI_ARRAY": objects.FINI_ARRAY,
    "SHT_PREINIT_ARRAY": objects.PREINIT_ARRAY,
    "SHT_AMD64_UNWIND": objects.UNWIND,
}


def write_object(file: ObjectFile) -> bytes:
    # ELF wants a group before its members, and the local symbols before the others.
    groups: dict[str, list[int]] = {}
    for number, section in enumerate(file.sections):
        if section.group:
            groups.setdefault(section.group, []).append(number)
    symbols, named = _symbols_for_elf(file, groups)
    order = sorted(range(len(symbols)), key=lambda number: symbols[number].binding != LOCAL)
    renumbered = {old: new for new, old in enumerate(order, 1)}
    first_section = 1 + len(groups)
    relocated = [number for number, section in enumerate(file.sections) if section.relocations]
    tables = {n: first_section + len(file.sections) + i for i, n in enumerate(relocated)}
    symbol_table = first_section + len(file.sections) + len(relocated)

    writer = ElfWriter()
    for name, numbers in groups.items():
        members = [first_section + n for n in numbers] + [tables[n] for n in numbers if n in tables]
        data = struct.pack(f"<{1 + len(members)}I", COMDAT, *members)
        group = Section(".group", objects.GROUP, 0, 4, 4, data=data)
        writer.add_section(group, link=symbol_table, info=renumbered[named[name]])
    for section in file.sections:
        writer.add_section(section)
    for number in relocated:
        table = _relocation_table(file.sections[number], renumbered)
        writer.add_section(table, link=symbol_table, info=first_section + number)
    writer.add_symbols([symbols[number] for number in order])
    return writer.finish(RELOCATABLE)


def _symbols_for_elf(
    file: ObjectFile, groups: dict[str, list[int]]
) -> tuple[list[Symbol], dict[str, int]]:
    """Copies of the symbols that allow for the groups, and the position of each name."""
    symbols = [Symbol(**vars(symbol)) for symbol in file.symbols]
    names = {symbol.name for symbol in symbols}
    symbols += [Symbol(name, members[0]) for name, members in groups.items() if name not in names]
    for symbol in symbols:
        if symbol.section >= 0:
            symbol.section += len(groups)
    return symbols, {symbol.name: number for number, symbol in enumerate(symbols)}


def _relocation_table(section: Section, renumbered: dict[int, int]) -> Section:
    data = b"".join(
        RELOCATION.pack(offset, kind, renumbered[symbol], addend)
        for offset, kind, symbol, addend in section.relocations
    )
    flags = objects.INFO_LINK | section.flags & objects.IN_GROUP
    return Section(".rela" + section.name, objects.RELA, flags, 8, RELOCATION.size, data=data)


def read_object(data: bytes, name: str) -> ObjectFile:
    if not data.startswith(b"\x7fELF"):
        raise ToolchainError(f"{name}: error: this is not an ELF object file")
    try:
        return _Reader(data, name).object_file()
    except (ToolchainError, ImportError):
        raise
    except Exception as error:  # pyelftools meets damage with exceptions of every kind
        raise ToolchainError(f"{name}: error: this object file is damaged ({error})") from None


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


class _Reader:
    """pyelftools finds the sections. Their long tables of plain numbers are unpacked directly."""

    def __init__(self, data: bytes, name: str) -> None:
        from io import BytesIO

        from elftools.elf.elffile import ELFFile

        self.data, self.name = data, name
        elf: Any = ELFFile(BytesIO(data))
        if not data.startswith(IDENTITY) or elf["e_machine"] != "EM_X86_64":
            raise self.refusal("this object file is not for x86-64")
        if elf["e_type"] != "ET_REL":
            raise self.refusal("this is a program or a shared library, not an object file")
        _require(elf.num_sections() * 64 <= len(data) and elf["e_shentsize"] == 64, "too short")
        self.headers: list[Any] = list(elf.iter_sections())
        self.sections: dict[int, Section] = {}  # by their number in the file
        self.symbols: list[Symbol] = []

    def refusal(self, message: str) -> ToolchainError:
        return ToolchainError(f"{self.name}: error: {message}")

    def contents(self, header: Any) -> bytes:
        _require(header["sh_offset"] + header["sh_size"] <= len(self.data), "it is cut short")
        return bytes(header.data())

    def of_kind(self, kind: str) -> list[Any]:
        return [header for header in self.headers if header["sh_type"] == kind]

    def object_file(self) -> ObjectFile:
        for number, header in enumerate(self.headers):
            if header["sh_type"] in SECTION_KINDS:
                self.sections[number] = self.section(header)
        for header in self.of_kind("SHT_SYMTAB")[:1]:
            self.read_symbols(header)
        if any(symbol.name == "__gnu_lto_slim" for symbol in self.symbols):
            raise self.refusal("this file holds no machine code; compile it without -flto")
        for header in self.of_kind("SHT_RELA"):
            self.read_relocations(header)
        for header in self.of_kind("SHT_GROUP"):
            self.read_group(header)
        return ObjectFile(self.name, list(self.sections.values()), self.symbols)

    def section(self, header: Any) -> Section:
        kind, flags = SECTION_KINDS[header["sh_type"]], header["sh_flags"] & ~COMPRESSED
        alignment = header.data_alignment or 1
        _require(alignment.bit_count() == 1 and alignment <= objects.MAX_ALIGNMENT, "bad alignment")
        _require(header.data_size < objects.MAX_ADDRESS, "a section is too large")
        data = b"" if kind == objects.NOBITS else self.contents(header)
        entry_size = header["sh_entsize"]
        return Section(header.name, kind, flags, alignment, entry_size, "", header.data_size, data)

    def read_symbols(self, header: Any) -> None:
        names = self.contents(self.headers[header["sh_link"]])
        places = {number: place for place, number in SPECIAL_SECTIONS.items()}
        places |= {number: place for place, number in enumerate(self.sections)}
        for start, info, other, number, value, size in SYMBOL.iter_unpack(self.contents(header)):
            name = decode_text(names[start : names.index(0, start)])
            binding = min(info >> 4, objects.WEAK)  # GNU's "unique" binding behaves as weak does
            _require(number in places or number < len(self.headers), "a symbol has no section")
            place = places.get(number, objects.ABSOLUTE)
            if place == objects.COMMON:
                _require(value.bit_count() == 1 and value <= objects.MAX_ALIGNMENT, "bad alignment")
                _require(binding != LOCAL, "a common symbol is local")
            self.symbols.append(Symbol(name, place, value, size, binding, info & 15, other & 3))

    def read_relocations(self, header: Any) -> None:
        section = self.sections.get(header["sh_info"])
        for relocation in RELOCATION.iter_unpack(self.contents(header)):
            offset, kind, symbol, _ = relocation
            if section and kind != objects.R_NONE:
                end = offset + objects.FIELD_SIZES.get(kind, 0)
                _require(end <= len(section.data) and symbol < len(self.symbols), "bad relocation")
                section.relocations.append(relocation)

    def read_group(self, header: Any) -> None:
        flags, *members = (word for (word,) in struct.iter_unpack("<I", self.contents(header)))
        symbol = self.symbols[header["sh_info"]]
        name = symbol.name or list(self.sections.values())[symbol.section].name
        for section in filter(None, map(self.sections.get, members)):
            if flags & COMDAT:
                section.group = name
            else:
                section.flags &= ~objects.IN_GROUP
