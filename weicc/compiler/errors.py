"""Errors and warnings, and how they are shown: a position, a message, the line and a caret."""

from __future__ import annotations

import sys
from collections.abc import Iterable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .lexer import Token
    from .options import Options

WIDEST_QUOTE = 160
LONGEST_MESSAGE = 500
MOST_NOTES = 6
MOST_ERRORS = 20


class CompileError(Exception):
    """The program is wrong."""

    def __init__(self, message: str, token: Token, hint: str = "", unknown_name: str = "") -> None:
        self.message = message
        self.token = token
        self.hint = hint
        self.unknown_name = unknown_name  # Set when a header might have declared it.
        self.later: list[CompileError] = []  # The other errors of the same run.

    def __str__(self) -> str:
        errors = [self, *self.later][:MOST_ERRORS]
        parts = [render("error", each.message, each.token, each.hint) for each in errors]
        if len(parts) == MOST_ERRORS:
            parts.append(f"note: stopping after {MOST_ERRORS} errors")
        return "\n".join(parts)


class GivingUp(Exception):
    """The parser can find no more errors that would be worth reading."""


class InternalError(Exception):
    """The compiler is wrong."""


def render(severity: str, message: str, token: Token, hint: str = "") -> str:
    """Point at what the user wrote, then follow the macros down to `token` itself."""
    steps = []
    while token.origin:
        steps.append((f"in the macro '{token.origin.text}'", token))
        token = token.origin
    notes = [quote("note", *step) for step in steps[::-1][:MOST_NOTES]]
    includes: list[str] = []
    directive = token.source.included_by
    while directive and len(includes) < MOST_NOTES:
        name, line, _ = directive.position()
        includes.append(f"In the file included from {name}:{line}:")
        directive = directive.source.included_by
    parts = [*includes[::-1], quote(severity, message, token), *notes]
    return "\n".join([*parts, f"hint: {printable(hint)}"] if hint else parts)


def quote(severity: str, message: str, token: Token) -> str:
    name, number, column = token.source.position(token.offset)
    line = token.source.lines[token.source.locate(token.offset)[0] - 1]
    start = max(0, column - WIDEST_QUOTE * 3 // 4)
    shown = printable(line[start : start + WIDEST_QUOTE])
    indent = "".join(c if c == "\t" else " " for c in shown[: column - 1 - start])
    return f"{name}:{number}:{column}: {severity}: {printable(message)}\n{shown}\n{indent}^"


def printable(text: str) -> str:
    """A file's control characters must not reach the terminal, nor its endless names."""
    shown = "".join(c if c.isprintable() or c == "\t" else "?" for c in text[:LONGEST_MESSAGE])
    return shown + "..." * (len(text) > LONGEST_MESSAGE)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    matches = get_close_matches(name, list(known), n=1, cutoff=0.7)
    return f"did you mean '{matches[0]}'?" if matches else ""


class Reporter:
    """Decides, from the options, how much a doubtful construct matters."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.errors: list[CompileError] = []
        self.suspicions: list[tuple[str, CompileError, Token, bool]] = []

    def stop_if_wrong(self) -> None:
        if self.errors:
            self.errors[0].later = self.errors[1:]
            raise self.errors[0]

    def suspect(self, name: str, error: CompileError, token: Token, is_sure: bool = True) -> None:
        """It is valid C, but likely a mistake. `token` says whose code it is. See suspicions.py."""
        if not self.options.quiet and not token.source.is_system:
            self.suspicions.append((name, error, token, is_sure))

    def warn(self, message: str, token: Token) -> None:
        if self.options.quiet or self.errors or token.source.is_system:
            return
        if self.options.warnings_are_errors:
            raise CompileError(message, token, "-Werror makes this warning an error")
        sys.stderr.write(render("warning", message, token) + "\n")

    def violation(self, message: str, token: Token) -> None:
        """The standard forbids it, but compilers have always let it pass with a warning."""
        if self.options.pedantic_errors and not token.source.is_system:
            raise CompileError(message, token)
        self.warn(message, token)

    def extension(self, what: str, token: Token, since: int = 9999) -> None:
        """It is fine in GNU C, and in standard C from the year `since`."""
        options = self.options
        if (options.pedantic or options.pedantic_errors) and options.standard < since:
            self.violation(f"ISO C{options.standard % 100} does not allow {what}", token)

    def outdated(self, error: CompileError) -> None:
        """Old programs do this, but in a new one it is nearly always a mistake."""
        if not (self.options.permissive or self.options.standard < 1999):
            raise error
        self.warn(error.message, error.token)
