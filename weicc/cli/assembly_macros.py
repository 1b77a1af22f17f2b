"""A .S file: assembly that goes through C's preprocessor first, though it is not quite C."""

from __future__ import annotations

import os
import re
from copy import deepcopy

from weicc.compiler.options import Options
from weicc.compiler.pipeline import compile_source
from weicc.compiler.source import Source

DIRECTIVES = r"define|undef|include|(?:el)?if(?:n?def)?|else|endif|line|error|warning|pragma"
# A line that starts with `#` is a comment, unless it is a directive or continues a macro.
COMMENT = re.compile(rf"(?m)(?<!\\\n)^[ \t]*#(?![ \t]*(?:{DIRECTIVES})\b).*")
# To C, AT&T's `$SIZE` would be one name. Strings are matched only to be left alone.
IMMEDIATE = re.compile(r'("(?:\\.|[^"\\\n])*")|(?<![\w.])\$(?=[A-Za-z_])')
LINE_MARKER = re.compile(r'# (\d+) "(.*)"')


def preprocess_assembly(source: Source, options: Options) -> str:
    options = deepcopy(options)
    for option in ("-E", "-D__ASSEMBLER__"):
        options.take(option, iter([]))
    text = IMMEDIATE.sub(lambda match: match[1] or "$ ", COMMENT.sub("", source.written))
    cleaned = Source(source.name, text)
    cleaned.headers = source.headers
    return restore_lines(compile_source(cleaned, options), source)


def restore_lines(text: str, source: Source) -> str:
    """Turn line markers into blank lines, so that the assembler counts lines as the author does."""
    lines: list[str] = []
    for line in text.split("\n"):
        if not (marker := LINE_MARKER.match(line)):
            lines.append(line)
        elif marker[2].endswith(os.path.basename(source.name)):
            lines += [""] * (min(int(marker[1]), len(source.lines)) - 1 - len(lines))
    return "\n".join(lines)
