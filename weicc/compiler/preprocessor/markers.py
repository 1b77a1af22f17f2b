"""Line markers, such as `# 1 "stdio.h" 1 3`, which say where preprocessed text came from.

After the name, 1 means that a header starts, 2 that one has ended, and 3 that it is the system's.
Tools such as ccache learn from them which headers were read, even one that holds only macros.
"""

from __future__ import annotations

from copy import copy

from ..lexer import Token
from ..literals import quoted
from ..source import Source


def format_marker(token: Token) -> str:
    name, line, _ = token.position()
    flag = f" {token.text}" if token.kind == "marker" and token.text else ""
    return f"# {line} {quoted(name)}{flag}{' 3' * token.root().source.is_system}\n"


def mark_system_text(lines: list[list[Token]], source: Source) -> None:
    """In text that has been preprocessed, find what came from the system's headers."""
    system = copy(source)
    system.is_system = True
    current = source
    for line in lines:
        if line[0].text == "#" and len(line) > 2 and line[1].kind == "number":
            current = system if any(flag.text == "3" for flag in line[3:]) else source
        for token in line:
            token.source = current
