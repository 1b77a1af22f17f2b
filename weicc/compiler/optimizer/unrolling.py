"""Unrolling a loop that goes round a few times, known in advance, into straight code.

Each round is peeled off as a copy that still has its test. In a copy the counter is a constant,
so the other passes remove the tests, and with the last of them the loop itself.
"""

from __future__ import annotations

from ..arithmetic import wrap
from ..ir.code import Block, Comparison, Function, Phi
from .constants import outcome
from .editing import clone, note_definitions, redirect
from .induction import increment_of
from .loops import Loop, loops_with_preheaders
from .ssa import enter_ssa

MOST_ROUNDS = 8
LARGEST_RESULT = 120


def unroll_loops(function: Function) -> None:
    loops = [loop for loop in loops_with_preheaders(function).all if loop.height == 1]
    count = len(function.blocks)
    if loops:
        note_definitions(function)
    for loop in loops:
        code = [each for block in loop.blocks for each in block.instructions]
        rounds = rounds_of(loop)
        if rounds * len(code) <= LARGEST_RESULT and all(
            each.op not in ("call", "goto") for each in code
        ):
            entry = loop.entries[0]
            for _ in range(rounds):
                entry = peel(function, loop, entry)
    if len(function.blocks) > count:
        enter_ssa(function)


def rounds_of(loop: Loop) -> int:
    """How many times at most it goes round, or 0 if that is many or not known."""
    latch = loop.latches[0]
    branch = latch.instructions[-1]
    if len(loop.latches) > 1 or not isinstance(branch, Comparison):
        return 0
    for phi in loop.header.phis:
        increment, value = increment_of(phi, loop), phi.incoming[loop.entries[0]]
        if not increment or increment[0].result is not branch.args[0]:
            continue
        step = increment[1]
        for rounds in range(1, MOST_ROUNDS + 1):
            if not (isinstance(value, int) and isinstance(step, int)):
                break
            value = wrap(value + step, phi.type)
            holds = outcome(branch, value, branch.args[1])
            if holds is not None and latch.successors[1 - holds] not in loop.blocks:
                return rounds
    return 0


def peel(function: Function, loop: Loop, entry: Block) -> Block:
    """Put one round between `entry` and the loop. Returns the block that now enters the loop."""
    header, twins = loop.header, {block: Block() for block in loop.blocks}
    for block, twin in twins.items():
        twin.instructions = [clone(instruction) for instruction in block.instructions]
        twin.successors = [
            each if each is header else twins.get(each, each) for each in block.successors
        ]
        for phi in block.phis:
            incoming = {twins.get(source, source): value for source, value in phi.incoming.items()}
            twin.phis.append(
                Phi(phi.result, {entry: phi.incoming.pop(entry)} if block is header else incoming)
            )
    for block, twin in twins.items():
        for target in dict.fromkeys(twin.successors):
            for phi in target.phis if target is header or target in block.successors else []:
                phi.incoming[twin] = phi.incoming[block]
    redirect(entry, header, twins[header])
    function.blocks += twins.values()
    return twins[loop.latches[0]]
