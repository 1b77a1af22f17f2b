"""Telling a one-liner from a file name and from an option.

The two mistakes to avoid are calling `-5+10` an unknown option, and calling a mistyped
`helo.c` a syntax error. So a word is judged by its shape, whether or not the file exists.
"""

from __future__ import annotations

import os

FILE_SUFFIXES = {
    *(".c", ".h", ".i", ".s", ".o", ".a", ".so", ".out", ".exe", ".elf"),
    *(".cc", ".cpp", ".cxx", ".asm", ".txt", ".py"),
}
ONLY_IN_C = set(';{}"\n')
# Not `-`, `/`, `.` or `~`, which paths are made of too.
OPERATORS = set("+*%()[]<>=!&|^?'#")
WORDS_OF_C = {"return", "sizeof", "true", "false", "nullptr", "errno"}


def is_option(word: str) -> bool:
    """One or two dashes and then a letter: `-O2` and `--emit`, but not `-5+10` or `- -3`."""
    return word.startswith("-") and word[1:].removeprefix("-")[:1].isalpha()


def is_one_liner(word: str) -> bool:
    if word == "-" or os.path.isfile(word):
        return False
    if not ONLY_IN_C.isdisjoint(word):
        return True
    if os.path.splitext(word)[1].lower() in FILE_SUFFIXES or os.path.exists(word):
        return False
    if word.startswith(("./", "../", "~/")) or word[1:3] == ":\\":
        return False
    if not OPERATORS.isdisjoint(word) or word.lstrip("-~").startswith(" "):
        return True
    if " " in word and "/" not in word.replace(" /", ""):
        return True
    # What is left is like `6/2-1` and `INT_MAX/2`, or like `build/hello`.
    operands = word.replace("/", " ").replace("-", " ").replace("~", " ").split()
    return all(is_operand(operand) for operand in operands)


def is_operand(word: str) -> bool:
    """Could this stand in an expression that declares nothing: a number, a macro or a keyword?"""
    return word.removeprefix(".")[:1].isdigit() or word.isupper() or word in WORDS_OF_C
