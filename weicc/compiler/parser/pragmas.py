"""Pragmas may stand between any two tokens, so they are taken out before parsing begins."""

import re

from ..errors import CompileError
from ..lexer import Token

PACK = r"#pragma pack\((push|pop)?,?(?:[A-Za-z_]\w*,?)?(0|1|2|4|8|16)?\)"
UNSUPPORTED = ("weak", "redefine_extname", "scalar_storage_order")


def take_pragmas(tokens: list[Token]) -> tuple[list[Token], list[tuple[int, int]]]:
    """The other tokens, and from which index on each value of #pragma pack holds."""
    packings = [(0, 0)]
    saved = []
    pragmas = [index for index, token in enumerate(tokens) if token.kind == "pragma"]
    for earlier, index in enumerate(pragmas):
        token = tokens[index]
        name = re.split(r"\W+", token.text)[2]
        if name in UNSUPPORTED:
            raise CompileError(f"#pragma {name} is not supported", token)
        if name != "pack":
            continue
        match = re.fullmatch(PACK, "#pragma " + token.text[7:].replace(" ", ""))
        if not match:
            raise CompileError("#pragma pack takes push, pop, or one of 1, 2, 4, 8 and 16", token)
        pack = packings[-1][1] if match[1] else 0
        if match[1] == "push":
            saved.append(pack)
        elif match[1] == "pop" and saved:
            pack = saved.pop()
        packings.append((index - earlier, int(match[2] or pack)))
    if pragmas:
        tokens = [token for token in tokens if token.kind != "pragma"]
    return tokens, packings
