"""How symbols and constants are spelt in the assembly of one file."""

from __future__ import annotations

import re

from ..ir.code import Data, Real, Symbol
from ..ir.scopes import Scope

# In Intel syntax these are not names but registers and operators, and quoting does not help.
RESERVED = re.compile(
    r"""
      [re]?([abcd]x|[sd]i|[sb]p) | [abcd](l|h|xl) | [sd]il | [sb]pl | r[0-9]+[bwdl]?  # registers
    | [re]i[pz] | [cdefgs]s | st | ([xyzt]?mm|k|[cdt]r|db|bnd)[0-9]+                  # special ones
    | t?byte | ([dqfo]|[xyz]?mm)?word | near | far | short                            # sizes
    | offset | flat | and | or | not | xor | mod | sh[lr] | eq | ne | [lg][te] | \$.* # operators
    """,
    re.IGNORECASE | re.VERBOSE,
)


def may_be_replaced(symbol: Symbol) -> bool:
    """Then an alias must follow the name, as .weakref does, and not the place, as .set does."""
    return symbol.is_defined and (symbol.is_weak or symbol.is_common or symbol.is_preemptible)


def in_att_syntax(text: str) -> list[str]:
    return [".att_syntax", *text.split("\n"), ".intel_syntax noprefix"] if text.strip() else []


class Names:
    def __init__(self) -> None:
        self.spellings: dict[Symbol, str] = {}
        self.constants: dict[bytes, Data] = {}
        self.files: dict[str, int] = {}
        # For each function: a label wherever its scope changes, and one at its end.
        self.scopes: dict[Symbol, list[tuple[str, Scope]]] = {}
        self.label_count = 0

    def symbol(self, symbol: Symbol) -> str:
        """How to write it in an operand."""
        if symbol not in self.spellings:
            is_reserved = RESERVED.fullmatch(symbol.name)
            self.spellings[symbol] = f".L.{symbol.name}" if is_reserved else symbol.name
        return self.spellings[symbol]

    def aliases(self) -> list[str]:
        """A reserved name gets an alias, made in AT&T syntax, where it is an ordinary name."""
        lines = [
            f'{".weakref" if may_be_replaced(symbol) else ".set"} {alias}, "{symbol.name}"'
            for symbol, alias in self.spellings.items()
            if alias != symbol.name
        ]
        return [".att_syntax", *lines, ".intel_syntax noprefix"] if lines else []

    def label(self) -> str:
        self.label_count += 1
        return f".L{self.label_count}"

    def file(self, name: str) -> int:
        return self.files.setdefault(name, len(self.files) + 1)

    def real(self, real: Real) -> str:
        return self.constant(real.image)

    def constant(self, image: bytes) -> str:
        """The address of read-only bytes, which are aligned to their own size."""
        if image not in self.constants:
            data = Data(Symbol(f".Lconstant.{len(self.constants)}"), len(image), len(image))
            data.image += image
            data.unit, data.is_constant = min(len(image), 8), True
            self.constants[image] = data
        return f"[rip+{self.constants[image].symbol.name}]"
