"""The table of instructions in docs/w16.md: `python -m weicc.w16.manual` prints it."""

from itertools import zip_longest

from .instructions import OPCODES, OPERATIONS


def table() -> str:
    cells = [f"{OPCODES[each.name]} | `{each.syntax}` | {each.meaning}" for each in OPERATIONS]
    half = (len(cells) + 1) // 2
    rows = zip_longest(cells[:half], cells[half:], fillvalue="| |")
    heading = "| Opcode | Instruction | Does " * 2 + "|\n" + "|--:|---|---" * 2 + "|\n"
    return heading + "".join(f"| {left} | {right} |\n" for left, right in rows)


if __name__ == "__main__":
    print(table(), end="")
