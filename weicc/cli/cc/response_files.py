"""`@FILE` on a command line stands for the arguments in FILE, quoted as for a shell."""

from __future__ import annotations

import os
import shlex

from weicc.cli.errors import CommandError

DEEPEST = 20


def expand_response_files(arguments: list[str], depth: int = 0) -> list[str]:
    expanded = []
    for argument in arguments:
        if not (argument.startswith("@") and os.path.isfile(argument[1:])):
            expanded.append(argument)
        elif depth == DEEPEST:
            raise CommandError(f"'{argument}' names itself, or is nested more than {DEEPEST} deep")
        else:
            expanded += expand_response_files(read_arguments(argument[1:]), depth + 1)
    return expanded


def read_arguments(path: str) -> list[str]:
    with open(path, "rb") as file:
        text = os.fsdecode(file.read().removeprefix(b"\xef\xbb\xbf"))
    try:
        return shlex.split(text)
    except ValueError as error:
        raise CommandError(f"cannot read the arguments in '{path}': {str(error).lower()}") from None
