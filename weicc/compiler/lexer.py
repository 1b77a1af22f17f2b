"""Text to tokens.

A token's kind is "name", "number", "character", "string", "punctuator", "digraph" or "other";
the token after the last has the kind "end". Keywords are names until the parser sees them.
An "other" is no error yet, since the preprocessor may skip it or turn it into a string.
"""

from __future__ import annotations

import re
from functools import lru_cache

from .errors import CompileError
from .source import Source

PUNCTUATORS = """... <<= >>= -> ++ -- << >> <= >= == != && || *= /= %= += -= &= ^= |= ## ( ) , ;
    [ ] { } . & * + - ~ ! / % < > ^ | ? : = #""".split()
DIGRAPHS = {"%:%:": "##", "%:": "#", "<:": "[", ":>": "]", "<%": "{", "%>": "}"}
DIGRAPH_SPELLINGS = {meaning: spelling for spelling, meaning in DIGRAPHS.items()}

UNIVERSAL_CHARACTER = r"\\u[0-9a-fA-F]{4}|\\U000[0-9a-fA-F]{5}"
SPACE = r"(?:[ \t\f\v]+|/\*.*?\*/|//[^\n]*)*+"
QUOTED = r"""(?:u8|[LuU])?(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
NUMBER = r"\.?[0-9](?:[eEpP][+-]|[\w.]|'(?=\w)(?!\w'(?!\w)))*+"
NAME = rf"(?:[\w$]+|{UNIVERSAL_CHARACTER})++"
UNCLOSED = r"""/\*.*|["'][^\n]*"""
OPERATOR = "|".join(re.escape(text) for text in [*DIGRAPHS, *PUNCTUATORS] if len(text) > 1)
TOKEN = re.compile(
    rf"({SPACE})([(),;\n]|{QUOTED}|{NUMBER}|{NAME}|{OPERATOR}|{UNCLOSED}|.)", re.DOTALL
)


class Token:
    __slots__ = ("kind", "offset", "origin", "source", "spaced", "text")

    def __init__(
        self,
        kind: str,
        text: str,
        source: Source,
        offset: int,
        spaced: bool = False,
        origin: Token | None = None,
    ) -> None:
        self.kind = kind
        self.text = text
        self.source = source
        self.offset = offset
        self.spaced = spaced  # Is there white space before it?
        self.origin = origin  # The use of the macro whose body it comes from.

    def root(self) -> Token:
        """The token that the user wrote: this one, or the macro that led to it."""
        token = self
        while token.origin:
            token = token.origin
        return token

    def position(self) -> tuple[str, int, int]:
        root = self.root()
        return root.source.position(root.offset)

    def spelling(self) -> str:
        return DIGRAPH_SPELLINGS[self.text] if self.kind == "digraph" else self.text

    def replaced(self, kind: str, text: str) -> Token:
        """Another token in the same place."""
        return Token(kind, text, self.source, self.offset, self.spaced, self.origin)


@lru_cache(maxsize=1 << 16)
def classify(text: str) -> tuple[str, str]:
    """The kind of a token, and the one spelling that stands for all that mean the same."""
    if text.isidentifier():
        return "name", text
    if text in PUNCTUATORS:
        return "punctuator", text
    if text in DIGRAPHS:
        return "digraph", DIGRAPHS[text]
    if text.removeprefix(".")[0] in "0123456789":
        return "number", text
    if text[-1] in "\"'" and re.fullmatch(QUOTED, text):
        return "string" if text[-1] == '"' else "character", text
    name = re.sub(UNIVERSAL_CHARACTER, lambda match: chr(int(match[0][2:], 16)), text)
    return ("name", name) if name.replace("$", "_").isidentifier() else ("other", text)


def tokenize(source: Source) -> list[list[Token]]:
    """The tokens of each line that has any."""
    if "\0" in source.text:
        where = Token("other", "", source, source.text.index("\0"))
        hint = "if it was saved as UTF-16 (which Windows calls Unicode), save it as UTF-8"
        raise CompileError("this file holds zero bytes, so it is not UTF-8 text", where, hint)
    lines = []
    line: list[Token] = []
    offset = 0
    for space, text in TOKEN.findall(source.text):
        offset += len(space)
        if text != "\n":
            kind, meaning = classify(text)
            line.append(Token(kind, meaning, source, offset, bool(space) or not line))
        elif line:
            lines.append(line)
            line = []
        offset += len(text)
    if line:  # Only a comment can swallow the last newline.
        raise CompileError("this comment has no closing */", line[-1])
    return lines


def is_one_token(text: str) -> bool:
    match = TOKEN.match(text)
    return match is not None and match[2] == text and classify(text)[0] != "other"


def tokens_around(token: Token, reach: int = 5) -> list[str]:
    """The text of `token` and its neighbours, as they stand in its file."""
    matches = [match for match in TOKEN.finditer(token.source.text) if match[2] != "\n"]
    index = sum(match.end() <= token.offset for match in matches)
    return [match[2][:40] for match in matches[max(0, index - reach) : index + reach + 1]]


def format_tokens(tokens: list[Token]) -> str:
    lines = []
    for token in tokens:
        _, line, column = token.position()
        lines.append(f"{f'{line}:{column}':<8}{token.kind:<12}{token.text}".rstrip() + "\n")
    return "".join(lines)
