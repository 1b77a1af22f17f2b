"""What the assembler and the linker say when their input is wrong."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection


class ToolchainError(Exception):
    """A fault in the user's assembly, objects or archives. str() is the whole message."""


class LineError(Exception):
    """A fault in the line being assembled. The assembler adds the file name and the line."""


def suggestion(word: str, candidates: Collection[str]) -> str:
    """The end of a message that offers the nearest candidate, or nothing if none is near."""
    from difflib import get_close_matches

    # Swapped letters come first: `mvo` means `mov`, though `cmovo` has more in common with it.
    letters = sorted(word)
    nearest = [name for name in candidates if sorted(name) == letters and name != word]
    nearest += get_close_matches(word[:100], list(candidates), n=1, cutoff=0.7)
    return f"; did you mean '{nearest[0]}'?" if nearest else ""
