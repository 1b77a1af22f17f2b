"""The text of one file, and the way back from an offset in it to a line and a column."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from .lexer import Token
    from .preprocessor.definitions import Macro

ONE_LINER = "<one-liner>"
SPLICE = re.compile(r"\\[ \t]*\n")


class Source:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.written = text.replace("\r\n", "\n").replace("\r", "\n")
        # A backslash joins its line to the next before anything else happens (5.1.1.2).
        self.text = SPLICE.sub("", self.written + "\n") + "\n"
        self.is_system = False
        self.is_preprocessed = False
        self.included_by: Token | None = None
        # What preprocessing it brought in. A header is True if it is one of the system's.
        self.headers: dict[str, bool] = {}
        self.macros: dict[str, Macro] = {}
        # What #line asked for: (the real line, its new number, the file's new name).
        self.renumberings = [(1, 1, name)]

    @staticmethod
    def one_liner(text: str) -> Source:
        return Source(ONE_LINER, text)

    @staticmethod
    def decode(name: str, data: bytes) -> Source:
        # Bytes that are not UTF-8 pass through to the program's strings unchanged.
        return Source(name, data.decode("utf-8", "surrogateescape").removeprefix("\ufeff"))

    @staticmethod
    def read(path: str) -> Source:
        with open(path, "rb") as file:
            return Source.decode(path, file.read())

    @cached_property
    def lines(self) -> list[str]:
        return self.written.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        starts = [0]
        for line in self.lines[:-1]:
            starts.append(starts[-1] + len(SPLICE.sub("", line + "\n")))
        return starts

    def locate(self, offset: int) -> tuple[int, int]:
        """The real line and column, both counted from 1."""
        line = bisect_right(self.line_starts, offset)
        return line, offset - self.line_starts[line - 1] + 1

    def position(self, offset: int) -> tuple[str, int, int]:
        """The file, line and column to show to the user."""
        line, column = self.locate(offset)
        latest = bisect_right(self.renumberings, (line + 1,)) - 1
        first, number, name = self.renumberings[latest]
        return name, number + line - first, column
