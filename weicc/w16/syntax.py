"""The pieces of a line of assembly:  label:  word operand, operand  ; comment"""

from __future__ import annotations

import re

from weicc.toolchain.errors import LineError

from .cpu import REGISTERS

QUOTED = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'"""
NAME = r'(?!\d)[\w.$]+|"[^"]+"'
LABEL = re.compile(rf"\s*({NAME}):")
PIECE = re.compile(rf"""{QUOTED}|[^"',;]+|.""")
TERM = re.compile(rf"\s*([+-]?)\s*({QUOTED}|[\w.$]+)\s*")
ESCAPES = {b"n": b"\n", b"t": b"\t", b"r": b"\r", b"\\": b"\\", b'"': b'"', b"'": b"'"}


class Value:
    """A number, plus the address of a label if there is one."""

    def __init__(self) -> None:
        self.number = 0
        self.label = ""


def split_line(line: str) -> tuple[list[str], str, list[str]]:
    """Its labels, its instruction or directive, and that one's operands."""
    labels, start = [], 0
    while match := LABEL.match(line, start):
        labels.append(match[1])
        start = match.end()
    fields = [""]
    for piece in PIECE.findall(line, start):
        if piece == ";":
            break
        if piece in "\"'":
            raise LineError(f"this {piece} is never closed")
        if piece == ",":
            fields.append("")
        else:
            fields[-1] += piece
    word, *first = fields[0].split(None, 1) or [""]
    if fields[1:] and not first:
        raise LineError("something is missing before the comma")
    return labels, word, [field.strip() for field in (*first, *fields[1:])]


def name_in(text: str) -> str:
    """In quotes, anything is a name, even "sp"."""
    if not re.fullmatch(NAME, text) or text in REGISTERS:
        hint = f'; it is a register, so write "{text}"' if text and text in REGISTERS else ""
        raise LineError(f"'{text[:40]}' cannot be a name{hint}")
    return text.strip('"')


def parse_operand(text: str) -> tuple[int, Value, bool]:
    """Its register (0 for none), what is added to that, and whether it is in brackets."""
    in_memory = text.startswith("[") and text.endswith("]")
    register, value = parse_sum(text[1:-1] if in_memory else text, 2)
    return register, value, in_memory


def parse_value(text: str, size: int) -> Value:
    register, value = parse_sum(text, size)
    if register:
        raise LineError(f"a register cannot be part of a constant, as in '{text}'")
    if value.label and size != 2:
        raise LineError(f"'{value.label}' is an address, which only .short can hold")
    return value


def parse_sum(text: str, size: int) -> tuple[int, Value]:
    """sum = term (("+" | "-") term)*, with one register and one label at most, both added."""
    register, value, start = 0, Value(), 0
    while start == 0 or start < len(text):
        match = TERM.match(text, start)
        if not match or start and not match[1]:
            raise LineError(f"expected something like r1, 5, name+2 or [bp-4], not '{text[:40]}'")
        (sign, term), start = match.groups(), match.end()
        if term[0] == "'" or term[0].isdigit():
            value.number += -parse_number(term) if sign == "-" else parse_number(term)
        elif sign == "-" or (register if term in REGISTERS else value.label):
            raise LineError("an operand can add one register, one label and any numbers")
        elif term in REGISTERS:
            register = REGISTERS.index(term)
        else:
            value.label = name_in(term)
    if not -(256**size) // 2 <= value.number < 256**size:
        raise LineError(f"{value.number} does not fit in {8 * size} bits")
    return register, value


def parse_number(text: str) -> int:
    if text[0] == "'" and len(data := unescape(text[1:-1])) == 1:
        return data[0]
    if re.fullmatch(r"0x[0-9a-fA-F]{1,20}|0b[01]{1,80}|0|[1-9][0-9]{0,24}", text):
        return int(text, 0)
    raise LineError(f"{text[:40]} is not a number: write 65, 0x41, 0b1000001 or 'A'")


def parse_string(text: str) -> bytes:
    if not (text.startswith('"') and re.fullmatch(QUOTED, text)):
        raise LineError("expected a string in double quotes")
    return unescape(text[1:-1])


def unescape(text: str) -> bytes:
    def meaning(match: re.Match[bytes]) -> bytes:
        if match[1]:
            return bytes([int(match[1], 8)])
        if match[2] not in ESCAPES:
            raise LineError(r"the escapes are \n \t \r \\ \" \' and up to three octal digits")
        return ESCAPES[match[2]]

    return re.sub(
        rb"\\(?:([0-3]?[0-7]{1,2})|(.))", meaning, text.encode("utf-8", "surrogateescape")
    )
