"""The expression after #if. It has two types only: the widest integer, signed and unsigned."""

from __future__ import annotations

from .. import arithmetic, literals
from ..arithmetic import CONDITIONS, OPERATIONS, PRECEDENCE
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..model import LONG_SIZE
from ..scalars import SIGNED, UNSIGNED, Scalar

INTMAX, UINTMAX = SIGNED[LONG_SIZE], UNSIGNED[LONG_SIZE]
Value = tuple[int, Scalar]


class Condition:
    """Parses and evaluates at once. Where `live` is false, as after `0 &&`, nothing can fail."""

    def __init__(self, tokens: list[Token], directive: Token, report: Reporter) -> None:
        last = tokens[-1] if tokens else directive
        self.pending = [last.replaced("end", ""), *reversed(tokens)]
        self.report = report

    def holds(self) -> bool:
        value, _ = self.conditional(live=True)
        if self.pending[-1].kind != "end":
            raise CompileError("expected an operator in this condition", self.pending[-1])
        return value != 0

    def accept(self, text: str) -> bool:
        return self.pending[-1].text == text and bool(self.pending.pop())

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise CompileError(f"expected '{text}' in this condition", self.pending[-1])

    def expression(self, live: bool) -> Value:
        """expression = conditional ("," conditional)*"""
        value = self.conditional(live)
        while self.accept(","):
            value = self.conditional(live)
        return value

    def conditional(self, live: bool) -> Value:
        """conditional = binary ("?" expression ":" conditional)?"""
        condition = self.binary(1, live)
        if not self.accept("?"):
            return condition
        then = self.expression(live and condition[0] != 0)
        self.expect(":")
        otherwise = self.conditional(live and condition[0] == 0)
        return common(then, otherwise)[0 if condition[0] else 1]

    def binary(self, lowest: int, live: bool) -> Value:
        """binary = unary (operator unary)*"""
        left = self.unary(live)
        while PRECEDENCE.get(self.pending[-1].text, 0) >= lowest:
            token = self.pending.pop()
            is_decided = token.text == ("||" if left[0] else "&&")
            right = self.binary(PRECEDENCE[token.text] + 1, live and not is_decided)
            left = apply(token, left, right, live)
        return left

    def unary(self, live: bool) -> Value:
        """unary = ("+" | "-" | "~" | "!") unary | "(" expression ")" | constant | name"""
        token = self.pending.pop()
        if token.text in ("+", "-", "~", "!"):
            value, scalar = self.unary(live)
            if token.text == "!":
                return int(not value), INTMAX
            result = {"+": value, "-": -value, "~": ~value}[token.text]
            return arithmetic.wrap(result, scalar), scalar
        if token.text == "(":
            inner = self.expression(live)
            self.expect(")")
            return inner
        if token.kind == "name":  # Any name that is left is not a macro.
            return int(token.text == "true" and self.report.options.standard >= 2023), INTMAX
        return self.constant(token)

    def constant(self, token: Token) -> Value:
        if token.kind == "character":
            code, type = literals.character(token, self.report)
            return code, INTMAX if type.scalar.is_signed else UINTMAX
        if token.kind == "number":
            value, _ = literals.number(token, self.report)
            if isinstance(value, int):
                is_unsigned = "u" in token.text.lower() or value > INTMAX.highest
                return value, UINTMAX if is_unsigned else INTMAX
        raise CompileError("expected an integer in this condition", token)


def common(left: Value, right: Value) -> tuple[Value, Value]:
    scalar = UINTMAX if UINTMAX in (left[1], right[1]) else INTMAX
    return (arithmetic.wrap(left[0], scalar), scalar), (arithmetic.wrap(right[0], scalar), scalar)


def apply(operator: Token, left: Value, right: Value, live: bool) -> Value:
    if operator.text in ("&&", "||"):
        return int((all if operator.text == "&&" else any)([left[0], right[0]])), INTMAX
    if operator.text not in ("<<", ">>"):
        left, right = common(left, right)
    if operator.text in CONDITIONS:
        return arithmetic.compare(CONDITIONS[operator.text], left[0], right[0]), INTMAX
    result = arithmetic.binary(OPERATIONS[operator.text], left[0], right[0], left[1])
    if result is None and live:
        problem = "division by zero" if operator.text in "/%" else "a negative shift"
        raise CompileError(f"{problem} in this condition", operator)
    return int(result or 0), left[1]
