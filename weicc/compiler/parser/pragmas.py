"""Pragmas may stand between any two tokens, so they are taken out before parsing begins."""

import re

from ..errors import CompileError
from ..lexer import Token

PACK = r"#pragmapack\((?:(push|pop)(?:,([A-Za-z_]\w*))?,?)?(0|1|2|4|8|16)?\)"
UNSUPPORTED = ("redefine_extname", "scalar_storage_order")


def take_pragmas(tokens: list[Token]) -> tuple[list[Token], list[tuple[int, int]]]:
    """The other tokens, and from which index on each value of #pragma pack holds."""
    packings = [(0, 0)]
    saved: list[tuple[str | None, int]] = []
    pragmas = [index for index, token in enumerate(tokens) if token.kind == "pragma"]
    for earlier, index in enumerate(pragmas):
        token = tokens[index]
        name = re.split(r"\W+", token.text)[2]
        if name in UNSUPPORTED:
            raise CompileError(f"#pragma {name} is not supported", token)
        if name == "pack":
            packings.append((index - earlier, next_packing(token, packings[-1][1], saved)))
    if pragmas:
        tokens = [token for token in tokens if token.kind != "pragma"]
    return tokens, packings


def next_packing(pragma: Token, pack: int, saved: list[tuple[str | None, int]]) -> int:
    """pack = "pack" "(" (("push" | "pop") ("," name)? ","?)? number? ")" """
    match = re.fullmatch(PACK, pragma.text.replace(" ", ""))
    if not match:
        raise CompileError("#pragma pack takes push, pop, or one of 1, 2, 4, 8 and 16", pragma)
    action, name, number = match.groups()
    if action == "push":
        saved.append((name, pack))
    while action == "pop" and saved:
        pushed_name, pack = saved.pop()
        if name in (None, pushed_name):
            break
    return int(number or (pack if action else 0))
