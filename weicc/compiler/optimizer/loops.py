"""Finding loops. An edge to a block that dominates its source goes back round a loop, whether
the program said `for` or `goto`. That block is the loop's header."""

from __future__ import annotations

from ..ir.code import Block, Function
from .editing import insert_block
from .graph import Graph, graph_of

DEEPEST_NEST = 12  # Loops around more levels than this are left alone, to save compile time.


class Loop:
    def __init__(self, graph: Graph, header: Block, latches: list[Block]) -> None:
        self.header = header
        self.latches = latches  # The blocks that jump back to the header.
        self.parent: Loop | None = None
        self.height = 1  # Of the nest that it heads.
        found, work = {header}, latches[:]
        while work:
            if (block := work.pop()) not in found:
                found.add(block)
                work += graph.predecessors[block]
        self.blocks = dict.fromkeys(sorted(found, key=graph.position.__getitem__))
        self.entries = [each for each in graph.predecessors[header] if each not in found]

    def exits(self) -> list[tuple[Block, Block]]:
        return [
            (block, target)
            for block in self.blocks
            for target in dict.fromkeys(block.successors)
            if target not in self.blocks
        ]


class Loops:
    def __init__(self, graph: Graph) -> None:
        self.all: list[Loop] = []  # Inner loops come before those around them.
        self.innermost: dict[Block, Loop] = {}
        deep = None  # The header of the latest nest that is as deep as we go.
        for header in reversed(graph.order):
            start = graph.position[header]
            later = [each for each in graph.predecessors[header] if graph.position[each] >= start]
            latches = [each for each in later if graph.dominates(header, each)]
            if latches and not (deep and graph.dominates(header, deep)):
                self.add(Loop(graph, header, latches))
                if self.all[-1].height >= DEEPEST_NEST:
                    deep = header

    def add(self, loop: Loop) -> None:
        self.all.append(loop)
        for block in loop.blocks:
            inner = self.innermost.setdefault(block, loop)
            if block is inner.header and inner is not loop and inner.parent is None:
                inner.parent = loop
                loop.height = max(loop.height, inner.height + 1)


def loops_of(function: Function) -> Loops:
    graph = graph_of(function)
    if graph.loops is None:
        graph.loops = Loops(graph)
    return graph.loops


def loops_with_preheaders(function: Function) -> Loops:
    """Make each loop's `entries` one block that leads only to it: a place for code to run first."""
    for loop in loops_of(function).all:
        if len(loop.entries) > 1 or len(loop.entries[0].successors) > 1:
            insert_block(function, loop.entries, loop.header)
    return loops_of(function)
