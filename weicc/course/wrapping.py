"""Turning a one-liner into a C file, for compilers that take only files.

A one-liner that does not define `main` is the body of `main`, and the value of a final
expression is the result. Finding that expression takes no parser, only matching brackets.
"""

import re

DEFINES_MAIN = re.compile(r"\bmain\s*\([^()]*\)\s*[{\w]")  # or old-style declarations
TOKEN = re.compile(r"""//.*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\S""")

# The words that start a statement which a closing brace can end.
COMPOUND = {"{", "if", "else", "while", "for", "do", "switch", "case", "default"}
NOT_EXPRESSION = COMPOUND | {
    *(";", "return", "goto", "break", "continue", "typedef", "static", "extern", "register"),
    *("auto", "const", "volatile", "void", "char", "short", "int", "long", "float", "double"),
    *("signed", "unsigned", "struct", "union", "enum", "_Bool", "_Static_assert", "_Alignas"),
}


def as_c_file(one_liner: str) -> str:
    if DEFINES_MAIN.search(one_liner):
        return one_liner + "\n"
    last = last_statement(one_liner)
    if last and last[0][0] not in NOT_EXPRESSION:
        start, end = last[0].start(), last[-1].end()
        expression = one_liner[start:end].removesuffix(";")
        one_liner = f"{one_liner[:start]}return {expression};{one_liner[end:]}"
    return f"int main(void) {{\n    {one_liner}\n}}\n"


def last_statement(text: str) -> list[re.Match[str]]:
    """The tokens of the last statement outside all brackets, without its labels."""
    statement: list[re.Match[str]] = []
    depth = 0
    ended = False
    for token in TOKEN.finditer(text):
        spelling = token[0]
        if spelling.startswith(("//", "/*")):
            continue
        if ended:
            statement = []
        statement.append(token)
        depth += (spelling in "([{") - (spelling in ")]}")
        ends_block = spelling == "}" and statement[0][0] in COMPOUND
        ends_label = spelling == ":" and len(statement) == 2
        ended = depth == 0 and (spelling == ";" or ends_block or ends_label)
    return statement
