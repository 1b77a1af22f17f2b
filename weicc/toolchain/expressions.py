"""Expressions, as in `.long .L5-.L4` or `[rip+table+8]`.

An expression is a number, the name of a symbol, or a tuple (operator, left, right). Whatever is
constant is folded while parsing; the rest waits until the labels have addresses. `x@plt` is
("@", "x", "plt"). Arithmetic wraps at 64 bits, and the precedences are GNU as's, not C's.
"""

from __future__ import annotations

from .errors import LineError
from .text import is_name, is_plain_name, parse_name, tokenize, unescape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from .draft import Draft

    Expression: TypeAlias = "int | str | tuple[str, Expression, Expression]"


def _divide(left: int, right: int) -> int:
    if right == 0:
        raise LineError("division by zero")
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "*": (6, lambda a, b: a * b),
    "/": (6, _divide),
    "%": (6, lambda a, b: a - b * _divide(a, b)),
    "<<": (6, lambda a, b: a << b if 0 <= b < 64 else 0),
    ">>": (6, lambda a, b: a % 2**64 >> b if 0 <= b < 64 else 0),
    "|": (5, lambda a, b: a | b),
    "&": (5, lambda a, b: a & b),
    "^": (5, lambda a, b: a ^ b),
    "+": (4, lambda a, b: a + b),
    "-": (4, lambda a, b: a - b),
    "==": (3, lambda a, b: -(a == b)),
    "!=": (3, lambda a, b: -(a != b)),
    "<>": (3, lambda a, b: -(a != b)),
    "<": (3, lambda a, b: -(a < b)),
    "<=": (3, lambda a, b: -(a <= b)),
    ">": (3, lambda a, b: -(a > b)),
    ">=": (3, lambda a, b: -(a >= b)),
    "&&": (2, lambda a, b: int(bool(a and b))),
    "||": (1, lambda a, b: int(bool(a or b))),
}


def wrap(value: int) -> int:
    """The signed 64-bit number with the same low bits."""
    return (value + 2**63) % 2**64 - 2**63


def combine(operator: str, left: Expression, right: Expression) -> Expression:
    if isinstance(left, int) and isinstance(right, int):
        return wrap(OPERATORS[operator][1](left, right))
    if operator == "+" and (left == 0 or right == 0):
        return left or right
    return (operator, left, right)


def parse_number(token: str) -> int:
    try:
        value = int(token, 8 if token[0] == "0" and token.isdigit() else 0)
    except ValueError:
        hint = "; write hexadecimal as 0x1f" if token[-1] in "hH" else ""
        raise LineError(f"'{token}' is not a number{hint}") from None
    if value >= 2**64:
        raise LineError(f"{token} does not fit in 64 bits")
    return wrap(value)


def parse_expression(text: str, draft: Draft, ahead: int = 0) -> Expression:
    """`ahead` is how far `.` lies beyond the start of the statement, as in `.long 1, .`."""
    if is_plain_name(text):
        return draft.look_up(text)
    if text.isdigit():
        return parse_number(text)
    return Parser(tokenize(text), draft, ahead).whole()


def parse_constant(text: str, draft: Draft) -> int:
    value = draft.fold(parse_expression(text, draft))
    if not isinstance(value, int):
        raise LineError(f"expected a number, but '{text}' has no known value at this point")
    return value


class Parser:
    def __init__(self, tokens: list[str], draft: Draft, ahead: int = 0) -> None:
        self.tokens = ["", *reversed(tokens)]  # a stack; "" marks the end
        self.draft = draft
        self.ahead = ahead

    def whole(self) -> Expression:
        value = self.binary(1)
        if self.tokens[-1]:
            raise LineError(f"unexpected '{self.tokens[-1]}'; is a comma missing before it?")
        return value

    def binary(self, lowest: int) -> Expression:
        """binary = unary (operator unary)*, for operators that bind at least so tightly"""
        left = self.unary()
        while self.tokens[-1] in OPERATORS and OPERATORS[self.tokens[-1]][0] >= lowest:
            operator = self.tokens.pop()
            left = combine(operator, left, self.binary(OPERATORS[operator][0] + 1))
        return left

    def unary(self) -> Expression:
        """unary = ("-" | "+" | "~" | "!") unary | "(" binary ")" | atom ("@" name)?"""
        token = self.tokens.pop()
        if token in ("-", "+"):
            return combine(token, 0, self.unary())
        if token == "~":
            return combine("^", self.unary(), -1)
        if token == "!":
            return combine("&", combine("==", self.unary(), 0), 1)
        if token == "(":
            return self.enclosed(")")
        value = self.atom(token)
        if self.tokens[-1] == "@" and len(self.tokens) > 2:
            self.tokens.pop()
            return ("@", value, self.tokens.pop().lower())
        return value

    def enclosed(self, closer: str) -> Expression:
        value = self.binary(1)
        if (found := self.tokens.pop()) != closer:
            raise LineError(
                f"expected '{closer}' before '{found}'" if found else f"missing '{closer}'"
            )
        return value

    def atom(self, token: str) -> Expression:
        if token[:1].isdigit():
            if token[-1] in "bf" and token[:-1].isdigit():
                return self.draft.numbered_label(token[:-1], forward=token[-1] == "f")
            return parse_number(token)
        if token == ".":
            return combine("+", self.draft.here(), self.ahead)
        if is_name(token):
            return self.draft.look_up(parse_name(token))
        if len(token) > 1 and token[0] == "'":
            return unescape(token[1:])[0]
        if not token:
            raise LineError("a number or a name is missing")
        raise LineError(f"expected a number or a name, not '{token}'")
