"""The lexical side of assembly: comments, statements, arguments, names and strings.

Most lines need none of these patterns, so `re` compiles each when it is first used.
"""

from __future__ import annotations

import re

from .errors import LineError
from .objects import decode_text, encode_text

STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
CHARACTER = r"'\\?.'?"
# Anything beyond ASCII may be part of a name. Listing the rest is far quicker to compile.
NAME = r"[^\x00-#%-\-/:-@\[-^`{-\x7f]+"
ESCAPES = {b"b": b"\b", b"f": b"\f", b"n": b"\n", b"r": b"\r", b"t": b"\t", b"v": b"\v"}


def is_plain_name(text: str) -> bool:
    """A quick test that accepts the usual names. The odd ones are left to the patterns."""
    return text.replace(".", "_").isidentifier() and text != "."


def remove_block_comments(text: str) -> str:
    """Blank out each /* comment */, keeping the lines where they are."""

    def blank(match: re.Match[str]) -> str:
        found = match[0]
        is_comment = found.startswith("/*") and found.endswith("*/")
        return " " + "\n" * found.count("\n") if is_comment else found

    return re.sub(rf"{STRING}|{CHARACTER}|(?:#|//|\").*|/\*(?s:.*?)(?:\*/|\Z)", blank, text)


def split_statements(line: str) -> list[str]:
    """The statements of a line, without its comment."""
    statements: list[list[str]] = [[]]
    for part in re.findall(rf"[^\"'#;/]+|{STRING}|{CHARACTER}|/[/*]|.", line):
        if part in ("#", "//"):
            break
        if part == '"':
            raise LineError("this string has no closing quote")
        if part == "/*":
            raise LineError("this comment has no closing */")
        if part == ";":
            statements.append([])
        else:
            statements[-1].append(part)
    return ["".join(parts) for parts in statements]


def split_labels(statement: str) -> tuple[list[str], str]:
    """The labels at the front of a statement, and the rest of it."""
    labels, position = [], 0
    if ":" in statement:
        pattern = re.compile(rf"\s*({NAME}|{STRING})\s*:")
        while match := pattern.match(statement, position):
            labels.append(match[1])
            position = match.end()
    return labels, statement[position:]


def split_assignment(statement: str) -> tuple[str, str] | None:
    """The two sides of `name = value`, if that is what the statement is."""
    match = re.match(rf"\s*({NAME}|{STRING})\s*=(.*)", statement) if "=" in statement else None
    return (match[1], match[2]) if match else None


def split_arguments(text: str) -> list[str]:
    """Split at the commas that are outside quotes and parentheses."""
    if '"' not in text and "(" not in text and "'" not in text:
        return [argument.strip() for argument in text.split(",")] if text else []
    arguments: list[list[str]] = [[]]
    depth = 0
    for part in re.findall(rf"[^\"'(),]+|{STRING}|{CHARACTER}|.", text):
        if part == "," and depth == 0:
            arguments.append([])
        else:
            depth += (part == "(") - (part == ")")
            arguments[-1].append(part)
    return ["".join(parts).strip() for parts in arguments]


def tokenize(text: str) -> list[str]:
    return re.findall(rf"{NAME}|{STRING}|{CHARACTER}|<<|>>|<>|[<>=!]=|&&|\|\||\S", text)


def is_name(token: str) -> bool:
    """Whether a token is the name of a symbol, bare or in quotes."""
    first = token[:1]
    return first.isalpha() or first in ("_", ".", "$") or first > "\x7f" or is_string(token)


def is_string(token: str) -> bool:
    return len(token) > 1 and token[0] == '"'


def parse_name(text: str) -> str:
    """The symbol that an argument names."""
    if is_plain_name(text):
        return text
    if not is_name(text) or tokenize(text) != [text] or text in ('""', "."):
        raise LineError(f"expected the name of a symbol, not '{text}'" if text else "missing name")
    return re.sub(r'\\(["\\])', r"\1", text[1:-1]) if is_string(text) else text


def parse_string(text: str) -> bytes:
    if not re.fullmatch(STRING, text):
        raise LineError("expected a string in double quotes")
    return unescape(text[1:-1])


def parse_text(text: str) -> str:
    return decode_text(parse_string(text))


def unescape(text: str) -> bytes:
    data = encode_text(text)
    if "\\" not in text:
        return data
    return re.sub(rb"\\(?:([0-9]{1,3})|[xX]([0-9a-fA-F]+)|(.))", _escaped_byte, data)


def _escaped_byte(match: re.Match[bytes]) -> bytes:
    octal, hexadecimal, letter = match.groups()
    if letter:
        return ESCAPES.get(letter, letter)
    value = int(hexadecimal or "0", 16)
    for digit in octal or b"":  # GNU as lets even 8 and 9 be octal digits
        value = value * 8 + digit - ord("0")
    return bytes([value & 0xFF])
