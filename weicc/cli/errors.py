"""How a command fails: it raises `Failure`, and `main` prints the message and exits."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

INTERNAL_ERROR = 70  # EX_SOFTWARE in sysexits.h


class Failure(Exception):
    """Ends the command with `status`. The message is printed as it stands."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class CommandError(Failure):
    """Something is wrong with the command line, or with a file that it names."""

    def __init__(self, message: str) -> None:
        super().__init__(f"weicc: error: {message}")


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    """The end of a message that offers the choice nearest to `word`, if any is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word, sorted(choices), n=1, cutoff=cutoff)
    return f"; did you mean '{nearest[0]}'?" if nearest else ""


def is_closed_pipe(error: Exception) -> bool:
    """Has the reader of our output gone, as `head` does? Windows calls that an invalid argument."""
    from errno import EINVAL

    if os.name == "nt" and isinstance(error, OSError) and error.errno == EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def problem_of_the_host(error: Exception) -> str | None:
    """What went wrong, if it was no fault of weicc's: a forbidden file, a full disk."""
    from errno import ENOSPC

    if isinstance(error, OSError) and error.filename:
        return f"'{error.filename}': {error.strerror}"
    if isinstance(error, OSError) and error.errno == ENOSPC:
        return error.strerror
    return "out of memory" if isinstance(error, MemoryError) else None


def describe_internal_error() -> str:
    """The report for the exception being handled, which nothing expected."""
    import traceback

    return (
        f"{traceback.format_exc()}"
        "weicc: internal error: this is a fault in weicc, not in your program. Please report it."
    )
