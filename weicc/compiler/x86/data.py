"""Static data, as directives."""

from __future__ import annotations

import re
import struct

from ..ir.code import Data, Symbol
from ..model import align_up
from .names import Names

DIRECTIVES = {1: (".byte", "b"), 2: (".short", "h"), 4: (".long", "i"), 8: (".quad", "q")}
NUMBERS_PER_LINE = 8
ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), *range(127, 256))}
ESCAPES |= {ord("\n"): "\\n", ord("\t"): "\\t", ord('"'): '\\"', ord("\\"): "\\\\"}


def announce(symbol: Symbol, kind: str, align: int) -> list[str]:
    """The directives that tell the linker about a symbol, and its label."""
    lines = [f".balign {align}"] if align > 1 else []
    if symbol.is_global:
        lines.append(f"{'.weak' if symbol.is_weak else '.globl'} {symbol.name}")
    if not symbol.name.startswith(".L"):  # The assembler keeps those to itself.
        lines.append(f".type {symbol.name}, @{kind}")
    return [*lines, *visibility(symbol), f"{symbol.name}:"]


def visibility(symbol: Symbol) -> list[str]:
    return [f".{symbol.visibility} {symbol.name}"] if symbol.visibility != "default" else []


def alias(symbol: Symbol, target: Symbol, names: Names) -> list[str]:
    *lines, _ = announce(symbol, "function" if target.is_function else "object", 0)
    return [*lines, f".set {symbol.name}, {names.symbol(target)}"]


def code_section(function: Symbol) -> str:
    return f'.section {function.section},"ax"' if function.section else ".text"


def section_of(data: Data) -> str:
    if data.symbol.section:
        is_written = not data.is_constant or bool(data.addresses)
        flags = "awT" if data.symbol.is_thread_local else "aw" if is_written else "a"
        return f'.section {data.symbol.section},"{flags}"'
    is_zero = not data.addresses and data.image.count(0) == len(data.image)
    if data.symbol.is_thread_local:
        return '.section .tbss,"awT",@nobits' if is_zero else '.section .tdata,"awT",@progbits'
    if data.is_constant:
        # Addresses may have to be filled in when the program is loaded.
        return '.section .data.rel.ro,"aw"' if data.addresses else ".section .rodata"
    return ".bss" if is_zero else ".data"


def define(data: Data, names: Names) -> list[str]:
    symbol = data.symbol
    if symbol.is_common:
        return [*visibility(symbol), f".comm {symbol.name}, {data.size}, {data.align}"]
    lines = announce(symbol, "object", data.align)
    done = 0
    for offset, (symbol, addend) in sorted(data.addresses.items()):
        lines += spell(data.image[done:offset], data.unit)
        lines.append(f".quad {names.symbol(symbol)}{f'{addend:+}' if addend else ''}")
        done = offset + 8
    rest = data.image[done:].rstrip(b"\0")
    # Keep a string's closing zero, and whole units.
    length = len(rest) + 1 if rest and data.unit == 1 else align_up(len(rest), data.unit)
    length = min(length, data.size - done)
    lines += spell(rest.ljust(length, b"\0"), data.unit)
    if data.size > done + length:
        lines.append(f".zero {data.size - done - length}")
    if not data.symbol.name.startswith(".L"):
        lines.append(f".size {data.symbol.name}, {data.size}")
    return lines


def spell(image: bytearray, unit: int) -> list[str]:
    """Long runs of zeros as .zero, characters as text, and anything else as numbers."""
    lines = []
    for index, piece in enumerate(re.split(rb"(\0{64,})", image) if len(image) > 64 else [image]):
        if index % 2:
            lines.append(f".zero {len(piece)}")
        elif unit == 1 and piece:
            text = piece.removesuffix(b"\0").decode("latin-1").translate(ESCAPES)
            lines.append(f'{".string" if piece[-1] == 0 else ".ascii"} "{text}"')
        else:
            whole = len(piece) // unit * unit
            lines += numbers(piece[:whole], unit) + numbers(piece[whole:], 1)
    return lines


def numbers(image: bytes | bytearray, unit: int) -> list[str]:
    directive, letter = DIRECTIVES[unit]
    values = [str(value) for value in struct.unpack(f"<{len(image) // unit}{letter}", image)]
    return [
        f"{directive} {', '.join(values[start : start + NUMBERS_PER_LINE])}"
        for start in range(0, len(values), NUMBERS_PER_LINE)
    ]


def string_literal(text: str) -> str:
    return '"' + text.encode("utf-8", "surrogateescape").decode("latin-1").translate(ESCAPES) + '"'
