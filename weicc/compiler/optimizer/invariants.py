"""Hoisting invariants: what is the same each time round a loop is computed once, before it."""

from __future__ import annotations

from ..ir.code import Access, Block, Function, Instruction, Operand, Register, Slot, Symbol
from .aliases import HARMLESS, Aliases, Extent
from .editing import may_run_early
from .frequencies import estimate_frequencies
from .graph import Graph, graph_of
from .loads import is_volatile
from .loops import Loop, loops_with_preheaders

MOST_WRITES = 40


def is_invariant(operand: Operand, loop: Loop) -> bool:
    return type(operand) is not Register or operand.block not in loop.blocks


def hoist_invariants(function: Function) -> None:
    loops = loops_with_preheaders(function).all
    if not loops:
        return
    estimate_frequencies(function)
    graph, aliases = graph_of(function), Aliases(function)
    for loop in loops:
        Hoister(loop, graph, aliases).hoist()


class Hoister:
    def __init__(self, loop: Loop, graph: Graph, aliases: Aliases) -> None:
        self.loop, self.graph, self.aliases = loop, graph, aliases
        self.preheader = loop.entries[0]
        self.writes = [
            (instruction, aliases.written_by(instruction))
            for block in loop.blocks
            for instruction in block.instructions
            if instruction.op not in HARMLESS or is_volatile(instruction)
        ]
        self.ends = [source for source, _ in loop.exits()] + loop.latches

    def hoist(self) -> None:
        for block in self.loop.blocks:
            if block.frequency < self.preheader.frequency:  # It would only use up a register.
                continue
            kept = []
            for instruction in block.instructions:
                if self.may_move(instruction, block):
                    self.preheader.instructions.insert(-1, instruction)
                    instruction.result.block = self.preheader
                else:
                    kept.append(instruction)
            block.instructions = kept

    def may_move(self, instruction: Instruction, block: Block) -> bool:
        for arg in instruction.args:
            if not is_invariant(arg, self.loop):
                return False
        if isinstance(instruction, Access) and instruction.op == "load":
            return self.is_unchanging(instruction) and self.is_readable(instruction, block)
        return may_run_early(instruction)

    def is_unchanging(self, load: Access) -> bool:
        read = Extent.of(load)
        return len(self.writes) <= MOST_WRITES and not any(
            self.aliases.changes(instruction, written, read) for instruction, written in self.writes
        )

    def is_readable(self, load: Access, block: Block) -> bool:
        """The loop may guard the load with a test, such as that its pointer is not null."""
        base, index = load.args
        is_certain = isinstance(base, Slot) or isinstance(base, Symbol) and not base.is_weak
        size = base.size if isinstance(base, Slot | Symbol) and is_certain else 0
        if index == 0 and 0 <= load.offset <= size - load.type.size:
            return True
        if any(instruction.op == "call" for instruction, _ in self.writes):  # It may never return.
            return False
        return all(self.graph.dominates(block, end) for end in self.ends)
