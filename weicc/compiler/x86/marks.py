"""Marks in a function's assembly, where its line of C or its scope changes."""

from __future__ import annotations

from ..ir.code import Function
from ..ir.scopes import Site
from ..lexer import Token
from .names import Names


class Marker:
    def __init__(self, function: Function, names: Names, lines: list[str]) -> None:
        self.function, self.names, self.lines = function, names, lines
        self.done = len(lines)
        self.place: object = None
        self.changes = names.scopes[function.symbol] = []

    def mark(self, token: Token) -> None:
        """What has been written since the last time is for `token`."""
        if len(self.lines) == self.done and self.place:
            return  # With no code of its own, a line would lay claim to whatever came next.
        file, line, column = token.position()
        scope = token.scope if isinstance(token, Site) else None
        marks = []
        if scope and not (self.changes and self.changes[-1][1] is scope):
            self.changes.append((self.names.label(), scope))
            marks.append(f"{self.changes[-1][0]}:")
        # gdb takes a function's second .loc for the end of its prologue, even on the same line.
        if self.place != (place := (file, line, scope, token is self.function.token)):
            marks.append(f".loc {self.names.file(file)} {line} {column}")
        self.lines[self.done : self.done] = marks
        self.done, self.place = len(self.lines), place

    def finish(self) -> None:
        if self.changes:
            self.changes.append((self.names.label(), self.changes[0][1]))
            self.lines.append(f"{self.changes[-1][0]}:")
