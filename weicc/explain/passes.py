"""What each pass of the optimiser did to each function."""

from __future__ import annotations

import re
import sys
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from .flow import Flow, name_of, printed_lines
from .sightings import Sightings
from .sources import NONE

LABELS = re.compile(r"(?<![%&@])\bb\d+\b|(?<== phi).*")  # A phi lists them in any order.
LOWERING = "The IR as it comes from the tree, before any pass."

Lines = list[tuple[str, Any]]
Pair = tuple[int, int]
# A place in the earlier lines, how many go from there, and those that come, with their nodes.
Edit = tuple[int, int, list[tuple[str, int]]]


class PassLog:
    """A function's IR after each pass. One printer serves throughout, so that no name changes."""

    def __init__(self, printer: Any, optimizer: dict[str, Any]) -> None:
        self.printer = printer
        self.optimizer = optimizer  # the globals of optimizer/passes.py
        self.labels: dict[Any, str] = dict(printer.labels)
        self.states: list[tuple[str, str, Lines]] = [("lowering", LOWERING, printed_lines(printer))]

    def note(self, name: str) -> None:
        labels, blocks = self.labels, self.printer.function.blocks
        self.printer.labels = {each: labels.setdefault(each, f"b{len(labels)}") for each in blocks}
        lines, latest = printed_lines(self.printer), self.states[-1][2]
        self.states.append((name, self.purpose(name), latest if lines == latest else lines))

    def purpose(self, name: str) -> str:
        """The first paragraph of the pass's own file."""
        known = self.optimizer["PASSES"].get(name)
        module = known.__module__ if known else f"{self.optimizer['__package__']}.{name}"
        return " ".join((sys.modules[module].__doc__ or "").partition("\n\n")[0].split())


@dataclass
class Change:
    name: str
    purpose: str
    edits: list[Edit]
    only_prepared: bool


@dataclass
class History:
    function: str
    changes: list[Change]  # only the passes that changed something
    idle: list[str]
    is_kept: bool  # or it was inlined wherever it was called


def histories(seen: Sightings, flow: Flow) -> list[History]:
    def node_of(instruction: Any) -> int:
        return flow.forest.numbers.get(seen.origin(instruction), NONE)

    found = []
    for function, log in seen.logs.items():
        changes = []
        for (_, _, before), (name, purpose, after) in pairwise([("", "", []), *log.states]):
            edits = [
                (old.start, len(old), [(after[n][0], node_of(after[n][1])) for n in new])
                for old, new in differences(before, after)
            ]
            if edits:
                changes.append(Change(name, purpose, edits, adds_only_empty_blocks(before, edits)))
        busy = {change.name for change in changes}
        idle = list(dict.fromkeys(name for name, _, _ in log.states if name not in busy))
        found.append(History(name_of(function), changes, idle, function in seen.snapshots))
    return found


def adds_only_empty_blocks(before: Lines, edits: list[Edit]) -> bool:
    """Do the lines that go come back with only other labels in them, and some jumps besides?"""
    gained: Counter[str] = Counter()
    for start, count, added in edits:
        gained.update(LABELS.sub("b", text).strip() for text, _ in added)
        gained.subtract(LABELS.sub("b", text).strip() for text, _ in before[start : start + count])
    return not -gained and (+gained).keys() == {"b:", "jump b"}


def differences(before: Lines, after: Lines) -> Iterator[tuple[range, range]]:
    """The lines that go, each time with those that come in their place.

    difflib takes minutes over a large function. But here no two lines are the same, since each
    has its own instruction, so what stays is the longest run of them that keeps its order.
    """
    if before == after:
        return
    places = {line: place for place, line in enumerate(before)}
    shared = [(places[line], place) for place, line in enumerate(after) if line in places]
    old = new = 0
    for next_old, next_new in [*longest_rising(shared), (len(before), len(after))]:
        while old < next_old and new < next_new and before[old][0] == after[new][0]:
            old, new = old + 1, new + 1  # A pass has made the same instruction anew.
        if old < next_old or new < next_new:
            yield range(old, next_old), range(new, next_new)
        old, new = next_old + 1, next_new + 1


def longest_rising(pairs: list[Pair]) -> list[Pair]:
    """As many of them as can be kept with their first halves in rising order."""
    ends: list[Pair] = []  # For each length, the lowest pair that a run so long can end in.
    previous: dict[Pair, Pair | None] = {}
    for pair in pairs:
        length = bisect_left(ends, pair)
        previous[pair] = ends[length - 1] if length else None
        ends[length : length + 1] = [pair]
    run = ends[-1:]
    while run and (earlier := previous[run[-1]]):
        run.append(earlier)
    return run[::-1]
