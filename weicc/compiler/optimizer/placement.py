"""Block placement (Pettis and Hansen, 1990): the commonest edges become no jump at all.

Blocks are joined into chains along those edges. Chains that rarely run go to the end.
"""

from __future__ import annotations

from ..ir.code import Block, Function
from .frequencies import UNLIKELY, estimate_frequencies
from .graph import graph_of
from .loops import loops_of

WORTH_ALIGNING = 2
SHORT_LOOP = 16


def place_blocks(function: Function) -> None:
    edges = estimate_frequencies(function)
    graph, loops = graph_of(function), loops_of(function)
    after: dict[Block, Block] = {}
    first = {block: block for block in graph.order}  # For the last block of each chain.
    last = dict(first)  # For the first block of each chain.

    def importance(edge: tuple[Block, Block]) -> float:
        source, target = edge
        # Going back round a loop is best left to the test at its end, which must jump anyway.
        if len(source.successors) > 1:
            return edges[edge] * (0.01 if graph.position[target] <= graph.position[source] else 1)
        return edges[edge] * 1.1

    for source, target in sorted(edges, key=importance, reverse=True):
        falls_through = source.instructions[-1].op in ("jump", "branch")
        if falls_through and source in first and target in last and first[source] is not target:
            after[source] = target
            head, tail = first.pop(source), last.pop(target)
            first[tail], last[head] = head, tail
    chains = [chain_from(head, after) for head in last]
    chains.sort(key=lambda chain: (is_cold(chain), min(map(graph.position.__getitem__, chain))))
    function.blocks = [block for chain in chains for block in chain]
    position = {block: index for index, block in enumerate(function.blocks)}
    for loop in loops.all:
        if loop.header.frequency >= WORTH_ALIGNING:
            top = min(loop.blocks, key=position.__getitem__)
            # A short loop runs fastest from a single line of the processor's cache.
            is_short = sum(len(block.instructions) for block in loop.blocks) <= SHORT_LOOP
            top.alignment = 64 if is_short else max(top.alignment, 16)


def chain_from(block: Block, after: dict[Block, Block]) -> list[Block]:
    chain = [block]
    while chain[-1] in after:
        chain.append(after[chain[-1]])
    return chain


def is_cold(chain: list[Block]) -> bool:
    return max(block.frequency for block in chain) <= UNLIKELY
