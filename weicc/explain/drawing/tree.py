"""Trees, each subtree as close to its neighbour as its outline lets it come (after Reingold and
Tilford, 1981)."""

from __future__ import annotations

from collections.abc import Sequence

from ..trees import Node
from .svg import CHARACTER, MARGIN, SMALL_CHARACTER, Drawing, box, clip, escape, group, path, text

HEIGHT, LEVEL, GAP, BETWEEN_TREES = 30, 44, 6, 36
STEM = (LEVEL - HEIGHT) // 2
LONGEST_DETAIL, LONGEST_TYPE = 16, 20

Outline = list[tuple[float, float]]  # for each level, its left and right, from the root's middle


def draw_trees(nodes: Sequence[Node], roots: Sequence[int]) -> Drawing:
    """Side by side. Any node can be a root."""
    drawing = Drawing()
    left: float = MARGIN
    for root in roots:
        shifts, outline = arrange(nodes, root)
        middles, tops = {root: left - min(low for low, _ in outline)}, {root: MARGIN}
        for number in range(root, nodes[root].end):
            for child in nodes[number].children:
                middles[child], tops[child] = middles[number] + shifts[child], tops[number] + LEVEL
            if below := [round(middles[child]) for child in nodes[number].children]:
                draw_branches(drawing, round(middles[number]), below, tops[number] + HEIGHT)
            draw_node(drawing, nodes[number], number, round(middles[number]), tops[number])
        left = middles[root] + max(high for _, high in outline) + BETWEEN_TREES
    return drawing


def arrange(nodes: Sequence[Node], root: int) -> tuple[dict[int, float], Outline]:
    """How far each node is to the right of its parent, and the outline of the whole."""
    shifts: dict[int, float] = {}
    outlines: dict[int, Outline] = {}
    for number in reversed(range(root, nodes[root].end)):
        children, below = nodes[number].children, Outline()
        for child in children:
            shifts[child] = join(below, outlines.pop(child))
        middle = shifts[children[-1]] / 2 if children else 0
        for child in children:
            shifts[child] -= middle
        half = width_of(nodes[number]) / 2
        outlines[number] = [(-half, half), *((low - middle, high - middle) for low, high in below)]
    return shifts, outlines[root]


def join(outline: Outline, other: Outline) -> float:
    """Put `other` on the right of `outline`, which grows around it. Returns how far it moved."""
    levels = zip(outline, other, strict=False)
    shift = max((high + GAP - low for (_, high), (low, _) in levels), default=0.0)
    for level, (low, high) in enumerate(other):
        if level < len(outline):
            outline[level] = outline[level][0], high + shift
        else:
            outline.append((low + shift, high + shift))
    return shift


def words_of(node: Node) -> tuple[str, str, str]:
    """A heading is a kind, a detail and a type, as in `Binary + : int`."""
    start, colon, type = node.heading.rpartition(" : ")
    kind, _, detail = (start if colon else type).partition(" ")
    return kind, clip(detail, LONGEST_DETAIL), clip(type, LONGEST_TYPE) if colon else ""


def width_of(node: Node) -> float:
    kind, detail, type = words_of(node)
    return max(len(f"{kind} {detail}".strip()) * CHARACTER, len(type) * SMALL_CHARACTER) + 10


def draw_node(drawing: Drawing, node: Node, number: int, middle: int, top: int) -> None:
    kind, detail, type = words_of(node)
    half = round(width_of(node) / 2)
    words = escape(kind) + (f" <tspan>{escape(detail)}</tspan>" if detail else "")
    shapes = [
        path(f"M{half} 0v-{STEM}") if top > MARGIN else "",
        box(2 * half, HEIGHT),
        f"<text x='{half}' y='{13 if type else 19}'>{words}</text>",
        text(half, 25, type, "small") if type else "",
    ]
    drawing.add((middle - half, top, 2 * half, HEIGHT), group("node", *shapes), f"node {number}")


def draw_branches(drawing: Drawing, parent: int, children: list[int], top: int) -> None:
    """A stem down from the parent, and a bar across from the first child to the last."""
    left, width = children[0], children[-1] - children[0]
    drawing.add((left, top, width, STEM), path(f"M{parent - left} 0v{STEM}M0 {STEM}h{width}"))
