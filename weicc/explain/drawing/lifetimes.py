"""Lifetimes as bars, with a column for each home. A column has a name as well as a colour."""

from __future__ import annotations

from collections.abc import Iterable

from weicc.compiler.x86.registers import CALLEE_SAVED, CALLER_SAVED, VECTORS

from ..flow import Flow
from .svg import SMALL_CHARACTER, Drawing, box, clip, group, text

HEADER, GAP = 22, 3
RANKS = {home: rank for rank, home in enumerate([*CALLER_SAVED, *CALLEE_SAVED, "rbp", *VECTORS])}
COLOURS = 8  # drawing.css has this many
ABOVE_FIRST_READ = 25
LONGEST_NAME = 9
BETWEEN_LABELS = 220  # A long bar says its name again.


def in_columns(stretches: Iterable[tuple[int, int]]) -> list[int]:
    """For each stretch, the first column in which it meets no other."""
    taken: list[int] = []  # a bit for each time
    chosen = []
    for first, last in stretches:
        times = (1 << last + 1) - (1 << first)
        column = next((i for i, used in enumerate(taken) if not used & times), len(taken))
        taken += [0] * (column == len(taken))
        taken[column] |= times
        chosen.append(column)
    return chosen


def draw_lifetimes(drawing: Drawing, flow: Flow, bars: range, left: int, tops: list[int]) -> None:
    """`tops` says how far down each time is. Time 0 is where the columns' names go."""
    by_home: dict[str, list[int]] = {}
    for number in bars:
        by_home.setdefault(flow.values[flow.bars[number].value].home, []).append(number)
    right, names = left, []
    for home in sorted(by_home, key=lambda home: RANKS.get(home, len(RANKS))):
        width = draw_home(drawing, flow, home, by_home[home], right, tops)
        shapes = box(width, 16, left=right - left), text(right - left + width / 2, 12, home)
        names.append(group(f"home {style_of(home)}", *shapes))
        right += width + GAP
    length = tops[-1] - tops[0]
    slide = f"--from:{tops[0]}px;--length:{length}px"  # The page keeps the names in view.
    bounds = left, tops[0] + 2, right - left, length + HEADER
    drawing.add(bounds, f"<g class='sticky' style='{slide}'>{''.join(names)}</g>")


def draw_home(
    drawing: Drawing, flow: Flow, home: str, numbers: list[int], left: int, tops: list[int]
) -> int:
    """Returns the width. A long and its own low half can be in one register at the same time."""
    bars = [flow.bars[number] for number in numbers]
    names = [clip(flow.values[bar.value].name, LONGEST_NAME) for bar in bars]
    width = int(max(map(len, [home, *names])) * SMALL_CHARACTER) + 8
    columns = in_columns((bar.start, bar.end) for bar in bars)
    for number, bar, name, column in zip(numbers, bars, names, columns, strict=True):
        x, top = left + column * (width + GAP), tops[bar.start]
        if bar.start % 2 == 0:  # It is read before it is written, so it comes in with the block.
            top -= ABOVE_FIRST_READ
        bottom = max(tops[min(bar.end, len(tops) - 1)], top + 13)
        bounds = x, top, width, bottom - top
        label = text(width / 2, 11, name)
        drawing.add(
            bounds, group(f"bar {style_of(home)}", box(width, bottom - top), label), f"bar {number}"
        )
        for y in range(top + BETWEEN_LABELS, bottom - 1, BETWEEN_LABELS):
            drawing.add((x, y - 11, width, 11), group("bar again", label))
    return (max(columns) + 1) * (width + GAP) - GAP


def style_of(home: str) -> str:
    return f"colour{RANKS[home] % COLOURS}" if home in RANKS else "spilled"
