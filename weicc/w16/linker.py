"""Joining units, and what they need of the library, into an image.

The code comes first, then the constants, the data, and any other sections in order of their names.
"""

from __future__ import annotations

import struct
from itertools import pairwise

from weicc.toolchain.errors import ToolchainError, suggestion

from .assembler import TEXT, Unit
from .cpu import ORIGIN, STACK_TOP
from .image import Image, latest
from .library import Library

ENTRY = "_start"
FIRST_SECTIONS = [TEXT, ".rodata", ".data"]
LEAST_STACK = 256


def link(units: list[Unit], library: Library) -> Image:
    linker = Linker(library)
    for unit in units:
        linker.add(unit, gives_way=False)
    linker.take_from_library()
    linker.lay_out()
    linker.fill_holes()
    return linker.image(len(units))


class Linker:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.units: list[Unit] = []
        self.owners: dict[str, Unit] = {}  # Whose definition of each exported name counts.
        self.memory = bytearray(ORIGIN)
        self.starts: dict[tuple[Unit, str], int] = {}
        self.bounds: dict[str, int] = {}  # The names that the linker itself defines.
        self.references: dict[int, str] = {}

    def add(self, unit: Unit, gives_way: bool) -> None:
        """A weak definition gives way to another, and so does any of the library's."""
        self.units.append(unit)
        for name, how in unit.exports.items():
            if name not in unit.labels:
                continue
            owner = self.owners.setdefault(name, unit)
            if owner is not unit and how == ".globl" and not gives_way:
                if owner.exports[name] == ".globl":
                    where = f"in {owner.name} and in {unit.name}"
                    raise ToolchainError(f"error: '{name}' is defined twice: {where}")
                self.owners[name] = unit

    def take_from_library(self) -> None:
        wanted = [ENTRY, *(name for unit in self.units for name in needs(unit))]
        for name in wanted:  # It grows as we go.
            if name not in self.owners and (member := self.library.find(name)):
                self.add(member, gives_way=True)
                wanted += needs(member)

    def lay_out(self) -> None:
        others = {name for unit in self.units for name in unit.sections} - {*FIRST_SECTIONS}
        for section in FIRST_SECTIONS + sorted(others):
            group = section.lstrip(".").partition(".")[0]  # So "init.5" is a part of "init".
            for unit in self.units:
                self.memory += bytes(-len(self.memory) % unit.alignments.get(section, 1))
                self.starts[unit, section] = len(self.memory)
                self.bounds.setdefault(f"__start_{group}", len(self.memory))
                self.memory += unit.sections.get(section, b"")
                self.memory += bytes(2 * (section == TEXT))  # Running on from here is a fault.
            self.bounds[f"__stop_{group}"] = len(self.memory)
        self.memory += bytes(len(self.memory) % 2)
        self.bounds["_end"] = len(self.memory)
        if len(self.memory) + LEAST_STACK > STACK_TOP:
            raise ToolchainError(self.too_large())

    def address(self, name: str, user: Unit) -> int | None:
        is_private = name in user.labels and name not in user.exports
        if owner := user if is_private else self.owners.get(name):
            section, offset = owner.labels[name]
            return self.starts[owner, section] + offset
        return self.bounds.get(name, 0 if user.exports.get(name) == ".weak" else None)

    def fill_holes(self) -> None:
        for unit in self.units:
            for (section, offset), name in unit.holes:
                if (address := self.address(name, unit)) is None:
                    raise ToolchainError(self.undefined(name, unit, offset * (section == TEXT)))
                hole = self.starts[unit, section] + offset
                (addend,) = struct.unpack_from("<h", self.memory, hole)
                struct.pack_into("<H", self.memory, hole, address + addend & 0xFFFF)
                self.references[hole] = f"{name}{addend:+}" if addend else name

    def image(self, own: int) -> Image:
        """The first `own` units are the program's."""
        entry = self.address(ENTRY, self.owners[ENTRY]) or 0
        code_end, data_start = self.bounds["__stop_text"], self.bounds["__start_data"]
        library_start = self.starts[self.units[own], TEXT] if self.units[own:] else code_end
        image = Image(bytes(self.memory[ORIGIN:]), [entry, library_start, code_end, data_start])
        image.labels, image.references = self.labels(), self.references
        for unit in self.units:
            image.lines |= {self.starts[unit, TEXT] + at: line for at, line in unit.lines.items()}
        return image

    def labels(self) -> dict[int, str]:
        """Those that start with .L are places within something, and not worth naming."""
        return {
            self.starts[unit, section] + offset: name
            for unit in self.units
            for name, (section, offset) in unit.labels.items()
            if not name.startswith(".L")
        }

    def undefined(self, name: str, user: Unit, offset: int) -> str:
        hint = suggestion(name, [*user.labels, *self.owners, *self.library.index])
        for unit in self.units:
            if name in unit.labels:
                hint = f"; {unit.name} has one, but it is static (in assembly: not .globl)"
        if name == "main":
            return f"error: the program has no 'main' function{hint}"
        where = offset and latest(user.lines, offset) or user.name
        return f"{where}: error: '{name}' is neither in the program nor in w16's library{hint}"

    def too_large(self) -> str:
        spans = pairwise([*sorted(self.labels().items()), (len(self.memory), "")])
        sizes = sorted(((end - start, name) for (start, name), (end, _) in spans), reverse=True)
        largest = ", ".join(f"{name} ({size:,})" for size, name in sizes[:3])
        return (
            f"error: the program does not fit in w16's 64 KB: it has {len(self.memory) - ORIGIN:,}"
            f" bytes, and there is room for {STACK_TOP - LEAST_STACK - ORIGIN:,}\n"
            f"note: its largest parts are {largest}"
        )


def needs(unit: Unit) -> list[str]:
    """What it uses but does not define. A weak use is content with nothing."""
    used = dict.fromkeys(name for _, name in unit.holes)
    return [name for name in used if name not in unit.labels and unit.exports.get(name) != ".weak"]
