"""w16's C library. Its members are compiled when a program first needs them, and cached.

Those in src/ are its own. The rest are x86-64's: C that does not care how wide an int is.
"""

from __future__ import annotations

import marshal
import os

from weicc.cache import Cache, fingerprint
from weicc.libc import library as libc

from . import INCLUDE_FOLDER
from .assembler import Unit, assemble

FOLDER = os.path.dirname(__file__)
SHARED = """ctype/ctype.c stdio/sprintf.c stdlib/arithmetic.c stdlib/sort.c stdlib/strtol.c
    string/duplicate.c string/search.c string/string.c""".split()
COMPILER_OPTIONS = ["--backend", "w16", "-O1", "-I", INCLUDE_FOLDER]


class Library:
    def __init__(self) -> None:
        self.cache = Cache("w16", fingerprint(FOLDER, *libc.BUILT_FROM))
        self.units: dict[str, Unit] = {}
        data = self.cache.get("index", lambda: marshal.dumps(libc.make_index(members())))
        self.index: dict[str, str] = marshal.loads(data)

    def find(self, name: str) -> Unit | None:
        """The member that defines `name`, if any does."""
        if (path := self.index.get(name)) and path not in self.units:
            self.units[path] = self.load(path)
        return self.units[path] if path else None

    def load(self, path: str) -> Unit:
        data = self.cache.get(os.path.basename(path), lambda: marshal.dumps(vars(build(path))))
        unit = Unit("")
        vars(unit).update(marshal.loads(data))
        return unit


def build(path: str) -> Unit:
    is_c = path.endswith(".c")
    text = libc.compile_member(path, *COMPILER_OPTIONS) if is_c else libc.read_member(path)
    return assemble(text, f"library({os.path.basename(path)})", names_lines=False)


def members() -> list[str]:
    own = [entry.path for entry in os.scandir(os.path.join(FOLDER, "src"))]
    return sorted(own) + [os.path.join(libc.SOURCE_FOLDER, member) for member in SHARED]
