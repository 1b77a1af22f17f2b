"""The source text, its tokens, its macros and the compiler's messages about it.

A word is a token as it stands in the text, before the preprocessor. Every list here covers all the
files, and items refer to each other by their positions in the lists. NONE is no position.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from weicc.compiler.lexer import TOKEN, classify
from weicc.compiler.parser.keywords import KEYWORDS
from weicc.compiler.source import SPLICE, Source

from .sightings import Sightings, as_written

NONE = -1
MESSAGE = re.compile(r"^(.+?):(\d+):(\d+): (error|warning): (.*)$", re.MULTILINE)


@dataclass
class Line:
    file: str
    number: int
    pieces: list[tuple[str, str, int]] = field(default_factory=list)  # text, kind and word

    @property
    def text(self) -> str:
        return "".join(text for text, _, _ in self.pieces)


@dataclass
class Token:
    text: str
    kind: str
    is_spaced: bool
    line: int
    first_word: int  # What a macro's body brings in stands for the whole use of the macro.
    last_word: int


@dataclass
class Macro:
    """One use of a macro in the text, and all that it became."""

    use: str
    result: str
    word: int  # its name
    first_token: int
    last_token: int
    definitions: list[str]


@dataclass
class Message:
    severity: str
    text: str
    line: int
    word: int


class File:
    def __init__(self, source: Source, first_word: int, first_line: int) -> None:
        self.source = source
        self.first_word = first_word
        self.first_line = first_line
        self.words: list[str] = []
        self.offsets: list[int] = []

    def word_at(self, offset: int) -> int:
        return self.first_word + max(bisect_right(self.offsets, offset) - 1, 0)

    def closing_bracket(self, name: int) -> int:
        """The last word of a macro's use, if its name is followed by arguments."""
        depth = 0
        for index in range(name - self.first_word + 1, len(self.words)):
            depth += {"(": 1, ")": -1}.get(self.words[index], 0)
            if depth <= 0:
                return self.first_word + index if self.words[index] == ")" and not depth else name
        return name


class Sources:
    def __init__(self) -> None:
        self.files: dict[str, File] = {}
        self.lines: list[Line] = []
        self.word_count = 0
        self.tokens: list[Token] = []
        self.header_tokens = 0
        self.macros: list[Macro] = []
        self.messages: list[Message] = []

    def add(self, source: Source, seen: Sightings) -> None:
        main = self.file(source)
        tokens = list(seen.positions)[:-1]
        self.header_tokens += seen.header_tokens
        start = len(self.tokens)
        uses: dict[tuple[int, File, int], list[Any]] = {}
        for token in tokens:
            written = as_written(token)
            file = self.file(written.source) if hasattr(written, "source") else main
            word = file.word_at(written.offset)
            line = file.first_line + file.source.locate(written.offset)[0] - 1
            is_spaced = getattr(token, "spaced", True)
            self.tokens.append(Token(token.text, token.kind, is_spaced, line, word, word))
            if written is not token:
                uses.setdefault((word, file, written.offset), []).append(token)
        for (name, file, _), made in uses.items():
            self.add_macro(file, name, made, [start + seen.positions[each] for each in made])

    def file(self, source: Any) -> File:
        if source.name not in self.files:
            own = Source(source.name, getattr(source, "written", source.text))
            file = self.files[source.name] = File(own, self.word_count, len(self.lines))
            self.read(file)
        return self.files[source.name]

    def read(self, file: File) -> None:
        """Cut the text, as it was written, into words, comments and spaces."""
        source, done = file.source, 0
        unspliced = Unspliced(source.written)
        self.lines.append(Line(source.name, 1))
        for match in TOKEN.finditer(source.text):
            start, end = unspliced.offset(match.start(2)), unspliced.offset(match.end(2))
            self.write(source.written[done:start], "comment" if match[1].strip() else "", NONE)
            if match[2] == "\n":
                self.write(source.written[start:end], "", NONE)
            else:
                kind = "keyword" if match[2] in KEYWORDS else classify(match[2])[0]
                self.write(source.written[start:end], kind, self.word_count)
                self.word_count += 1
                file.words.append(match[2])
                file.offsets.append(match.start(2))
            done = end
        if not self.lines[-1].pieces and self.lines[-1].number > 1:
            self.lines.pop()

    def write(self, text: str, kind: str, word: int) -> None:
        for index, part in enumerate(text.split("\n")):
            if index:
                self.lines.append(Line(self.lines[-1].file, self.lines[-1].number + 1))
            if part:
                self.lines[-1].pieces.append((part, kind, word))

    def add_macro(self, file: File, name: int, made: list[Any], positions: list[int]) -> None:
        """`made` came from the bodies of macros. The arguments' tokens lie among or around them."""
        first, last = positions[0], positions[-1]
        end = file.closing_bracket(name)
        tokens = self.tokens
        following = tokens[last + 1] if last + 1 < len(tokens) else None
        if following and following.first_word == name + 1:
            end = name  # The bracket is still there, so it was not this macro's.
        while first and name < tokens[first - 1].first_word <= end:
            first -= 1
        while last + 1 < len(tokens) and name < tokens[last + 1].first_word <= end:
            last += 1
        for position in positions:
            tokens[position].last_word = end
        start, stop = file.offsets[name - file.first_word], file.offsets[end - file.first_word]
        use = " ".join((file.source.text[start:stop] + file.words[end - file.first_word]).split())
        result = "".join(" " * each.is_spaced + each.text for each in tokens[first : last + 1])
        self.macros.append(Macro(use, result.strip(), name, first, last, definitions_behind(made)))

    def add_messages(self, text: str) -> None:
        for name, number, column, severity, message in MESSAGE.findall(text):
            file = self.files.get(name)
            if file and 0 < int(number) <= len(file.source.lines):
                offset = file.source.line_starts[int(number) - 1] + int(column) - 1
                line = min(file.first_line + int(number), len(self.lines)) - 1
                self.messages.append(Message(severity, message, line, file.word_at(offset)))


class Unspliced:
    """The way back from the text that the compiler reads, with its continued lines joined."""

    def __init__(self, written: str) -> None:
        self.joints: list[int] = []
        self.removed = [0]
        for splice in SPLICE.finditer(written):
            self.joints.append(splice.start() - self.removed[-1])
            self.removed.append(self.removed[-1] + len(splice[0]))

    def offset(self, offset: int) -> int:
        return offset + self.removed[bisect_right(self.joints, offset)]


def definitions_behind(tokens: list[Any]) -> list[str]:
    """The #define lines that these tokens came through, the outermost first."""
    found: dict[str, None] = {}
    for _, same_use in groupby(tokens, lambda token: token.origin):
        token, chain = next(same_use), []
        while token.origin:
            text = token.source.text
            line = text[text.rfind("\n", 0, token.offset) + 1 : text.find("\n", token.offset)]
            chain.append(" ".join(line.split()))
            token = token.origin
        found |= dict.fromkeys(line for line in reversed(chain) if line.startswith("#"))
    return list(found)
