"""What the text of a number, a character or a string means."""

from __future__ import annotations

import math
import re

from . import floats, types
from .arithmetic import wrap
from .errors import CompileError, Reporter
from .lexer import Token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .floats import Constant

INTEGER = r"(?i)(0x[0-9a-f]+|0b[01]+|0[0-7]*|[1-9][0-9]*)(u?(?-i:ll|LL|l|L)?|(?-i:ll|LL|l|L)u)"
DECIMAL_FLOAT = r"(?i)(?=\.?[0-9])(?=.*[.e])([0-9]*)\.?([0-9]*)(?:e([+-]?[0-9]+))?([fl]?)"
HEX_FLOAT = r"(?i)0x(?=\.?[0-9a-f])([0-9a-f]*)\.?([0-9a-f]*)p([+-]?[0-9]+)([fl]?)"
FLOAT_SUFFIXES = {"": types.DOUBLE, "f": types.FLOAT, "l": types.LONG_DOUBLE}
INTEGER_LADDER = [
    types.INT, types.UNSIGNED_INT, types.LONG, types.UNSIGNED_LONG,
    types.LONG_LONG, types.UNSIGNED_LONG_LONG,
]  # fmt: skip
LONGEST_NUMBER = 4000

ESCAPE = r"(\\(?:[0-7]{1,3}|x[0-9a-fA-F]+|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.))"
SIMPLE_ESCAPES = dict(zip("abfnrtv\\'\"?e", b"\a\b\f\n\r\t\v\\'\"?\x1b", strict=True))
ELEMENT_TYPES = {
    "": types.CHAR, "u8": types.CHAR,
    "L": types.WCHAR_T, "u": types.UNSIGNED_SHORT, "U": types.UNSIGNED[4],
}  # fmt: skip
ENCODINGS = {1: "utf-8", 2: "utf-16-le", 4: "utf-32-le"}


def number(token: Token, report: Reporter) -> tuple[Constant, types.Type]:
    text = token.text
    if len(text) > LONGEST_NUMBER:
        raise CompileError(f"a number can have at most {LONGEST_NUMBER} digits", token)
    if len(text) < 5 and text.isdecimal() and (text[0] != "0" or text == "0"):
        return int(text), types.INT
    if "'" in text:
        report.extension("digit separators", token, since=2023)
        text = text.replace("'", "")
    if match := re.fullmatch(INTEGER, text):
        if text[:2] in ("0b", "0B"):
            report.extension("binary constants", token, since=2023)
        return integer(match[1].lower(), match[2].lower(), token)
    if match := re.fullmatch(HEX_FLOAT, text) or re.fullmatch(DECIMAL_FLOAT, text):
        value, type = floating(match, is_hex=text[:2] in ("0x", "0X"))
        return value, types.available(type, token)
    if text[-1] in "ijIJ":
        raise CompileError("imaginary constants and _Complex are not supported", token)
    hint = "a number that starts with 0 is octal" if text.isdecimal() else ""
    raise CompileError(f"'{text}' is not a valid number", token, hint)


def integer(digits: str, suffix: str, token: Token) -> tuple[int, types.Type]:
    """A constant has the first type that its suffix allows and its value fits (6.4.4.1)."""
    base = {"0x": 16, "0b": 2}.get(digits[:2], 8 if digits[0] == "0" else 10)
    value = int(digits, base)
    for type in INTEGER_LADDER[2 * suffix.count("l") :]:
        is_allowed = "u" not in suffix if type.scalar.is_signed else "u" in suffix or base != 10
        if is_allowed and value <= type.scalar.highest:
            return value, types.available(type, token)
    if value <= types.UNSIGNED_LONG_LONG.scalar.highest:
        return value, types.available(types.UNSIGNED_LONG_LONG, token)
    raise CompileError("this number is too large for any integer type", token)


def floating(match: re.Match[str], is_hex: bool) -> tuple[Constant, types.Type]:
    whole, fraction, written_exponent, suffix = match.groups("0")
    type = FLOAT_SUFFIXES[suffix.lower()]
    if type is types.DOUBLE and not is_hex:
        return float(match[0]), type
    digits = int(whole + fraction, 16 if is_hex else 10)
    exponent = int(written_exponent) - len(fraction) * (4 if is_hex else 1)
    if abs(exponent) > 10 * LONGEST_NUMBER:  # Far outside every format, and slow to work out.
        return (math.inf if digits and exponent > 0 else 0.0), type
    return floats.nearest(digits * floats.exact(2 if is_hex else 10) ** exponent, type.scalar), type


def prefix_of(token: Token) -> str:
    return token.text[: token.text.index(token.text[-1])]


def character(token: Token, report: Reporter) -> tuple[int, types.Type]:
    prefix = prefix_of(token)
    element = types.UNSIGNED_CHAR if prefix == "u8" else ELEMENT_TYPES[prefix]
    data = encode(token, element.size, report)
    if not data:
        raise CompileError("there is no character between these quotes", token)
    if len(data) == element.size:
        value = wrap(int.from_bytes(data, "little"), element.scalar)
        return value, element if prefix else types.INT
    if prefix:
        raise CompileError("this constant holds more than one character", token)
    report.warn("more than one character in single quotes; a string needs double quotes", token)
    return wrap(int.from_bytes(data, "big"), types.INT.scalar), types.INT


def string(tokens: list[Token], report: Reporter) -> tuple[bytes, types.Type]:
    """The bytes of adjacent string literals with their closing zero, and the element type."""
    prefixes = {prefix_of(token) for token in tokens} - {""}
    if len(prefixes) > 1:
        raise CompileError("strings with different prefixes cannot be joined", tokens[0])
    element = ELEMENT_TYPES["".join(prefixes)]
    pieces = [encode(token, element.size, report) for token in tokens]
    return b"".join(pieces) + bytes(element.size), element


def encode(token: Token, size: int, report: Reporter) -> bytes:
    """What stands between the quotes, in units of `size` bytes."""
    data = bytearray()
    for piece in re.split(ESCAPE, token.text[len(prefix_of(token)) + 1 : -1]):
        if piece[:2] in ("\\u", "\\U"):
            piece = universal_character(piece, token)
        elif piece[:1] == "\\":
            value = escape(piece[1:], token, report)
            if value >> 8 * size:
                report.violation(f"the escape '{piece[:20]}' does not fit in a character", token)
            data += (value % 256**size).to_bytes(size, "little")
            continue
        if size > 1 and re.search("[\udc80-\udcff]", piece):
            raise CompileError("a wide string needs a source file saved as UTF-8", token)
        data += piece.encode(ENCODINGS[size], "surrogateescape")
    return bytes(data)


def escape(text: str, token: Token, report: Reporter) -> int:
    if text[0] in "01234567":
        return int(text, 8)
    if text == "x":
        raise CompileError("'\\x' needs hexadecimal digits after it", token)
    if text[0] == "x":
        return int(text[1:], 16)
    if text == "e":
        report.extension("the escape '\\e'", token)
    if text in SIMPLE_ESCAPES:
        return SIMPLE_ESCAPES[text]
    report.violation(f"unknown escape '\\{text}'; write '\\\\' for a backslash", token)
    return ord(text)


def universal_character(text: str, token: Token) -> str:
    code = int(text[2:] or "0", 16)
    if code > 0x10FFFF or 0xD800 <= code < 0xE000 or code < 0xA0 and chr(code) not in "$@`":
        raise CompileError(f"'{text}' is not a valid universal character name", token)
    return chr(code)


def quoted(text: str) -> str:
    """The string literal that means `text`."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
