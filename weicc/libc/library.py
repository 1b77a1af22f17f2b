"""The bundled C library, as the linker sees it: an archive whose members are built on demand.

Each file under src/ is one member. An index says which member defines a name, and is made
from the text alone, so the sources keep a convention: an external definition starts in
column 0, with its type and its name on one line. Assembly files say `.globl name`.

The index and the members are cached until the compiler, the toolchain or the library changes.
"""

from __future__ import annotations

import marshal
import os
import re

from weicc.cache import Cache, fingerprint
from weicc.libc import INCLUDE_FOLDER
from weicc.toolchain.objects import ObjectFile

__all__ = ["INCLUDE_FOLDER", "Library"]

LIBC_FOLDER = os.path.dirname(__file__)
SOURCE_FOLDER = os.path.join(LIBC_FOLDER, "src")
BUILT_FROM = [
    os.path.join(os.path.dirname(LIBC_FOLDER), part) for part in ("compiler", "toolchain", "libc")
]
COMPILER_OPTIONS = ["-O2", "-w", "-funwind-tables", "-isystem", INCLUDE_FOLDER]

C_DEFINITION = r"""(?mx)
    ^ (?! (?:static|extern|typedef|_Static_assert) \b )
    (?: \w+ [ *]+ )+                                   # the type
    (?: \( \* )? (?<! struct\ ) (?<! union\ ) (?<! enum\ )
    (\w+)                                              # the name
    (?: \( [^;{]* \{                                   # a function, but not its prototype
      | \) \( [^;{]* ;                                 # a pointer to a function
      | \[ | \ = | ; )                                 # an array or a variable
"""
ASSEMBLY_DEFINITION = r"(?m)^\s*\.globa?l\s+([\w.$]+)"


class Library:
    def __init__(self) -> None:
        self.cache = Cache("libc", fingerprint(*BUILT_FROM))
        data = self.cache.get("index", lambda: marshal.dumps(make_index(list_members())))
        self.index: dict[str, str] = marshal.loads(data)

    def find(self, symbol: str) -> ObjectFile | None:
        """The member that defines `symbol`, if any does."""
        member = self.index.get(symbol)
        if member is None:
            return None
        entry = member.replace("/", "-") + ".object"
        data = self.cache.get(entry, lambda: build_member(member).to_cache())
        return ObjectFile.from_cache(data)


def list_members() -> list[str]:
    """Paths below src/, with forward slashes on every host."""
    return sorted(
        os.path.relpath(os.path.join(folder, name), SOURCE_FOLDER).replace(os.sep, "/")
        for folder, _, names in os.walk(SOURCE_FOLDER)
        for name in names
        if name.endswith((".c", ".s"))
    )


def read_member(member: str) -> str:
    with open(os.path.join(SOURCE_FOLDER, member), encoding="utf-8") as file:
        return file.read()


def names_defined_by(member: str) -> list[str]:
    pattern = C_DEFINITION if member.endswith(".c") else ASSEMBLY_DEFINITION
    return re.findall(pattern, read_member(member))


def make_index(members: list[str]) -> dict[str, str]:
    return {name: member for member in members for name in names_defined_by(member)}


def build_member(member: str) -> ObjectFile:
    from weicc.toolchain.assembler import assemble

    text = compile_member(member) if member.endswith(".c") else read_member(member)
    return assemble(text, f"libc({member})")


def compile_member(member: str, *more_options: str) -> str:
    from weicc.compiler.options import Options
    from weicc.compiler.pipeline import compile_source
    from weicc.compiler.source import Source

    options = Options()
    rest = iter([*COMPILER_OPTIONS, *more_options])
    for option in rest:
        options.take(option, rest)
    return compile_source(Source.read(os.path.join(SOURCE_FOLDER, member)), options)
