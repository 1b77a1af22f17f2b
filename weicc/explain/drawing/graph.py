"""Flow graphs. The blocks stand in a column, in the order of the code, so that time runs down the
page and the lifetimes can be drawn beside them. A jump that skips blocks goes round by the left."""

from __future__ import annotations

from collections.abc import Sequence

from ..flow import Block, Flow, Graph
from .lifetimes import HEADER, draw_lifetimes, in_columns
from .svg import CHARACTER, MARGIN, Drawing, box, clip, group, path, text

ROW, GAP, LANE, BETWEEN_GRAPHS = 18, 22, 8, 26
LONGEST_LINE = 44


def draw_graphs(flow: Flow, graphs: Sequence[Graph], lifetimes: bool = True) -> Drawing:
    """One under the other."""
    drawing = Drawing()
    for graph in graphs:
        top = drawing.height + BETWEEN_GRAPHS if drawing.pieces else MARGIN
        picture = GraphPicture(drawing, flow, graph, top)
        picture.draw()
        if lifetimes and graph.bars:
            draw_lifetimes(drawing, flow, graph.bars, picture.right + 8, picture.heights())
    return drawing


class GraphPicture:
    def __init__(self, drawing: Drawing, flow: Flow, graph: Graph, top: int) -> None:
        self.drawing = drawing
        self.flow = flow
        self.graph = graph
        self.top = top
        self.tops = [top + max(len(graph.heading) * ROW + 4, HEADER if graph.bars else 0)]
        for block in graph.blocks:
            self.tops.append(self.tops[-1] + height_of(block) + GAP)
        self.lanes = self.choose_lanes()
        self.left = MARGIN + LANE * (max(self.lanes.values(), default=-2) + 2)
        texts = [flow.instructions[n].text for block in graph.blocks for n in block.instructions]
        longest = max(map(len, [*texts, *graph.heading]))
        self.width = int(min(max(longest, 16), LONGEST_LINE) * CHARACTER) + 16
        self.right = self.left + self.width

    def choose_lanes(self) -> dict[int, int]:
        """All the jumps to one block share a lane. Short ones go inside, to cross fewer others."""
        reach: dict[int, tuple[int, int]] = {}
        for number, block in enumerate(self.graph.blocks):
            for target in block.successors:
                if target != number + 1:
                    low, high = reach.get(target, (2 * target, 2 * target))
                    reach[target] = min(low, 2 * number + 1), max(high, 2 * number + 1)
        targets = sorted(reach, key=lambda target: reach[target][1] - reach[target][0])
        return dict(zip(targets, in_columns([reach[each] for each in targets]), strict=True))

    def heights(self) -> list[int]:
        """The height of each time, as lifetimes count it: an instruction reads, and then writes."""
        found = [self.tops[0] - HEADER, self.tops[0]]
        for block, top in zip(self.graph.blocks, self.tops, strict=False):
            for row in range(1, len(block.instructions) + 1):
                found += [top + row * ROW + 7, top + row * ROW + 9]
        return found

    def draw(self) -> None:
        for row, line in enumerate(self.graph.heading):
            label = text(0, 13, clip(line, LONGEST_LINE + 2), "dim" if row else "bold")
            self.drawing.add((self.left, self.top + row * ROW, self.width, ROW), label)
        for number, block in enumerate(self.graph.blocks):
            self.draw_block(block, self.tops[number])
            answers = dict(zip(block.successors, ("yes", "no") * block.is_branch, strict=False))
            # The edge that goes straight down starts on the right, so that no other crosses it.
            targets = sorted(dict.fromkeys(block.successors), key=lambda each: each == number + 1)
            for index, target in enumerate(targets):
                self.draw_edge(number, target, index * block.is_branch, answers.get(target, ""))

    def draw_block(self, block: Block, top: int) -> None:
        size = self.width, height_of(block)
        self.drawing.add(
            (self.left, top, *size), box(*size, "block") + text(8, 14, block.label, "dim")
        )
        size = self.width - 4, ROW
        for row, number in enumerate(block.instructions, 1):
            line = text(6, 13, clip(self.flow.instructions[number].text, LONGEST_LINE))
            bounds = self.left + 2, top + row * ROW, *size
            self.drawing.add(bounds, group("ir", box(*size), line), f"ir {number}")

    def draw_edge(self, source: int, target: int, place: int, answer: str) -> None:
        start, end = self.tops[source + 1] - GAP, self.tops[target]
        top = min(start, end)
        x, start, end = self.left + 24 + 52 * place, start - top, end - top
        label = text(x + 6, start + 12, answer, "small") if answer else ""
        if target == source + 1:
            shapes = path(f"M{x} {start}V{end - 5}") + path(f"M{x} {end}l-4 -7h8z", "head")
        else:
            lane, end = self.left - LANE * (self.lanes[target] + 2) + 2, end + 10
            shapes = path(f"M{x} {start}v{9 + 8 * place}H{lane}V{end}H{self.left - 5}")
            shapes += path(f"M{self.left} {end}l-7 -4v8z", "head")
        style = "edge back" if target <= source else "edge"
        self.drawing.add((0, top, x + 30, max(start, end) + GAP), group(style, shapes, label))


def height_of(block: Block) -> int:
    return (len(block.instructions) + 1) * ROW + 4
