"""The shape of a function's flow graph: an order, predecessors and dominators.

Block A dominates block B if every path from the entry to B goes through A.
"""

from __future__ import annotations

from functools import cached_property

from ..ir.code import Block, Function
from ..ir.liveness import predecessors_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .loops import Loops


def graph_of(function: Function) -> Graph:
    """The graph as it is now. A pass changes edges as it likes, and need tell nobody."""
    graph = function.graph
    if graph is None or graph.edges != [block.successors for block in function.blocks]:
        graph = function.graph = Graph(function)
    return graph


class Graph:
    """Making one also drops the blocks that cannot be reached, and their part in any phi."""

    def __init__(self, function: Function) -> None:
        # A block comes after its predecessors, except for those that loop back to it.
        self.order = function.blocks = postorder(function.blocks[0])[::-1]
        self.position = {block: index for index, block in enumerate(self.order)}
        self.edges = [block.successors[:] for block in self.order]
        self.predecessors = predecessors_of(self.order)
        self.loops: Loops | None = None
        for block, sources in self.predecessors.items():
            for phi in block.phis:
                if len(phi.incoming) != len(sources):
                    phi.incoming = {source: phi.incoming[source] for source in sources}

    @cached_property
    def parent(self) -> dict[Block, Block]:
        """Each block's nearest dominator, by the method of Cooper, Harvey and Kennedy."""
        entry = self.order[0]
        parent = {entry: entry}
        changed = True
        while changed:
            changed = False
            for block in self.order[1:]:
                known = [each for each in self.predecessors[block] if each in parent]
                nearest = self.meet(known, parent) if len(known) > 1 else known[0]
                if parent.get(block) is not nearest:
                    parent[block] = nearest
                    changed = True
        return parent

    def meet(self, blocks: list[Block], parent: dict[Block, Block]) -> Block:
        """The nearest block that dominates them all. No part of the tree is climbed twice."""
        nearest, climbed = blocks[0], set()
        for block in blocks:
            while block is not nearest and block not in climbed:
                if self.position[block] < self.position[nearest]:
                    block, nearest = nearest, block
                climbed.add(block)
                block = parent[block]
        return nearest

    @cached_property
    def spans(self) -> dict[Block, range]:
        """Numbers the dominator tree from the top down, so that a block's subtree is a range."""
        parent = self.parent
        size = dict.fromkeys(self.order, 1)
        for block in self.order[:0:-1]:
            size[parent[block]] += size[block]
        spans = {}
        unused = {self.order[0]: 0}
        for block in self.order:
            start = unused[parent[block]]
            unused[parent[block]] += size[block]
            unused[block] = start + 1
            spans[block] = range(start, start + size[block])
        return spans

    @cached_property
    def tree_order(self) -> list[Block]:
        """Each block, followed at once by all that it dominates."""
        return sorted(self.order, key=lambda block: self.spans[block].start)

    def dominates(self, a: Block, b: Block) -> bool:
        spans = self.spans
        return spans[b].start in spans[a]


def postorder(entry: Block) -> list[Block]:
    order = []
    seen = {entry}
    path = [(entry, reversed(entry.successors))]
    while path:
        for successor in path[-1][1]:
            if successor not in seen:
                seen.add(successor)
                path.append((successor, reversed(successor.successors)))
                break
        else:
            order.append(path.pop()[0])
    return order
