"""Joining translated files by name, under the same rules as the real linker.

Each file is run in a namespace of its own, and calls the methods of `Linked` to say what it has
and what it wants. A name is looked for in the program, then among the built-in functions, and
then in the C library.
"""

from __future__ import annotations

import re

from weicc.compiler.model import align_up
from weicc.interpreter.units import Unit, library_unit
from weicc.libc.library import Library
from weicc.toolchain.errors import ToolchainError, suggestion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import CodeType
    from typing import Any

    from weicc.compiler.interpreter.memory import Memory

    Function = Callable[..., Any]
    Pointers = list[tuple[int, str, str, int]]  # offset, name, linkage, addend

STRENGTHS = {"weak": 1, "common": 2, "global": 3}
ARRAYS = [".preinit_array", ".init_array", ".fini_array"]
LINKED = "define_function define_data define_label define_alias link".split()


class Definition:
    def __init__(self, address: int = 0, size: int = 0) -> None:
        self.address = address
        self.size = size


class Functions(dict[int, "Function"]):
    """By address."""

    def __missing__(self, address: int) -> Function:
        problem = "wild pointer" if address else "null pointer"
        raise ReferenceError(f"{problem}: there is no function at {address % 2**64:#x} to call")


class Linker:
    def __init__(self, memory: Memory, library: Library) -> None:
        self.memory = memory
        self.library = library
        self.functions = Functions()
        self.names: dict[CodeType, str] = {}  # of the functions, in C
        self.namespace = memory.operations() | {"functions": self.functions}
        self.built_in: dict[str, Function] = {}
        self.definitions: dict[str, Definition] = {}
        self.owners: dict[str, tuple[int, int, str]] = {}  # strength, size, file
        self.sections: dict[str, list[tuple[str, int, Definition]]] = {name: [] for name in ARRAYS}
        self.unfinished: list[Linked] = []

    def link(self, units: Sequence[Unit]) -> None:
        self.unfinished += [Linked(self, unit) for unit in units]
        for name, pieces in self.sections.items():
            self.lay_out(name, sorted(pieces, key=lambda piece: piece[0]))
        self.finish()

    def finish(self) -> None:
        while self.unfinished:
            self.unfinished.pop(0).finish()

    def function(self, name: str) -> Function:
        return self.functions[self.address(name)]

    def address(self, name: str) -> int:
        address = self.find(name)
        self.finish()
        return address

    def add_function(self, name: str, function: Function) -> Definition:
        address = self.memory.create(0, f"the function '{name}'")
        self.functions[address] = function
        self.names.setdefault(function.__code__, name)
        return Definition(address)

    def offer(self, name: str, linkage: str, definition: Definition, unit: Unit) -> None:
        """The strongest definition wins, or the largest of the common ones."""
        if not unit.text and (name in self.definitions or name in self.built_in):
            return
        claim = STRENGTHS[linkage], definition.size * (linkage == "common")
        *held, owner = self.owners.get(name, (0, 0, ""))
        if linkage == "global" and list(claim) == held:
            raise ToolchainError(f"error: '{name}' is defined twice, in {owner} and in {unit.name}")
        if list(claim) > held:
            self.definitions[name], self.owners[name] = definition, (*claim, unit.name)

    def find(self, name: str, user: str = "") -> int:
        member = self.library.index.get(name, "")
        if name in self.definitions:
            pass
        elif name in self.built_in:
            self.definitions[name] = self.add_function(name, self.built_in[name])
        elif member.endswith(".c"):
            self.unfinished.append(Linked(self, library_unit(self.library, member)))
        elif name == "main":
            raise ToolchainError("error: the program has no 'main' function")
        else:
            hint = suggestion(name, [*self.definitions, *self.library.index.keys() - {name}])
            raise ToolchainError(f"error: undefined symbol '{name}'{hint}\n    used in {user}")
        return self.definitions[name].address

    def has(self, name: str) -> bool:
        return name in self.definitions or name in self.built_in or name in self.library.index

    def lay_out(self, section: str, pieces: list[tuple[str, int, Definition]]) -> None:
        """A program may walk from one end of a section to the other, so it is one object."""
        end = 0
        for _, align, piece in pieces:
            piece.address = align_up(end, align)
            end = piece.address + piece.size
        start = self.memory.create(end, f"the section '{section}'")
        for _, _, piece in pieces:
            piece.address += start
        ends = ("_{}_start", "_{}_end") if section in ARRAYS else ("__start_{}", "__stop_{}")
        for pattern, address in zip(ends, (start, start + end), strict=True):
            self.definitions[pattern.format(section.replace(".", "_"))] = Definition(address)


class Linked:
    """One file of the program."""

    def __init__(self, linker: Linker, unit: Unit) -> None:
        self.linker = linker
        self.unit = unit
        self.own: dict[str, Definition] = {}
        self.contents: list[tuple[Definition, bytes, Pointers, bool]] = []
        self.wanted: list[tuple[str, str, str, str]] = []
        self.namespace = linker.namespace | {name: getattr(self, name) for name in LINKED}
        self.namespace |= {"__package__": unit.package, "__unit__": unit}
        exec(unit.code, self.namespace)

    def define(self, name: str, linkage: str, definition: Definition) -> None:
        self.own[name] = definition
        if linkage != "local":
            self.linker.offer(name, linkage, definition, self.unit)

    def define_function(self, name: str, linkage: str, function: Function) -> None:
        self.define(name, linkage, self.linker.add_function(name, function))

    def define_label(self, name: str, number: int) -> None:
        self.define(name, "local", Definition(number))

    def define_alias(self, name: str, linkage: str, target: str) -> None:
        self.define(name, linkage, self.own[target])

    def define_data(
        self,
        name: str,
        linkage: str,
        size: int,
        image: bytes,
        pointers: Pointers,
        is_constant: bool,
        section: str = "",
        align: int = 1,
    ) -> None:
        definition = Definition(size=size)
        if section:
            array = next((each for each in ARRAYS if section.startswith(each)), section)
            priority = section.removeprefix(array) or "last"
            self.linker.sections.setdefault(array, []).append((priority, align, definition))
        else:
            definition.address = self.linker.memory.create(size, describe(name))
        self.contents.append((definition, image, pointers, is_constant and not section))
        self.define(name, linkage, definition)

    def link(self, name: str, linkage: str, as_function: str, as_address: str) -> None:
        """Two of the file's variables are to get the function of this name, and its address."""
        self.wanted.append((name, linkage, as_function, as_address))

    def resolve(self, name: str, linkage: str) -> int:
        if linkage == "local" and name in self.own:
            return self.own[name].address
        if linkage == "weak" and not self.linker.has(name):
            return 0
        return self.linker.find(name, self.unit.name)

    def finish(self) -> None:
        memory, functions = self.linker.memory, self.linker.functions
        for name, linkage, as_function, as_address in self.wanted:
            address = self.namespace[as_address] = self.resolve(name, linkage)
            self.namespace[as_function] = functions.get(address, lambda *_, a=address: functions[a])
        for definition, image, pointers, is_constant in self.contents:
            memory.write(definition.address, image)
            for offset, name, linkage, addend in pointers:
                pointer = (self.resolve(name, linkage) + addend) % 2**64
                memory.write(definition.address + offset, pointer.to_bytes(8, "little"))
            if is_constant:
                memory.protect(definition.address)


def describe(name: str) -> str:
    if name.startswith(".L"):
        return "a string literal" if name.startswith(".Lstring") else "an unnamed object"
    return f"the variable '{re.sub(r'[.][0-9]+$', '', name)}'"
