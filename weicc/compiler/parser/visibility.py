"""Visibility: whether a name with external linkage is also known outside its shared library."""

from __future__ import annotations

import re

from .. import tree
from ..errors import CompileError
from ..lexer import Token
from ..options import VISIBILITIES

PRAGMA = rf"#pragma ?GCC visibility (?:push ?\( ?({'|'.join(VISIBILITIES)}) ?\)|pop)"


def visibilities_by_pragma(tokens: list[Token]) -> dict[Token, str]:
    """The tokens between `#pragma GCC visibility push(...)` and its `pop`."""
    found = {}
    pushed: list[str] = []
    for token in tokens:
        if token.kind == "pragma" and (match := re.fullmatch(PRAGMA, token.text)):
            pushed = [*pushed, match[1]] if match[1] else pushed[:-1]
        elif pushed:
            found[token] = pushed[-1]
    return found


def visibility_in(attributes: tree.Attributes) -> str:
    for argument in attributes.get("visibility", []):
        name = argument.data[:-1].decode("latin-1") if isinstance(argument, tree.String) else ""
        if name not in VISIBILITIES:
            raise CompileError(f"a visibility is one of: {', '.join(VISIBILITIES)}", argument.token)
        return name
    return ""
