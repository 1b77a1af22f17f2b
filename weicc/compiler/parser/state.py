"""What the parser knows as it goes: its place in the tokens, and what has been declared."""

from __future__ import annotations

from itertools import accumulate, repeat

from .. import tree
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..types import Type
from .keywords import C23_SPELLINGS, KEYWORDS, spellings
from .pragmas import take_pragmas
from .scopes import Scopes
from .visibility import visibilities_by_pragma

DEEPEST_NESTING = 4096
BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Body:
    """The function whose body is being parsed."""

    def __init__(self, function: tree.Function) -> None:
        self.function = function
        self.is_one_liner = False
        self.break_label: tree.Label | None = None
        self.continue_label: tree.Label | None = None
        self.switch: tree.Switch | None = None
        self.locals: list[tree.Variable] = []
        self.gotos: list[tree.Goto] = []
        self.local_labels: dict[str, str] = {}  # From each __label__ in scope to a unique name.
        self.vlas: tuple[tree.Variable, ...] = ()


class Parser:
    def __init__(self, tokens: list[Token], report: Reporter) -> None:
        self.report = report
        self.options = report.options
        self.tokens, self.packings = take_pragmas(tokens)
        self.visibilities = visibilities_by_pragma(tokens) if self.tokens is not tokens else {}
        usual = spellings(self.options).get
        self.texts = [usual(token.text, token.text) for token in self.tokens]
        self.refuse_deep_nesting()
        self.index = 0
        self.token = self.tokens[0]
        self.text = self.texts[0]

        self.unit = tree.Unit()
        self.scopes = Scopes()
        self.linked: dict[str, tree.Variable] = {}  # All that has linkage, in scope or not.
        self.typedefs: dict[tuple[str, Type], tree.Variable] = {}  # A type forgets its names.
        self.body: Body | None = None
        # Assignments that work out the sizes of variable-length arrays, waiting to be placed.
        self.sizes: list[tree.Expression] = []
        self.prototype_depth = 0
        self.failures = 0
        self.skipped: set[str] = set()  # The names in what has been skipped after an error.

    def refuse_deep_nesting(self) -> None:
        depths = list(accumulate(map(BRACKETS.get, self.texts, repeat(0))))
        if DEEPEST_NESTING + 1 in depths:
            token = self.tokens[depths.index(DEEPEST_NESTING + 1)]
            raise CompileError(f"brackets are nested more than {DEEPEST_NESTING} deep", token)

    def advance(self) -> Token:
        token = self.token
        self.index = index = self.index + 1
        self.token = self.tokens[index]
        self.text = self.texts[index]
        return token

    def peek(self, distance: int = 1) -> str:
        return self.texts[min(self.index + distance, len(self.texts) - 1)]

    def accept(self, text: str) -> bool:
        if self.text == text:
            self.advance()
            return True
        return False

    def expect(self, text: str) -> Token:
        if self.text != text:
            raise self.missing(text)
        return self.advance()

    def skip_brackets(self) -> None:
        """Pass over an opening bracket, and all that comes up to its partner."""
        opening = self.advance()
        depth = 1
        while depth:
            if self.token.kind == "end":
                raise CompileError(f"this '{opening.text}' is never closed", opening)
            depth += BRACKETS.get(self.advance().text, 0)

    def at_name(self) -> bool:
        return self.token.kind == "name" and self.text not in KEYWORDS

    def name(self, what: str = "a name") -> Token:
        if not self.at_name():
            raise self.expected(what)
        return self.advance()

    def at_c23_keyword(self) -> bool:
        """Take a name such as `bool` for its keyword, unless the program has declared it."""
        if self.text in C23_SPELLINGS and self.text not in self.scopes.visible and self.options.gnu:
            self.text = self.texts[self.index] = C23_SPELLINGS[self.text]
            return True
        return False

    def expected(self, what: str) -> CompileError:
        token = self.token
        if token.kind == "other" and token.text[0] in "\"'":
            return CompileError(f"this {token.text[0]} is not closed on its line", token)
        if token.kind == "other":
            return stray_character(token)
        found = "the end of the program" if token.kind == "end" else f"'{token.text[:40]}'"
        return CompileError(f"expected {what}, but found {found}", token)

    def missing(self, text: str) -> CompileError:
        """What is missing from the end of a line is best shown there, not on the next."""
        error = self.expected(f"'{text}'")
        last = self.tokens[self.index - 1].root()
        on_next_line = last.position()[:2] != self.token.position()[:2]
        if text in ";)]" and on_next_line and self.token.kind != "other":
            error.token = Token("end", "", last.source, last.offset + len(last.spelling()))
        if text == ";" and (on_next_line or self.text in ("}", "")):
            error.hint = "a statement or a declaration ends with ';'"
        return error


def stray_character(token: Token) -> CompileError:
    character = token.text[0]
    is_curly_quote = "\u2018" <= character <= "\u201f"
    hint = "C needs straight quotes, \" or '" if is_curly_quote else ""
    return CompileError(f"{describe_stray(character)} is not part of C", token, hint)


def describe_stray(character: str) -> str:
    if character.isascii() and character.isprintable():
        return f"the character '{character}'"
    if "\udc80" <= character <= "\udcff":
        return f"the byte 0x{ord(character) & 0xFF:x}, which is not UTF-8,"
    import unicodedata

    return f"the character U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
