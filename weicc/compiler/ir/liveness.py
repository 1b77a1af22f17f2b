"""Liveness: a register is live wherever some path leads on to a use of its present value.

Sets of registers are ints, with a bit for each register that is live across some block's edge.
"""

from __future__ import annotations

from collections.abc import Iterator
from operator import attrgetter

from .code import NO_RESULT, Block, Function, Register

DEEPEST_WEIGHT = 6


class Liveness:
    def __init__(self, function: Function) -> None:
        self.registers: list[Register] = []
        self.live_in = dict.fromkeys(function.blocks, 0)
        self.live_out = dict.fromkeys(function.blocks, 0)
        self.solve(function.blocks, self.scan(function.blocks))

    def scan(self, blocks: list[Block]) -> dict[Block, int]:
        """A block needs what it reads before writing. Returns what each block writes."""
        bits: dict[Register, int] = {}
        written_in = {}
        for block in blocks:
            written = {phi.result for phi in block.phis}
            needed = 0
            for instruction in block.instructions:
                for operand in instruction.args:
                    if type(operand) is Register and operand not in written:
                        needed |= 1 << bits.setdefault(operand, len(bits))
                written.add(instruction.result)
            for successor in block.successors:  # A phi's input is read on the way to the phi.
                for phi in successor.phis:
                    if type(value := phi.incoming[block]) is Register and value not in written:
                        needed |= 1 << bits.setdefault(value, len(bits))
            self.live_in[block], written_in[block] = needed, written
        self.registers = list(bits)
        return {
            block: sum([1 << bits[register] for register in written if register in bits])
            for block, written in written_in.items()
        }

    def solve(self, blocks: list[Block], written: dict[Block, int]) -> None:
        """What a block's successors need, it needs too, unless it writes that itself."""
        live_in, live_out = self.live_in, self.live_out
        predecessors = predecessors_of(blocks)
        stale = set(blocks)
        while stale:
            # Need flows up the function, but down it along a jump back. So sweep each way in turn.
            blocks = blocks[::-1]
            for block in blocks:
                if block not in stale:
                    continue
                stale.remove(block)
                live = 0
                for successor in block.successors:
                    live |= live_in[successor]
                live_out[block] = live
                if more := live & ~written[block] & ~live_in[block]:
                    live_in[block] |= more
                    stale.update(predecessors[block])

    def members(self, bits: int) -> Iterator[Register]:
        while bits:
            highest = bits.bit_length() - 1
            yield self.registers[highest]
            bits ^= 1 << highest


def predecessors_of(blocks: list[Block]) -> dict[Block, dict[Block, None]]:
    predecessors: dict[Block, dict[Block, None]] = {block: {} for block in blocks}
    for block in blocks:
        for successor in block.successors:
            predecessors[successor][block] = None
    return predecessors


def measure_lifetimes(function: Function) -> list[Register]:
    """Set each register's `start`, `end` and `weight`, and return them in order of `start`.

    The parameters arrive at time 1. Instruction n, counted from 1, reads at time 2n and writes at
    2n + 1, so its result may take the home of an operand that it is the last to read.
    """
    registers = [each for each in function.parameters if isinstance(each, Register)]
    for parameter in registers:
        parameter.start = parameter.end = 1
    spans = []
    time = 2
    for block in function.blocks:
        weight = 8 ** min(block.loop_depth, DEEPEST_WEIGHT)
        first = time
        for instruction in block.instructions:
            for operand in instruction.args:
                if type(operand) is Register:
                    if not operand.start:
                        operand.start = time
                        registers.append(operand)
                    operand.end = time
                    operand.weight += weight
            result = instruction.result
            if result is not NO_RESULT:
                if not result.start:
                    result.start = time + 1
                    registers.append(result)
                result.end = time + 1
                result.weight += weight
            time += 2
        spans.append((block, first, time - 1))
    stretch_over_blocks(Liveness(function), spans)
    registers.sort(key=attrgetter("start"))
    return registers


def stretch_over_blocks(liveness: Liveness, spans: list[tuple[Block, int, int]]) -> None:
    """A lifetime also runs from the first block that needs it to the last that passes it on."""
    seen = 0
    for block, first, _ in spans:
        if new := liveness.live_in[block] & ~seen:
            seen |= new
            for register in liveness.members(new):
                register.start = min(register.start, first)
    seen = 0
    for block, _, last in reversed(spans):
        if new := liveness.live_out[block] & ~seen:
            seen |= new
            for register in liveness.members(new):
                register.end = max(register.end, last)
