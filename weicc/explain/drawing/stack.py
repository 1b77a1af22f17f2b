"""The stack, with the highest address at the top. The page draws it anew at every moment, by
filling in copies of the blank title and row that are made here."""

from __future__ import annotations

from collections.abc import Sequence

from ..frames import Row, View
from .svg import MARGIN, Drawing, box, clip, group, text

ROW, GAP = 19, 8
LEFT, WIDTH = 62, 400  # of a frame. The arrows for rsp and rbp are on its left.
LONGEST_TITLE, LONGEST_NAME, LONGEST_VALUE = 52, 15, 23

Cells = tuple[str, str, str, str, str]  # a row's role, and the text in its four columns


def cells_of(row: Row) -> Cells:
    address = f"…{row.address & 0xFFFF:04x}" if row.address else "in"
    return (
        row.role,
        address,
        row.place,
        clip(row.name, LONGEST_NAME),
        clip(row.value, LONGEST_VALUE),
    )


def title_shapes(title: str) -> str:
    label = text(LEFT + 8, 14, clip(title, LONGEST_TITLE))
    return group("title", box(WIDTH, ROW, left=LEFT), label)


def row_shapes(cells: Cells, arrow: str) -> str:
    role, address, place, name, value = cells
    return group(
        f"row {role}",
        box(WIDTH, ROW, left=LEFT),
        text(LEFT - 3, 13, arrow, "arrow"),
        text(LEFT + 36, 13, address, "address small"),
        text(LEFT + 43, 13, place, "place small"),
        text(LEFT + 104, 14, name, "name"),
        text(LEFT + WIDTH - 18, 14, value, "value"),
        text(LEFT + WIDTH - 13, 13, "", "mark small"),  # The page marks a change here.
    )


def arrow_at(address: int, registers: dict[str, int]) -> str:
    names = [name for name in ("rbp", "rsp") if registers[name] == address]
    return f"{' '.join(names)} →" if names else ""


def draw_stack(frames: Sequence[View], registers: dict[str, int]) -> Drawing:
    drawing, top = Drawing(), MARGIN
    for view in frames:
        rows = [*view.registers, *view.memory]
        shapes = [row_shapes(cells_of(row), arrow_at(row.address, registers)) for row in rows]
        for each in [title_shapes(view.title), *shapes]:
            drawing.add((0, top, LEFT + WIDTH, ROW), each)
            top += ROW
        top += GAP
    return drawing
