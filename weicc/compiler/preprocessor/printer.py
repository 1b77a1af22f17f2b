"""Preprocessed tokens as text again, for -E. Compiling that text gives the same program."""

from ..lexer import TOKEN, Token
from .definitions import Macro
from .directives import spell
from .expansion import Computed
from .markers import format_marker

MOST_BLANK_LINES = 8


def format_preprocessed(tokens: list[Token]) -> str:
    pieces = []
    file, line = "", 0
    previous = ""  # The last token on this line of the output.
    for token in tokens[:-1]:
        name, number, column = token.position()
        is_apart = token.kind == "pragma" or previous.startswith("#pragma")
        is_far = name != file or number > line + MOST_BLANK_LINES or is_apart and number <= line
        if is_far or token.kind == "marker" and token.text:
            pieces.append("\n" * bool(previous) + format_marker(token))
            file, line, previous = name, number, ""
        elif number > line:
            pieces.append("\n" * (number - line))
            line, previous = number, ""
        if token.kind == "marker":
            continue
        text = token.spelling()
        if not previous:
            pieces.append("" if token.kind == "pragma" else " " * (column - 1))
        elif token.spaced or would_merge(previous, text):
            pieces.append(" ")
        pieces.append(text)
        previous = text
    return "".join(pieces) + "\n"


def format_macros(macros: dict[str, Macro]) -> str:
    """-dM: the definitions that are in force at the end."""
    lines = []
    for name, macro in macros.items():
        if isinstance(macro, Computed):
            continue
        if macro.parameters is not None:
            parameters = ",".join(macro.parameters) + "..." * macro.is_variadic
            name += f"({parameters.replace('__VA_ARGS__', '')})"
        lines.append(f"#define {name} {spell(macro.body)}\n")
    return "".join(lines)


def would_merge(left: str, right: str) -> bool:
    """Would these be read as other tokens if nothing came between them, like + and +?"""
    match = TOKEN.match(left + right)
    return match is None or match[0] != left or left == right == "."
