"""The linker's first stage: which files make up the program, and which definition each name means.

An ordinary definition beats a common one, which beats a weak one; two ordinary ones are an error.
A name that is still wanted is looked for in each library in turn, so their order never matters
except between two that define the same name.
"""

from __future__ import annotations

from .archive import Archive
from .errors import ToolchainError
from .objects import COMMON, GLOBAL, LOCAL, UNDEFINED, WEAK, ObjectFile, Symbol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    class Library(Protocol):
        def find(self, symbol: str, /) -> ObjectFile | None: ...


ENTRY = "_start"


class Input:
    """An object file's part in one link. The object file itself is never changed."""

    def __init__(self, file: ObjectFile, gives_way: bool = False) -> None:
        self.file = file
        self.gives_way = gives_way  # whether its definitions yield to earlier ones
        self.dropped: set[int] = set()  # sections whose COMDAT group another file supplies
        self.addresses: dict[int, int] = {}  # of each section that is in the program
        self.outputs: dict[int, int] = {}  # and the number of the output section that holds it


def _strength(symbol: Symbol) -> int:
    return 0 if symbol.binding == WEAK else 1 if symbol.section == COMMON else 2


class SymbolTable:
    def __init__(self, libraries: Sequence[Library]) -> None:
        self.libraries = libraries
        self.inputs: list[Input] = []
        self.definitions: dict[str, tuple[Input, Symbol]] = {}
        self.wanted = [ENTRY]
        self.groups: dict[str, Input] = {}
        self.duplicates: list[str] = []

    def gather(self, objects: Sequence[ObjectFile]) -> None:
        for file in objects:
            self.add(file)
        asked: set[str] = set()
        taken: set[ObjectFile] = set()
        for name in self.wanted:  # the list grows as members bring wants of their own
            if name in self.definitions or name in asked:
                continue
            asked.add(name)
            for library in self.libraries:
                if (member := library.find(name)) and member not in taken:
                    taken.add(member)
                    # As with a shared C library, a program may define its own `getline`.
                    self.add(member, gives_way=not isinstance(library, Archive))
                    break
        if self.duplicates:
            raise ToolchainError("\n".join(self.duplicates[:20]))

    def add(self, file: ObjectFile, gives_way: bool = False) -> None:
        new = Input(file, gives_way)
        self.inputs.append(new)
        for number, section in enumerate(file.sections):
            if section.group and self.groups.setdefault(section.group, new) is not new:
                new.dropped.add(number)
        for symbol in file.symbols:
            if symbol.binding == LOCAL:
                continue
            if symbol.section == UNDEFINED or symbol.section in new.dropped:
                if symbol.binding == GLOBAL:
                    self.wanted.append(symbol.name)
            elif symbol.name not in self.definitions:
                self.definitions[symbol.name] = (new, symbol)
            elif not gives_way or self.is_library_default(symbol.name):
                self.redefine(new, symbol)

    def is_library_default(self, name: str) -> bool:
        owner, symbol = self.definitions[name]
        return owner.gives_way and symbol.binding == WEAK

    def redefine(self, new: Input, symbol: Symbol) -> None:
        name = symbol.name
        owner, old = self.definitions[name]
        if _strength(symbol) > _strength(old):
            self.definitions[name] = (new, symbol)
        elif symbol.section == old.section == COMMON:
            alignment, size = max(old.value, symbol.value), max(old.size, symbol.size)
            self.definitions[name] = (
                owner,
                Symbol(name, COMMON, alignment, size, GLOBAL, old.kind),
            )
        elif _strength(symbol) == _strength(old) == 2:
            self.duplicates.append(
                f"error: duplicate symbol '{name}': it is defined in both {owner.file.name} and "
                f"{new.file.name}\n    keep one definition and declare it 'extern' elsewhere, "
                "or make each one 'static'"
            )
