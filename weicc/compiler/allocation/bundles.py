"""Exact lifetimes, and coalescing.

A lifetime here has holes: it is a list of the stretches of time in which a value matters. Two
registers that are joined by a copy, and never matter at once, go into one bundle. A bundle gets
a single home, so the copy costs nothing.
"""

from __future__ import annotations

from bisect import bisect_left

from ..ir.code import (
    COMMUTATIVE,
    NO_RESULT,
    Access,
    Conversion,
    Function,
    Instruction,
    Register,
    Slot,
)
from ..ir.liveness import Liveness
from ..scalars import ADDRESS, WORD

Stretch = tuple[int, int]  # From a time up to, but not including, another.
# The operands whose home the result would do well to take over.
NONE = slice(0)
SHAREABLE = {
    **dict.fromkeys(
        ["copy", "split", "neg", "not", "sub", "div", "shl", "shr", "rotate"], slice(1)
    ),
    **dict.fromkeys(COMMUTATIVE, slice(2)),
    "select": slice(2, 4),
}


class Bundle:
    def __init__(self, register: Register) -> None:
        self.registers = [register]
        self.stretches: list[Stretch] = []
        self.weight = 0.0  # What it would cost to keep in memory.
        self.partners: list[tuple[float, Bundle | str]] = []  # Whose home would save a move.
        self.home = ""
        self.slot: Slot | None = None

    def overlaps(self, other: Bundle) -> bool:
        few, many = sorted((self.stretches, other.stretches), key=len)
        for start, end in few:
            index = bisect_left(many, (end,))
            if index and many[index - 1][1] > start:
                return True
        return False


class Bundles(dict[Register, Bundle]):
    """Each register's bundle. Times are counted as in measure_lifetimes."""

    def __missing__(self, register: Register) -> Bundle:
        bundle = self[register] = Bundle(register)
        return bundle

    def measure(self, function: Function) -> None:
        """Go backwards: a use opens a stretch, and a definition closes it."""
        liveness = Liveness(function)
        ends: dict[Register, int] = {}
        time = 2 * sum([len(block.instructions) for block in function.blocks]) + 2
        live = 0
        for block in reversed(function.blocks):
            for register in liveness.members(live & ~liveness.live_out[block]):
                self[register].stretches.append((time, ends.pop(register)))
            for register in liveness.members(liveness.live_out[block] & ~live):
                ends[register] = time
            for instruction in reversed(block.instructions):
                time -= 2
                self.note(instruction, time, block.frequency, ends)
            live = liveness.live_in[block]
        for register, end in ends.items():  # The parameters.
            self[register].stretches.append((1, end))
        for bundle in self.values():
            bundle.stretches.reverse()

    def note(
        self, instruction: Instruction, time: int, frequency: float, ends: dict[Register, int]
    ) -> None:
        result = instruction.result
        if isinstance(instruction, Access) and instruction.is_folded:
            # The next instruction reads the address, perhaps after it has begun its result.
            del self[result], ends[result]
            time += 3
        elif result is not NO_RESULT:
            bundle = self[result]
            bundle.stretches.append((time + 1, ends.pop(result, time + 2)))
            bundle.weight += frequency
        for arg in instruction.args:
            if type(arg) is Register:
                self[arg].weight += frequency
                if ends.get(arg, 0) <= time:
                    ends[arg] = time + 1

    def coalesce(self, function: Function) -> None:
        copies = []
        redefined = {
            each.result
            for block in function.blocks
            for each in block.instructions
            if each.op == "split"
        }
        for block in function.blocks:
            for instruction in block.instructions:
                source = instruction.args[0] if instruction.args else None
                if type(source) is not Register or source not in self:
                    continue
                if is_low_half(instruction) and instruction.result not in redefined:
                    # It has the same bits as its source, so the two may even overlap.
                    self.merge(self[instruction.result], self[source], block.frequency)
                elif instruction.op == "copy":
                    copies.append((block.frequency, instruction.result, source))
        copies.sort(key=lambda copy: -copy[0])
        for frequency, target, source in copies:
            a, b = self[target], self[source]
            if a is b:
                a.weight -= 2 * frequency
            elif not a.overlaps(b):
                self.merge(a, b, frequency)

    def note_partners(self, function: Function) -> None:
        for parameter in function.parameters:
            if (
                isinstance(parameter, Register)
                and parameter in self
                and isinstance(parameter.hint, str)
            ):
                self[parameter].partners.append((1, parameter.hint))
        for block in function.blocks:
            for instruction in block.instructions:
                bundle = self.get(instruction.result)
                if not bundle:
                    continue
                if isinstance(hint := instruction.result.hint, str):
                    bundle.partners.append((block.frequency, hint))
                for operand in instruction.args[SHAREABLE.get(instruction.op, NONE)]:
                    if type(operand) is Register and operand in self:
                        bundle.partners.append((block.frequency, self[operand]))
                        self[operand].partners.append((block.frequency, bundle))

    def share_slots(self, function: Function) -> None:
        """Find each homeless bundle a slot. The pieces of a split lifetime use the same one."""
        for block in function.blocks:
            for instruction in block.instructions:
                if instruction.op == "split" and isinstance(
                    source := instruction.args[0], Register
                ):
                    a, b = self[instruction.result], self[source]
                    if not (a.home or b.home or a is b or a.overlaps(b)):
                        self.merge(a, b, 0)
        for bundle in self.values():
            if not bundle.home and not bundle.slot:
                size = max(ADDRESS.size, bundle.registers[0].type.size)
                bundle.slot = Slot(size, size)
                function.slots.append(bundle.slot)

    def merge(self, a: Bundle, b: Bundle, frequency: float) -> None:
        if len(a.stretches) < len(b.stretches):
            a, b = b, a
        for stretch in b.stretches:
            add_stretch(a.stretches, stretch)
        a.registers += b.registers
        a.weight += b.weight - 2 * frequency
        self.update(dict.fromkeys(b.registers, a))


def is_low_half(instruction: Instruction) -> bool:
    return (
        isinstance(instruction, Conversion)
        and instruction.op == "convert"
        and instruction.type.register is WORD
        and instruction.type.size == WORD.size < instruction.source.size
        and not instruction.source.is_float
    )


def add_stretch(stretches: list[Stretch], new: Stretch) -> None:
    """Keep them in order and apart."""
    start, end = new
    first = last = bisect_left(stretches, (end,))
    while first and stretches[first - 1][1] > start:
        first -= 1
        start, end = min(start, stretches[first][0]), max(end, stretches[first][1])
    stretches[first:last] = [(start, end)]
