"""Selects: where a branch only chooses between two cheap values, compute both and pick one.

A branch that the processor guesses wrongly costs as much as dozens of instructions.
"""

from __future__ import annotations

from ..ir.code import Block, Comparison, Function, Phi, Register
from ..scalars import F80, WORD
from .editing import clone, end_with_jump, may_run_early
from .graph import graph_of

MOST_EXTRA_WORK = 4


def make_selects(function: Function) -> None:
    graph = graph_of(function)
    for block in reversed(graph.order):
        branch = block.instructions[-1]
        if not isinstance(branch, Comparison) or branch.likely is not None or branch.type is F80:
            continue
        # An arm is a block of its own, or just the edge from the branch.
        arms = [
            each if is_arm(each, len(graph.predecessors[each])) else block
            for each in block.successors
        ]
        joins = {
            each if arm is block else arm.successors[0]
            for arm, each in zip(arms, block.successors, strict=True)
        }
        if len(joins) == 1 and arms[0] is not arms[1]:
            convert(block, branch, arms, joins.pop())


def is_arm(block: Block, predecessors: int) -> bool:
    *work, last = block.instructions
    return (
        predecessors == 1
        and last.op == "jump"
        and not block.phis
        and all(may_run_early(each) and not each.type.is_float for each in work)
    )


def convert(block: Block, branch: Comparison, arms: list[Block], join: Block) -> None:
    work = [each for arm in arms if arm is not block for each in arm.instructions[:-1]]
    choices = [phi for phi in join.phis if phi.incoming[arms[0]] != phi.incoming[arms[1]]]
    if len(work) + len(choices) > MOST_EXTRA_WORK or not all(
        is_selectable(phi, branch, arms) for phi in choices
    ):
        return
    for phi in join.phis:
        yes, no = phi.incoming.pop(arms[0]), phi.incoming.pop(arms[1])
        phi.incoming[block] = yes
        if yes != no:
            select = clone(branch)
            select.op, select.result = "select", Register(phi.type, phi.result.name)
            select.args += [yes, no]
            if (yes, no) == (1, 0) and phi.type is WORD:
                select.op, select.args = "compare", select.args[:2]
            work.append(select)
            phi.incoming[block] = select.result
    block.instructions[-1:-1] = work
    end_with_jump(block, join)


def is_selectable(phi: Phi, branch: Comparison, arms: list[Block]) -> bool:
    """Machines select any integer by one flag, but a float only as a minimum or a maximum."""
    if branch.type.is_float and branch.condition in ("eq", "ne"):
        return False
    values = [phi.incoming[arm] for arm in arms]
    is_extreme = branch.condition in ("lt", "gt") and values in (branch.args, branch.args[::-1])
    return not phi.type.is_float or is_extreme
