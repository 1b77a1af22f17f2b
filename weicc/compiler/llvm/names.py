"""How types, constants and symbols are spelt, and what a file has mentioned so far."""

from __future__ import annotations

import struct

from ..ir.code import Real, Symbol
from ..scalars import F32, F64, F80, NOTHING, Scalar

TYPES = {F32: "float", F64: "double", F80: "x86_fp80", NOTHING: "void"}
ESCAPES = {code: f"\\{code:02X}" for code in (*range(32), *b'"\\', *range(127, 256))}
Typed = tuple[str, str]  # A type and a value.


def type_name(type: Scalar) -> str:
    return TYPES.get(type, f"i{type.bits}")


def listed(values: list[Typed]) -> str:
    return ", ".join(map(" ".join, values))


def quoted(text: str | bytes | bytearray) -> str:
    data = text.encode("utf-8", "surrogateescape") if isinstance(text, str) else text
    return f'"{data.decode("latin-1").translate(ESCAPES)}"'


def spelt(symbol: Symbol) -> str:
    is_plain = symbol.name.isascii() and symbol.name.replace(".", "_").isidentifier()
    return symbol.name if is_plain else quoted(symbol.name)


def real(constant: Real) -> str:
    """In hexadecimal, which is exact. Even a float is written as the bits of a double."""
    if constant.type is F80:
        return f"0xK{constant.image[9::-1].hex().upper()}"
    return f"0x{struct.pack('>d', constant.value).hex().upper()}"


class Names:
    def __init__(self) -> None:
        self.mentioned: dict[str, Symbol] = {}
        self.prototypes: dict[str, tuple[str, str]] = {}  # The result and parameters of a callee.
        self.labels: dict[Symbol, Symbol] = {}  # The function that each is in.
        self.compile_unit = ""  # With -g, the node that describes this file.
        self.nodes: dict[str, str] = {}
        self.assembly: list[str] = []

    def symbol(self, symbol: Symbol) -> str:
        if symbol in self.labels:
            return f"blockaddress(@{spelt(self.labels[symbol])}, %{spelt(symbol)})"
        self.mentioned.setdefault(symbol.name, symbol)
        return f"@{spelt(symbol)}"

    def node(self, text: str) -> str:
        """Metadata, which is listed at the end of the file and referred to by number."""
        return self.nodes.setdefault(text, f"!{len(self.nodes)}")
