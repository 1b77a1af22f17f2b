"""A file as the preprocessor wants it: directives, and the runs of ordinary text between them.

Headers are read again and again, so the work done here is cached.
"""

from __future__ import annotations

import os
import re
from functools import lru_cache

from ..errors import CompileError
from ..lexer import Token, tokenize
from ..source import Source
from .definitions import Macro
from .markers import mark_system_text

OPENERS = ("if", "ifdef", "ifndef")
BRANCHES = ("elif", "elifdef", "elifndef", "else")
TRIGRAPHS = dict(zip("=(/)'<!>-", "#[\\]^{|}~", strict=True))


class Directive:
    def __init__(self, line: list[Token]) -> None:
        self.token = line[1]
        self.name = line[1].text
        self.arguments = line[2:]
        self.next_branch = 0  # For #if and its kin: the index of the #elif, #else or #endif.
        self.macro: Macro | None = None  # For #define, once it has been read.


class File:
    def __init__(self, source: Source, trigraphs: bool = False) -> None:
        if trigraphs and "??" in source.written:
            text = re.sub(r"\?\?([=(/)'<!>-])", lambda match: TRIGRAPHS[match[1]], source.written)
            source = Source(source.name, text)
        self.source = source
        self.parts: list[Directive | list[Token]] = []
        lines = tokenize(source)
        if source.is_preprocessed:
            mark_system_text(lines, source)
        self.token_count = sum(map(len, lines))
        for line in lines:
            if line[0].text == "#":
                if len(line) > 1:  # A # on its own does nothing.
                    self.parts.append(Directive(line))
            elif self.parts and isinstance(self.parts[-1], list):
                self.parts[-1] += line
            else:
                self.parts.append(line)
        self.link_branches()

    def link_branches(self) -> None:
        """Let each branch of a conditional know the next, so that skipping it costs nothing."""
        unclosed: list[Directive] = []
        for index, part in enumerate(self.parts):
            if isinstance(part, list):
                continue
            if part.name in BRANCHES or part.name == "endif":
                if not unclosed:
                    raise CompileError(f"#{part.name} has no #if before it", part.token)
                if unclosed[-1].name == "else" and part.name != "endif":
                    raise CompileError(f"#{part.name} cannot come after #else", part.token)
                unclosed.pop().next_branch = index
            if part.name in OPENERS or part.name in BRANCHES:
                unclosed.append(part)
        if unclosed:
            raise CompileError(f"this #{unclosed[-1].name} has no #endif", unclosed[-1].token)


def read_header(path: str, trigraphs: bool) -> File:
    status = os.stat(path)
    return read_version(path, trigraphs, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=1024)
def read_version(path: str, trigraphs: bool, version: tuple[int, ...]) -> File:
    return File(Source.read(path), trigraphs)


def advice(name: str, folders: list[str]) -> str:
    """What to do about a header that is in none of these folders."""
    from difflib import get_close_matches
    from glob import glob

    known = [each for folder in folders for each in glob("*.h", root_dir=folder or ".")]
    # A slip seldom changes the first letter, and pthread.h is no misspelling of threads.h.
    known = [each for each in known if each[0].lower() == name[0].lower()]
    if near := get_close_matches(name if "." in name else f"{name}.h", known, n=1, cutoff=0.85):
        return f"did you mean '{near[0]}'?"
    if "." not in name:
        return "the name of a C header ends in .h; <iostream> and its kin belong to C++"
    return "-I DIR adds a folder to look in, and weicc --system looks in the host's"
