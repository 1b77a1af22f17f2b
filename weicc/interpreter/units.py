"""Translated files: the program's own, and those of the C library, which are cached."""

from __future__ import annotations

import marshal
import re
from functools import cached_property

from weicc.libc.library import Library, compile_member

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

COMPILER = "weicc.compiler"
PLACE = r"""  # ('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"):(\d+)$"""


class Unit:
    """The text imports from `package`, the compiler that wrote it. The library's is not kept."""

    def __init__(self, name: str, code: CodeType, text: str = "", package: str = COMPILER) -> None:
        self.name = name
        self.code = code
        self.text = text
        self.package = package

    @staticmethod
    def of_text(name: str, text: str, package: str = COMPILER) -> Unit:
        return Unit(name, compile(text, f"<{name} as Python>", "exec"), text, package)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int | None) -> tuple[str, int] | None:
        """The file and line of C, from the last comment at or before this line of Python."""
        from ast import literal_eval

        for text in reversed(self.lines[:line]):
            if match := re.search(PLACE, text):
                return literal_eval(match[1]), int(match[2])
        return None


def library_unit(library: Library, member: str) -> Unit:
    """It is not optimised, so that it can be trusted when the optimiser is in doubt."""

    def translate() -> bytes:
        text = compile_member(member, "-O0", "--backend=ir")
        return marshal.dumps(Unit.of_text(member, text).code)

    data = library.cache.get(member.replace("/", "-") + ".python", translate)
    return Unit(member, marshal.loads(data))
