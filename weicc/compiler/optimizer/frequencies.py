"""Guessing how often each block runs, for each time that its function is called.

The rules of thumb are Ball and Larus's: loops go round, equality fails, and errors are rare.
"""

from __future__ import annotations

from ..ir.code import Block, Comparison, Function
from .graph import graph_of
from .loops import Loop, Loops, loops_of

TIMES_ROUND = 8
RARE, UNLIKELY, LEAVING_A_LOOP, LESS_LIKELY = 0.001, 0.03, 0.1, 0.35


def estimate_frequencies(function: Function) -> dict[tuple[Block, Block], float]:
    """Set each block's `frequency`, and return that of each edge."""
    graph, loops = graph_of(function), loops_of(function)
    doomed = doomed_blocks(graph.order)
    ways_out = {loop: sum(target not in doomed for _, target in loop.exits()) for loop in loops.all}
    edges: dict[tuple[Block, Block], float] = {}
    arriving = dict.fromkeys(graph.order, 0.0) | {graph.order[0]: 1.0}
    for block in graph.order:
        loop = loops.innermost.get(block)
        block.frequency = arriving[block] * (TIMES_ROUND if loop and loop.header is block else 1)
        for target, chance in chances(block, loops, doomed).items():
            frequency = block.frequency * chance
            left = outermost_left(loop, target)
            if left and target not in doomed:  # What goes into a loop comes out again.
                frequency = left.header.frequency / TIMES_ROUND / ways_out[left]
            edges[block, target] = frequency
            arriving[target] += frequency
    return edges


def doomed_blocks(order: list[Block]) -> set[Block]:
    """Those from which every path ends in a trap, as after a call to abort."""
    doomed: set[Block] = set()
    for block in reversed(order):
        if block.instructions[-1].op != "return" and doomed.issuperset(block.successors):
            doomed.add(block)
    return doomed


def outermost_left(loop: Loop | None, target: Block) -> Loop | None:
    left = None
    while loop and target not in loop.blocks:
        left, loop = loop, loop.parent
    return left


def chances(block: Block, loops: Loops, doomed: set[Block]) -> dict[Block, float]:
    targets = dict.fromkeys(block.successors)
    branch = block.instructions[-1]
    if not isinstance(branch, Comparison) or len(targets) == 1:
        return dict.fromkeys(targets, 1 / max(len(targets), 1))
    yes, no = targets
    loop = loops.innermost.get(block)
    signs = [
        (RARE, yes in doomed, no in doomed),
        (UNLIKELY, branch.likely is False, branch.likely is True),
        (LEAVING_A_LOOP, bool(outermost_left(loop, yes)), bool(outermost_left(loop, no))),
        (LESS_LIKELY, makes_a_call(yes), makes_a_call(no)),
        (
            LESS_LIKELY,
            branch.condition == "eq" and branch.args[1] == 0,
            branch.condition == "ne" and branch.args[1] == 0,
        ),
    ]
    for chance, against_yes, against_no in signs:
        if against_yes != against_no:
            return {yes: chance, no: 1 - chance} if against_yes else {yes: 1 - chance, no: chance}
    return {yes: 0.5, no: 0.5}


def makes_a_call(block: Block) -> bool:
    return "call" in [instruction.op for instruction in block.instructions]
