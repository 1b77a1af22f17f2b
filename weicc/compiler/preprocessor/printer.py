"""Preprocessed tokens as text again, for -E. Compiling that text gives the same program."""

from ..lexer import TOKEN, Token
from ..literals import quoted

MOST_BLANK_LINES = 8


def format_preprocessed(tokens: list[Token]) -> str:
    pieces = []
    file, line = "", 0
    previous = ""  # The last token on this line of the output.
    for token in tokens[:-1]:
        name, number, column = token.position()
        is_apart = token.kind == "pragma" or previous.startswith("#pragma")
        if name != file or number > line + MOST_BLANK_LINES or is_apart and number <= line:
            pieces.append("\n" * bool(file) + f"# {number} {quoted(name)}\n")
            file, line, previous = name, number, ""
        elif number > line:
            pieces.append("\n" * (number - line))
            line, previous = number, ""
        text = token.spelling()
        if not previous:
            pieces.append("" if token.kind == "pragma" else " " * (column - 1))
        elif token.spaced or would_merge(previous, text):
            pieces.append(" ")
        pieces.append(text)
        previous = text
    return "".join(pieces) + "\n"


def would_merge(left: str, right: str) -> bool:
    """Would these be read as other tokens if nothing came between them, like + and +?"""
    match = TOKEN.match(left + right)
    return match is None or match[0] != left or left == right == "."
