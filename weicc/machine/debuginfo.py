"""From an address to a function and a source line, by the symbol table and .debug_line.

A program needs neither to run, so one whose tables are missing or damaged just has no names.
"""

from __future__ import annotations

import io
import os
import posixpath
import struct
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from elftools.elf.elffile import ELFFile

from .loader import Executable
from .ranges import Ranges

SYMBOL = struct.Struct("<IBxHQQ")
STT_NOTYPE, STT_FUNC, STB_LOCAL = 0, 2, 0


@dataclass(frozen=True)
class Place:
    """An instruction. What is not known about it is None."""

    address: int
    function: str | None
    file: str | None
    line: int | None

    def __str__(self) -> str:
        name = self.function or f"an unknown function at {self.address:#x}"
        return f"{name} ({self.file}:{self.line})" if self.file else name


@dataclass(frozen=True)
class Label:
    name: str
    address: int
    size: int  # 0 if the assembly did not say
    is_function: bool  # declared as one, or global


class DebugInfo:
    def __init__(self, executable: Executable) -> None:
        self.base = executable.base
        self.code = Ranges()
        for segment in executable.code:
            self.code.add(segment.address, segment.end)
        self.labels: list[Label] = []
        self.rows: list[tuple[int, str, int]] = []  # address, file, line
        self.with_lines = Ranges()
        with suppress(Exception):  # pyelftools raises all sorts on a damaged file
            elf = ELFFile(io.BytesIO(executable.data))
            self.labels = sorted(self.read_labels(elf), key=preference)
            self.read_lines(elf)
        self.rows.sort(key=lambda row: row[0])

    def read_labels(self, elf: Any) -> Iterator[Label]:
        for table in elf.iter_sections("SHT_SYMTAB"):
            names = table.stringtable.data()
            # Unpacked here, as pyelftools would take most of a watched run's time over it.
            for offset, information, _, address, size in SYMBOL.iter_unpack(table.data()):
                binding, kind = divmod(information, 16)
                if kind in (STT_NOTYPE, STT_FUNC) and self.base + address in self.code:
                    name = names[offset : names.index(0, offset)].decode(errors="replace")
                    if name and not name.startswith(".L"):
                        is_function = kind == STT_FUNC or binding != STB_LOCAL
                        yield Label(name, self.base + address, size, is_function)

    def read_lines(self, elf: Any) -> None:
        if not elf.has_section(".debug_line"):
            return
        dwarf = elf.get_dwarf_info(relocate_dwarf_sections=False, follow_links=False)
        for unit in dwarf.iter_CUs():
            if program := dwarf.line_program_for_CU(unit):
                self.read_line_program(program)

    def read_line_program(self, program: Any) -> None:
        states = [entry.state for entry in program.get_entries() if entry.state]
        files = file_names(program.header)
        for state, following in zip(states, states[1:], strict=False):
            start, end = self.base + state.address, self.base + following.address
            if not state.end_sequence and start < end and start in self.code and state.line:
                self.rows.append((start, files[state.file], state.line))
                self.with_lines.add(start, end)

    def function_at(self, address: int) -> Label | None:
        """The function around an address, or failing that the nearest label before it."""
        count = bisect_right(self.labels, address, key=lambda label: label.address)
        if not count or address not in self.code:
            return None
        nearest = self.labels[count - 1]
        declared = (self.labels[i] for i in reversed(range(count)) if self.labels[i].is_function)
        function = next(declared, nearest)
        if address < function.address + function.size:
            return function
        return None if nearest.size else nearest

    def place(self, address: int) -> Place:
        function = self.function_at(address)
        name = function.name if function else None
        if address not in self.with_lines:
            return Place(address, name, None, None)
        _, file, line = self.rows[bisect_right(self.rows, address, key=lambda row: row[0]) - 1]
        return Place(address, name, file, line)


def preference(label: Label) -> tuple[int, bool, bool, int]:
    """Sort by address, and put the best of several names for one address last."""
    return label.address, label.is_function, label.size > 0, -len(label.name)


def file_names(header: Any) -> dict[int, str]:
    """Each file as the compiler was given it. Folder 0 is where the compiler was run."""
    first = 0 if header.version >= 5 else 1
    folders = dict(enumerate(header.include_directory, first)) | {0: b""}
    return {
        number: os.fsdecode(posixpath.join(folders[file.dir_index], file.name))
        for number, file in enumerate(header.file_entry, first)
    }
