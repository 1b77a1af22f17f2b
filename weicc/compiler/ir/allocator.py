"""Linear scan (Poletto and Sarkar, 1999): giving each virtual register a real one, or none.

Lifetimes are met in order of their start. When every suitable home is taken, whoever is used
least loses its home and lives in the frame. This knows nothing of any particular machine.
"""

from __future__ import annotations

from bisect import bisect_left

from ..scalars import Scalar
from .code import NO_RESULT, Register

# For each set of homes that some instructions overwrite: when those instructions read, in order.
Clobbers = dict[frozenset[str], list[int]]
LONGEST_BRIEF_LIFETIME = 8


def allocate(registers: list[Register], homes: dict[Scalar, list[str]], clobbers: Clobbers) -> None:
    """`homes` lists those that can hold each type, best first."""
    holders = {home: NO_RESULT for choices in homes.values() for home in choices}
    for register in registers:
        start = register.start
        choices = homes[register.type]
        if register.end - start > LONGEST_BRIEF_LIFETIME and register.hint not in choices[:1]:
            choices = choices[1:]  # One home is kept for the many values that live briefly.
        if register.end - start > 1:
            choices = surviving(register, choices, clobbers)
        hint = register.hint
        home = hint if isinstance(hint, str) else hint.home
        if home not in choices or holders[home].end >= start:
            home = pick(register, choices, holders)
        if home:
            register.home = home
            holders[home] = register


def surviving(register: Register, choices: list[str], clobbers: Clobbers) -> list[str]:
    """The homes that no call or other instruction overwrites during this lifetime."""
    for overwritten, times in clobbers.items():
        next = bisect_left(times, register.start)
        if next < len(times) and times[next] < register.end:
            choices = [home for home in choices if home not in overwritten]
    return choices


def pick(register: Register, choices: list[str], holders: dict[str, Register]) -> str:
    for home in choices:
        if holders[home].end < register.start:
            return home
    cheapest = min(choices, key=lambda home: holders[home].weight, default="")
    if not cheapest or holders[cheapest].weight >= register.weight:
        return ""
    holders[cheapest].home = ""
    return cheapest
