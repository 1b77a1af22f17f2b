"""The static linker: object files and libraries to an executable for x86-64 Linux.

It gathers the files (symbol_table.py), gives their sections addresses (image.py), and then fills in
each relocation. The global offset table (GOT) is an array of addresses, for code that was compiled
not knowing whether a symbol would be in a shared library.
"""

from __future__ import annotations

import struct

from . import objects as elf
from .elf_writer import EXECUTABLE, ElfWriter
from .errors import ToolchainError
from .image import CODE, DEBUG, MAX_SEGMENTS, Image, Output, round_up
from .objects import FIELD_SIZES, LOCAL, ObjectFile, Section, Symbol
from .symbol_table import ENTRY, Input, SymbolTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .symbol_table import Library

    Slot = tuple[Input | None, int | str, bool]  # a local or a global symbol; whether it is TLS

THROUGH_GOT = {elf.R_GOTPCREL, elf.R_GOTPCRELX, elf.R_REX_GOTPCRELX, elf.R_GOTTPOFF}
RELATIVE = {elf.R_PC32, elf.R_PLT32, elf.R_PC8, elf.R_PC16, elf.R_PC64}
SIGNED = {1: "<b", 2: "<h", 4: "<i", 8: "<q"}
FIELDS = {kind: struct.Struct(SIGNED[size]) for kind, size in FIELD_SIZES.items()}
FIELDS[elf.R_32] = struct.Struct("<I")

# Position-independent code calls __tls_get_addr to find a thread's variable. In a static program
# the variable is at a fixed distance from fs, so the call is overwritten with these.
LOAD_THREAD_POINTER = bytes.fromhex("64 48 8b 04 25 00000000")  # mov rax, fs:0
ADD_DISTANCE = bytes.fromhex("48 8d 80")  # lea rax, [rax+...]


def link(objects: Sequence[ObjectFile], libraries: Sequence[Library] = ()) -> bytes:
    table = SymbolTable(libraries)
    table.gather(objects)
    return Linker(table).executable()


class Linker:
    def __init__(self, table: SymbolTable) -> None:
        self.table = table
        self.slots = self.find_slots()
        self.got = bytearray(8 * len(self.slots))
        self.own = self.make_own_input()
        self.image = Image(table.inputs)
        self.addresses: dict[str, int | None] = dict(self.image.provided_symbols())
        for name, (owner, symbol) in table.definitions.items():
            self.addresses[name] = _address_in(owner, symbol)
        self.values = {owner: self.symbol_values(owner) for owner in table.inputs}
        self.missing: dict[str, list[tuple[Input, int, int]]] = {}  # name: section, offset of uses

    def find_slots(self) -> dict[Slot, int]:
        slots: dict[Slot, int] = {}
        for owner in self.table.inputs:
            for section in owner.file.sections:
                for _, kind, number, _ in section.relocations:
                    if kind in THROUGH_GOT:
                        slots.setdefault(_slot(owner, number, kind), 8 * len(slots))
        return slots

    def make_own_input(self) -> Input:
        """What the linker itself adds: the GOT, and room for the common symbols."""
        got = Section(".got", elf.PROGBITS, elf.ALLOC, 8, size=8 * len(self.slots))
        bss = Section(".bss", elf.NOBITS, elf.ALLOC | elf.WRITE)
        own = Input(ObjectFile("the linker", [got, bss], []))
        for name, (_, common) in self.table.definitions.items():
            if common.section == elf.COMMON:
                offset = round_up(bss.size, common.value)
                bss.size, bss.alignment = offset + common.size, max(bss.alignment, common.value)
                symbol = Symbol(name, 1, offset, common.size, elf.GLOBAL, elf.OBJECT)
                self.table.definitions[name] = (own, symbol)
        self.table.inputs.append(own)
        return own

    def symbol_values(self, owner: Input) -> list[int | None]:
        """The address of each of a file's symbols, or None where there is none."""
        return [
            _address_in(owner, symbol)
            if symbol.binding == LOCAL
            else self.addresses.get(symbol.name, 0 if symbol.binding == elf.WEAK else None)
            for symbol in owner.file.symbols
        ]

    def executable(self) -> bytes:
        self.refuse_indirect_functions()
        contents = [self.contents(output) for output in self.image.outputs]
        entry = self.addresses.get(ENTRY)
        if self.missing or entry is None:
            from .undefined import explain_undefined

            raise ToolchainError(explain_undefined(self.missing, self.table))
        writer = ElfWriter(MAX_SEGMENTS)
        for output, data in zip(self.image.outputs, contents, strict=True):
            if self.own.outputs[0] == len(writer.headers) - 1:
                start = self.own.addresses[0] - output.address
                data[start : start + len(self.got)] = self.got
            output.section.data = bytes(data)
            offset = None if output.rank == DEBUG else output.offset
            writer.add_section(output.section, output.address, offset)
        writer.add_symbols(self.symbols())
        return writer.finish(EXECUTABLE, entry, self.image.segments)

    def refuse_indirect_functions(self) -> None:
        for owner in self.table.inputs:
            for symbol in owner.file.symbols:
                if symbol.kind == elf.INDIRECT_FUNCTION:
                    message = (
                        f"'{symbol.name}' is an indirect function (ifunc), which is not supported"
                    )
                    raise ToolchainError(f"{owner.file.name}: error: {message}")

    def contents(self, output: Output) -> bytearray:
        if output.section.kind == elf.NOBITS:
            return bytearray()
        if output.section.size > 2 * elf.MAX_CONTENTS:
            raise ToolchainError(f"error: the section {output.section.name} is too large")
        # The pieces of .init run one into the next, so gaps in code are filled with nops.
        data = bytearray(b"\x90" if output.rank == CODE else b"\0") * output.section.size
        for owner, index, section in output.parts:
            start = owner.addresses[index] - output.address
            data[start : start + len(section.data)] = section.data
            if section.relocations:
                self.relocate(owner, index, memoryview(data)[start : start + section.size])
        return data

    def relocate(self, owner: Input, index: int, data: memoryview) -> None:
        section, values, base = (
            owner.file.sections[index],
            self.values[owner],
            owner.addresses[index],
        )
        overwritten = 0
        for offset, kind, number, addend in section.relocations:
            if offset < overwritten:
                continue
            value = values[number]
            if value is None:
                self.note_missing(owner, index, offset, number)
                continue
            try:
                if kind in RELATIVE:
                    FIELDS[kind].pack_into(data, offset, value + addend - base - offset)
                elif kind in (elf.R_TLSGD, elf.R_TLSLD):
                    overwritten = self.overwrite_tls_call(data, offset, kind, value)
                else:
                    value = self.other_value(owner, section, kind, number, value) + addend
                    _store(
                        data, offset, kind, value - base - offset if kind in THROUGH_GOT else value
                    )
            except (struct.error, ValueError, IndexError):
                name = owner.file.symbols[number].name or "a label"
                place = f"{section.name}+{offset:#x}"
                message = f"the address of '{name}' does not fit the instruction or data at {place}"
                raise ToolchainError(f"{owner.file.name}: error: {message}") from None

    def other_value(
        self, owner: Input, section: Section, kind: int, number: int, value: int
    ) -> int:
        if kind not in FIELDS:
            message = f"relocation type {kind} is not supported; compile for the small code model"
            raise ToolchainError(f"{owner.file.name}: error: {message}")
        if kind in (elf.R_DTPOFF32, elf.R_DTPOFF64) and not section.flags & elf.ALLOC:
            return value - self.image.tls_start
        if kind in (elf.R_TPOFF32, elf.R_TPOFF64, elf.R_DTPOFF32, elf.R_DTPOFF64, elf.R_GOTTPOFF):
            value -= self.image.thread_pointer
        if kind in THROUGH_GOT:
            slot = self.slots[_slot(owner, number, kind)]
            _store(memoryview(self.got), slot, elf.R_64, value)
            return self.own.addresses[0] + slot
        return value

    def overwrite_tls_call(self, data: memoryview, offset: int, kind: int, address: int) -> int:
        """Returns where the new code ends."""
        if kind == elf.R_TLSGD:
            start, expected = offset - 4, b"\x66\x48\x8d\x3d"
            distance = struct.pack("<i", address - self.image.thread_pointer)
            code = LOAD_THREAD_POINTER + ADD_DISTANCE + distance
        else:
            start, expected = offset - 3, b"\x48\x8d\x3d"
            code = b"\x66" * (3 if data[offset + 4] == 0xE8 else 4) + LOAD_THREAD_POINTER
        if data[start:offset] != expected:
            raise ValueError
        data[start : start + len(code)] = code
        return start + len(code)

    def note_missing(self, owner: Input, index: int, offset: int, number: int) -> None:
        sections, home, symbol = owner.file.sections, owner, owner.file.symbols[number]
        if symbol.binding != LOCAL and symbol.name in self.table.definitions:
            home, symbol = self.table.definitions[symbol.name]
        if symbol.section == elf.UNDEFINED:
            self.missing.setdefault(symbol.name, []).append((owner, index, offset))
        elif sections[index].flags & elf.ALLOC and sections[index].name != ".eh_frame":
            name = home.file.sections[symbol.section].name
            message = f"the section '{name}' is used, but is not loaded with the program"
            hint = f'give it flags, as in .section {name}, "a"'
            raise ToolchainError(f"{home.file.name}: error: {message}; {hint}")

    def symbols(self) -> list[Symbol]:
        chosen = [
            (owner, symbol)
            for owner in self.table.inputs
            for symbol in owner.file.symbols
            if symbol.binding == LOCAL and symbol.name and not symbol.name.startswith(".L")
        ]
        symbols = []
        for owner, symbol in [*chosen, *self.table.definitions.values()]:
            if (address := _address_in(owner, symbol)) is not None:
                value = address - self.image.tls_start if symbol.kind == elf.TLS else address
                section = owner.outputs.get(symbol.section, elf.ABSOLUTE)
                details = (symbol.size, symbol.binding, symbol.kind, symbol.visibility)
                symbols.append(Symbol(symbol.name, section, value % 2**64, *details))
        return symbols


def _address_in(owner: Input, symbol: Symbol) -> int | None:
    if symbol.section in owner.addresses:
        return owner.addresses[symbol.section] + symbol.value
    is_null = symbol.section == elf.UNDEFINED and not symbol.name
    return symbol.value if symbol.section == elf.ABSOLUTE or is_null else None


def _slot(owner: Input, number: int, kind: int) -> Slot:
    symbol, is_tls = owner.file.symbols[number], kind == elf.R_GOTTPOFF
    return (owner, number, is_tls) if symbol.binding == LOCAL else (None, symbol.name, is_tls)


def _store(data: memoryview, offset: int, kind: int, value: int) -> None:
    bits = 8 * FIELD_SIZES[kind]
    value = (value + 2**63) % 2**64 - 2**63
    if kind in (elf.R_8, elf.R_16) and 1 << bits - 1 <= value < 1 << bits:  # signed or unsigned
        value -= 1 << bits
    FIELDS[kind].pack_into(data, offset, value)
