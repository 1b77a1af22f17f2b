"""Carrying memory round a loop in a register.

In `for (...) total += a[i]` with a global total, each addition waits for the last one's store to
come back out of memory. A copy in a register ends the wait. The stores stay, so the memory is
always right for whoever else looks at it.
"""

from __future__ import annotations

from ..ir.code import Access, Block, Function, Instruction, Register
from .aliases import Aliases, Extent
from .editing import clone, new_instruction
from .graph import graph_of
from .invariants import MOST_WRITES, Hoister, is_invariant
from .loops import loops_with_preheaders
from .ssa import enter_ssa

Accesses = list[tuple[Block, Access]]


def carry_memory(function: Function) -> None:
    loops = [loop for loop in loops_with_preheaders(function).all if loop.height == 1]
    if not loops:
        return
    graph, aliases, changed = graph_of(function), Aliases(function), False
    for loop in loops:
        hoister = Hoister(loop, graph, aliases)
        for accesses in fixed_places(hoister) if len(hoister.writes) <= MOST_WRITES else []:
            loads = [(block, each) for block, each in accesses if each.op == "load"]
            is_readable = any(hoister.is_readable(load, block) for block, load in loads)
            if is_readable and only_changed_by(accesses, hoister):
                carry(accesses, loads[0][1], hoister.preheader)
                changed = True
    if changed:
        enter_ssa(function)


def fixed_places(hoister: Hoister) -> list[Accesses]:
    """The loop's loads and stores of whole registers, grouped by the invariant place they use."""
    places: dict[tuple[object, ...], Accesses] = {}
    for block in hoister.loop.blocks:
        for each in block.instructions:
            if not isinstance(each, Access) or each.op == "address" or each.is_volatile:
                continue
            type, address = each.type, each.args[:2]
            if type.size == type.register.size and all(
                is_invariant(part, hoister.loop) for part in address
            ):
                key = *address, each.scale, each.offset, type.register
                places.setdefault(key, []).append((block, each))
    return list(places.values())


def only_changed_by(accesses: Accesses, hoister: Hoister) -> bool:
    own: set[Instruction] = {each for _, each in accesses}
    extent = Extent.of(accesses[0][1])
    return all(
        instruction in own or not hoister.aliases.changes(instruction, written, extent)
        for instruction, written in hoister.writes
    )


def carry(accesses: Accesses, load: Access, preheader: Block) -> None:
    first = clone(load)
    register = first.result = Register(load.result.type)
    preheader.instructions.insert(-1, first)
    for block, access in accesses:
        index = block.instructions.index(access)
        if access.op == "load":
            block.instructions[index] = new_instruction(
                "copy", access.result, [register], access.token
            )
        else:
            block.instructions.insert(
                index, new_instruction("copy", register, access.args[2:], access.token)
            )
