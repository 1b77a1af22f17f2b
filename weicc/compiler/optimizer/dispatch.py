"""Computed gotos. An interpreter with n of them has n * n edges, so the optimiser works on one
shared goto instead. At the end each gets its own back, which the processor predicts better."""

from __future__ import annotations

from ..ir.code import NO_RESULT, Block, Function, Register, Symbol
from ..scalars import ADDRESS
from .editing import clone, end_with_jump, insert_block, new_instruction

LONGEST_COPIED = 8


def share_gotos(function: Function) -> None:
    gotos = [block for block in function.blocks if block.instructions[-1].op == "goto"]
    if not gotos:
        return
    shared, address = Block(), Register(ADDRESS, "target")
    shared.instructions, shared.successors = [clone(gotos[0].instructions[-1])], gotos[0].successors
    shared.instructions[0].args = [address]
    for block in gotos:
        goto = block.instructions[-1]
        block.instructions.insert(-1, new_instruction("copy", address, goto.args, goto.token))
        end_with_jump(block, shared)
    function.blocks.append(shared)
    # An edge from a goto cannot be given a block later on, so each gets one now.
    for target in shared.successors:
        landing = insert_block(function, [shared], target)
        landing.symbol, target.symbol = target.symbol, None


def unshare_gotos(function: Function) -> None:
    for block in function.blocks:
        target = block.successors[0] if block.instructions[-1].op == "jump" else block
        is_goto = (
            target.instructions[-1].op == "goto" and len(target.instructions) <= LONGEST_COPIED
        )
        if is_goto and target is not block:
            block.instructions[-1:] = map(clone, target.instructions)
            block.successors = target.successors[:]
    reached = {target for block in function.blocks for target in block.successors}
    function.blocks[1:] = [block for block in function.blocks[1:] if block in reached]


def keep_labels(function: Function, symbols: list[Symbol]) -> None:
    """A label that nothing can reach must still exist, if the program takes its address."""
    present = {block.symbol for block in function.blocks}
    for symbol in symbols:
        if symbol not in present:
            function.blocks.append(Block())
            function.blocks[-1].symbol = symbol
            function.blocks[-1].instructions = [
                new_instruction("trap", NO_RESULT, [], function.token)
            ]
