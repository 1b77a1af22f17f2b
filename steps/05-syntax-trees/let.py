"""A compiler for a tiny language of `let` statements, to show the three stages on their own.

    python let.py 'let a = 1 + 3; let b = a + a;'

The program's exit code is the value of its last statement. Each stage is a function from one
kind of data to the next, and each can refuse the program for a reason of its own.
"""

import re
import sys

Operand = int | str  # a number, or the name of a variable
Let = tuple[str, list[Operand]]  # a name, and the operands whose sum it stands for

REGISTERS = ["rdi", "rsi", "rdx", "rcx", "r8", "r9", "r10", "r11"]


def lex(program: str) -> list[str]:
    if stray := re.search(r"[^a-z0-9=+;\s]", program):
        sys.exit(f"lex: stray '{stray.group()}'")
    return re.findall(r"[a-z][a-z0-9]*|[0-9]+|[=+;]", program)


# program = let let*
# let     = "let" name "=" operand ("+" operand)* ";"
def parse(tokens: list[str]) -> list[Let]:
    rest = [*tokens, "<end>"]

    def take(pattern: str, what: str) -> str:
        if not re.fullmatch(pattern, rest[0]):
            sys.exit(f"parse: expected {what} before '{rest[0]}'")
        return rest.pop(0)

    def operand() -> Operand:
        text = take(r"(?!let$)\w+", "a number or a name")
        return int(text) if text.isdigit() else text

    def let() -> Let:
        take("let", "'let'")
        name = take(r"(?!let$)[a-z]\w*", "a name")
        take("=", "'='")
        operands = [operand()]
        while take("[+;]", "'+' or ';'") == "+":
            operands.append(operand())
        return name, operands

    statements = [let()]
    while rest[0] != "<end>":
        statements.append(let())
    return statements


def generate(statements: list[Let]) -> list[str]:
    lines = [".intel_syntax noprefix", ".globl main", "main:"]
    homes: dict[str, str] = {}  # the register of each variable so far
    for name, operands in statements:
        lines.append("  mov rax, 0")
        for operand in operands:
            if isinstance(operand, str) and operand not in homes:
                sys.exit(f"generate: '{operand}' is not defined")
            lines.append(f"  add rax, {homes[operand] if isinstance(operand, str) else operand}")
        if name not in homes:
            if len(homes) == len(REGISTERS):
                sys.exit(f"generate: there is no register left for '{name}'")
            homes[name] = REGISTERS[len(homes)]
        lines.append(f"  mov {homes[name]}, rax")
    return [*lines, "  ret", '.section .note.GNU-stack,"",@progbits']


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit("usage: python let.py PROGRAM")
    print("\n".join(generate(parse(lex(arguments[0])))))


if __name__ == "__main__":
    main(sys.argv[1:])
