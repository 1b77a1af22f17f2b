"""Static single assignment (Cytron and others, 1991): every register gets one definition.

Where paths with different definitions meet, a phi chooses between them by the way that control
came. Copies vanish on the way in. On the way out, each phi turns back into copies.
"""

from __future__ import annotations

from ..ir.code import NO_RESULT, Block, Function, Operand, Phi, Register, zero_of
from ..ir.liveness import Liveness
from .editing import insert_block, new_instruction
from .graph import Graph, graph_of


def enter_ssa(function: Function) -> None:
    """Also mends a function in SSA form to which a pass has added second definitions."""
    graph = graph_of(function)
    place_phis(function, graph)
    Renamer(function, graph).rename()


def frontiers(graph: Graph) -> dict[Block, list[Block]]:
    """For each block: the places where its dominance ends, and other paths join in."""
    frontier: dict[Block, list[Block]] = {block: [] for block in graph.order}
    parent = graph.parent
    for join, sources in graph.predecessors.items():
        for block in sources:
            while block is not parent[join] and frontier[block][-1:] != [join]:
                frontier[block].append(join)
                block = parent[block]
    return frontier


def place_phis(function: Function, graph: Graph) -> None:
    liveness, frontier = Liveness(function), frontiers(graph)
    written_in: dict[Register, list[Block]] = {register: [] for register in liveness.registers}
    for block in graph.order:
        for instruction in (*block.phis, *block.instructions):
            if instruction.result in written_in:
                written_in[instruction.result].append(block)
    for bit, (register, work) in enumerate(written_in.items()):
        done = set()
        while work:
            for join in frontier[work.pop()]:
                if join not in done and liveness.live_in[join] >> bit & 1:
                    done.add(join)
                    join.phis.append(
                        Phi(register, dict.fromkeys(graph.predecessors[join], register))
                    )
                    work.append(join)  # The phi is one more definition.


class Renamer:
    """Walks down the dominator tree, knowing the latest value of each of the old registers."""

    def __init__(self, function: Function, graph: Graph) -> None:
        self.graph = graph
        self.latest: dict[Register, Operand | None] = {
            each: each for each in function.parameters if isinstance(each, Register)
        }
        self.undo: list[tuple[Block, Register, Operand | None]] = []

    def rename(self) -> None:
        undo = self.undo
        for block in self.graph.tree_order:
            while undo and not self.graph.dominates(undo[-1][0], block):
                _, register, self.latest[register] = undo.pop()
            self.rename_block(block)

    def rename_block(self, block: Block) -> None:
        if len(sources := self.graph.predecessors[block]) == 1:  # Then its phis are just copies.
            for phi in block.phis:
                self.bind(block, phi.result, phi.incoming[next(iter(sources))])
            block.phis = []
        for phi in block.phis:
            phi.result = self.define(block, phi.result)
        kept = []
        for instruction in block.instructions:
            args = instruction.args
            for index, arg in enumerate(args):
                if type(arg) is Register:
                    args[index] = self.value_of(arg)
            if instruction.op == "copy":
                self.bind(block, instruction.result, args[0])
                continue
            if instruction.result is not NO_RESULT:
                instruction.result = self.define(block, instruction.result)
            kept.append(instruction)
        block.instructions = kept
        for successor in dict.fromkeys(block.successors):
            for phi in successor.phis:
                if type(value := phi.incoming[block]) is Register:
                    phi.incoming[block] = self.value_of(value)

    def value_of(self, register: Register) -> Operand:
        value = self.latest.get(register)
        # If it is read before it is written, anything will do.
        return zero_of(register.type) if value is None else value

    def define(self, block: Block, register: Register) -> Register:
        fresh = Register(register.type, register.name) if register in self.latest else register
        self.bind(block, register, fresh)
        return fresh

    def bind(self, block: Block, register: Register, value: Operand) -> None:
        self.undo.append((block, register, self.latest.get(register)))
        self.latest[register] = value


def leave_ssa(function: Function) -> None:
    """Each phi gets a register that is written on every edge in, and read where the phi stood.

    Going through that register keeps phis that swap two values right. Most of the copies that
    this makes disappear when registers are allocated.
    """
    graph = graph_of(function)
    for block in graph.order[:]:
        if not block.phis:
            continue
        for source in graph.predecessors[block]:
            if len(source.successors) > 1:
                insert_block(function, [source], block)  # So that only this edge pays.
        token, arrivals = block.instructions[0].token, []
        for phi in block.phis:
            carrier = Register(phi.type, phi.result.name)
            arrivals.append(new_instruction("copy", phi.result, [carrier], token))
            for source, value in phi.incoming.items():
                departure = new_instruction("copy", carrier, [value], source.instructions[-1].token)
                source.instructions.insert(-1, departure)
        block.phis, block.instructions = [], arrivals + block.instructions
