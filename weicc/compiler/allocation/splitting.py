"""Splitting lifetimes at the edges of a loop that has run short of registers.

Inside the loop each value gets a new name, so that it competes by how much it is used there.
One that only passes through then waits in memory, and gives its register to one that works.
"""

from __future__ import annotations

from ..ir.code import Block, Function, Register
from ..ir.liveness import Liveness
from ..optimizer.editing import insert_block, new_instruction
from ..optimizer.graph import graph_of
from ..optimizer.loops import Loop, loops_of, loops_with_preheaders
from ..scalars import F80
from .bundles import Bundles

MOST_SPLITS = 8


def split_around_loops(function: Function, bundles: Bundles) -> bool:
    """Whether anything was split."""
    loops = loops_of(function)
    costs = dict.fromkeys([loop.header for loop in loops.all], 0.0)
    for block, loop in loops.innermost.items():
        for instruction in block.instructions:
            for operand in (instruction.result, *instruction.args):
                if (
                    operand in bundles
                    and isinstance(operand, Register)
                    and is_spilled(operand, bundles)
                ):
                    costs[loop.header] += block.frequency
    # Less than one trip to memory in two rounds is not worth the moves at the edges.
    worst = [header for header, cost in costs.items() if cost >= header.frequency / 2]
    for header in sorted(worst, key=costs.__getitem__)[-MOST_SPLITS:]:
        split(function, loops_with_preheaders(function).innermost[header])
    return bool(worst)


def is_spilled(register: Register, bundles: Bundles) -> bool:
    return not bundles[register].home and register.type is not F80


def split(function: Function, loop: Loop) -> None:
    liveness, predecessors = Liveness(function), graph_of(function).predecessors
    inner: dict[Register, Register] = {}

    def live_at(block: Block) -> list[tuple[Register, Register]]:
        return [
            (register, inner.setdefault(register, Register(register.type, register.name)))
            for register in liveness.members(liveness.live_in[block])
        ]

    preheader = loop.entries[0].instructions
    preheader[-1:-1] = [
        new_instruction("split", new, [old], preheader[-1].token)
        for old, new in live_at(loop.header)
    ]
    for source, target in loop.exits():
        pairs = live_at(target)
        code = (
            target if len(predecessors[target]) == 1 else insert_block(function, [source], target)
        ).instructions
        code[:0] = [new_instruction("split", old, [new], code[0].token) for old, new in pairs]
    for block in loop.blocks:
        for instruction in block.instructions:
            instruction.result = inner.get(instruction.result, instruction.result)
            instruction.args = [
                inner.get(arg, arg) if isinstance(arg, Register) else arg
                for arg in instruction.args
            ]
