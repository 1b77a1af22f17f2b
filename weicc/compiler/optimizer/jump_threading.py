"""Jump threading: where the way into a block decides its branch, go straight to the outcome.

    if (a) t = 1; else t = f();  if (t) X; else Y;        so from the first arm, jump to X

An inlined function that returns true or false leaves exactly this behind.
"""

from __future__ import annotations

from ..ir.code import Block, Comparison, Function, Register
from .constants import outcome
from .editing import duplicate_for, end_with_jump, made_by, note_definitions
from .graph import graph_of
from .ssa import enter_ssa

LONGEST_BLOCK = 6


def thread_jumps(function: Function) -> None:
    graph = graph_of(function)
    note_definitions(function)
    changed = False
    for block in graph.order[:]:
        branch = block.instructions[-1]
        if (
            not block.phis
            or not isinstance(branch, Comparison)
            or len(block.instructions) > LONGEST_BLOCK
        ):
            continue
        # Threading past a header would give its loop a second way in.
        if all(graph.position[each] < graph.position[block] for each in graph.predecessors[block]):
            changed |= thread_through(function, block, branch)
    if changed:
        enter_ssa(function)


def thread_through(function: Function, block: Block, branch: Comparison) -> bool:
    count = len(function.blocks)
    for source in list(block.phis[0].incoming):
        values = {phi.result: phi.incoming[source] for phi in block.phis}
        left, right = [
            values.get(arg, arg) if isinstance(arg, Register) else arg for arg in branch.args
        ]
        holds = outcome(branch, left, right)
        if holds is not None:
            twin = duplicate_for(function, block, source)
            skipped = twin.successors[holds]
            end_with_jump(twin, twin.successors[1 - holds])
            for phi in skipped.phis if skipped is not twin.successors[0] else []:
                del phi.incoming[twin]
        elif right == 0 and left is not branch.args[0] and made_by(left, "compare"):
            duplicate_for(function, block, source)  # There the comparison can join its branch.
    return len(function.blocks) > count
