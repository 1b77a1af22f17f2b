"""An object file in memory: what the assembler makes and the linker joins.

The model and its numbers are ELF's. A symbol names its section by position in
`ObjectFile.sections`, and a relocation names its symbol by position in `ObjectFile.symbols`.
"""

from __future__ import annotations

import marshal

from .errors import ToolchainError

# Kinds of section.
PROGBITS, SYMTAB, STRTAB, RELA, NOTE, NOBITS = 1, 2, 3, 4, 7, 8
INIT_ARRAY, FINI_ARRAY, PREINIT_ARRAY, GROUP, UNWIND = 14, 15, 16, 17, 0x70000001

# Flags of a section.
WRITE, ALLOC, EXECUTE, MERGE, STRINGS, INFO_LINK = 0x1, 0x2, 0x4, 0x10, 0x20, 0x40
IN_GROUP, THREAD_LOCAL, RETAIN, EXCLUDE = 0x200, 0x400, 0x200000, 0x80000000

# A symbol's binding, its kind, and the places it can be other than in a section.
LOCAL, GLOBAL, WEAK = 0, 1, 2
NO_TYPE, OBJECT, FUNCTION, SECTION, FILE, TLS, INDIRECT_FUNCTION = 0, 1, 2, 3, 4, 6, 10
UNDEFINED, ABSOLUTE, COMMON = -1, -2, -3

# Kinds of relocation, from the x86-64 psABI, where each name begins with R_X86_64_.
R_NONE, R_64, R_PC32, R_PLT32, R_GOTPCREL, R_32, R_32S = 0, 1, 2, 4, 9, 10, 11
R_16, R_PC16, R_8, R_PC8, R_DTPOFF64, R_TPOFF64 = 12, 13, 14, 15, 17, 18
R_TLSGD, R_TLSLD, R_DTPOFF32, R_GOTTPOFF, R_TPOFF32, R_PC64 = 19, 20, 21, 22, 23, 24
R_GOTPCRELX, R_REX_GOTPCRELX = 41, 42

FIELD_SIZES = {
    **dict.fromkeys((R_8, R_PC8), 1),
    **dict.fromkeys((R_16, R_PC16), 2),
    **dict.fromkeys((R_32, R_32S, R_PC32, R_PLT32, R_GOTPCREL, R_GOTPCRELX, R_REX_GOTPCRELX), 4),
    **dict.fromkeys((R_TLSGD, R_TLSLD, R_DTPOFF32, R_GOTTPOFF, R_TPOFF32), 4),
    **dict.fromkeys((R_64, R_PC64, R_DTPOFF64, R_TPOFF64), 8),
}
ABSOLUTE_RELOCATIONS = {1: R_8, 2: R_16, 4: R_32, 8: R_64}  # by the size of the field

MAX_CONTENTS = 1 << 29  # bytes that a file may hold
MAX_ADDRESS = 1 << 31  # code reaches its data with signed 32-bit offsets
MAX_ALIGNMENT = 1 << 28
MAX_SECTIONS = 32_000  # ELF numbers sections in 16 bits, and each may bring its relocations

Relocation = tuple[int, int, int, int]  # offset, kind, symbol, addend


def encode_text(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def decode_text(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


class Section:
    """A run of code or data. A NOBITS section, such as .bss, has a size but no data."""

    def __init__(
        self,
        name: str,
        kind: int,
        flags: int,
        alignment: int = 1,
        entry_size: int = 0,
        group: str = "",
        size: int = 0,
        data: bytes = b"",
        relocations: list[Relocation] | None = None,
    ) -> None:
        self.name = name
        self.kind = kind
        self.flags = flags
        self.alignment = alignment
        self.entry_size = entry_size
        self.group = group  # of all the COMDAT groups with one name, the linker keeps the first
        self.size = size
        self.data = data
        self.relocations = relocations or []


class Symbol:
    """A name for an offset in a section. The value of a COMMON symbol is its alignment."""

    def __init__(
        self,
        name: str,
        section: int = UNDEFINED,
        value: int = 0,
        size: int = 0,
        binding: int = LOCAL,
        kind: int = NO_TYPE,
        visibility: int = 0,
    ) -> None:
        self.name = name
        self.section = section
        self.value = value
        self.size = size
        self.binding = binding
        self.kind = kind
        self.visibility = visibility


class ObjectFile:
    def __init__(self, name: str, sections: list[Section], symbols: list[Symbol]) -> None:
        self.name = name
        self.sections = sections
        self.symbols = symbols

    def defined_names(self) -> list[str]:
        """The names that this file offers to others."""
        return [s.name for s in self.symbols if s.binding != LOCAL and s.section != UNDEFINED]

    def to_cache(self) -> bytes:
        """A private form that is much quicker to load than ELF."""
        sections = [tuple(vars(section).values()) for section in self.sections]
        symbols = [tuple(vars(symbol).values()) for symbol in self.symbols]
        return marshal.dumps((self.name, sections, symbols), 2)  # later versions vary run to run

    @staticmethod
    def from_cache(data: bytes) -> ObjectFile:
        try:
            name, sections, symbols = marshal.loads(data)
            return ObjectFile(name, [Section(*s) for s in sections], [Symbol(*s) for s in symbols])
        except (EOFError, ValueError, TypeError):
            raise ToolchainError("error: a cached object file is damaged") from None
