"""How operands are spelt in Python.

Every variable is a letter, a number and as much of its C name as Python allows: r for a register
or a slot, f for a function, and a for a symbol's address. So no two can clash.
"""

from __future__ import annotations

import math
import re

from ..floats import encode
from ..ir.code import Operand, Real, Register, Slot, Symbol
from ..scalars import F80


class Names:
    def __init__(self) -> None:
        self.symbols: dict[Symbol, str] = {}
        self.locals: dict[Register | Slot, str] = {}

    def symbol(self, symbol: Symbol) -> str:
        if symbol not in self.symbols:
            self.symbols[symbol] = numbered(len(self.symbols), symbol.name)
        return self.symbols[symbol]

    def operand(self, operand: Operand) -> str:
        if isinstance(operand, int):
            return str(operand)
        if isinstance(operand, Real):
            if isinstance(operand.value, float) and math.isfinite(operand.value):
                return repr(operand.value)
            return f"real({encode(operand.value, F80)!r})"
        if isinstance(operand, Symbol):
            return f"a{self.symbol(operand)}"
        if operand not in self.locals:
            self.locals[operand] = f"r{numbered(len(self.locals), operand.name)}"
        return self.locals[operand]


def numbered(count: int, name: str) -> str:
    return "_".join([str(count + 1), *re.findall("[A-Za-z0-9]+", name)])
