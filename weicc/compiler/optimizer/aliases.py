"""Alias analysis: can this instruction change what that load reads?

The answer comes from addresses alone, never from C's types, so a program that reads one type
through a pointer to another keeps its meaning.
"""

from __future__ import annotations

from ..ir.code import Access, Call, Function, Instruction, Operand, Register, Slot, Symbol
from ..scalars import Scalar
from .editing import PURE, note_definitions

HARMLESS = {*PURE, "load", "get_stack", "jump", "branch", "table", "goto", "return", "trap"}
DEEPEST_LOOK = 8


class Extent:
    """`size` bytes at `base + index * scale + offset`, inside `owner` if that is known."""

    def __init__(self, base: Operand, index: Operand, scale: int, offset: int, size: int) -> None:
        for _ in range(DEEPEST_LOOK):
            sum = base.definition if type(base) is Register else None
            if not isinstance(sum, Access) or sum.op != "address" or sum.args[1] != 0:
                break
            base, offset = sum.args[0], offset + sum.offset
        self.start = base, index, scale
        self.offset = offset
        self.size = size
        self.owner = owner_of(base)

    @staticmethod
    def of(access: Access) -> Extent:
        base, index = access.args[:2]
        return Extent(
            base, index, access.scale if index != 0 else 1, access.offset, access.type.size
        )


def owner_of(pointer: Operand) -> Operand:
    for _ in range(DEEPEST_LOOK):
        sum = pointer.definition if type(pointer) is Register else None
        if sum is None or sum.op != "address":
            break
        pointer = sum.args[0]
    return pointer


def escaping_slots(function: Function) -> set[Operand]:
    """The slots whose address goes anywhere that we do not follow."""
    escaped: list[Operand] = []
    for block in function.blocks if function.slots else []:
        for phi in block.phis:
            escaped += phi.incoming.values()
        for instruction in block.instructions:
            escaped += leaked_by(instruction)
    return {operand for operand in escaped if type(operand) is Slot}


def leaked_by(instruction: Instruction) -> list[Operand]:
    if instruction.op in ("load", "store"):
        return instruction.args[1:]
    if instruction.op in ("copy_memory", "zero_memory", "return"):
        return []
    if isinstance(instruction, Call):  # A struct is passed as a copy.
        types = instruction.signature.parameters
        return [
            arg
            for arg, type in zip(instruction.args[1:], types, strict=False)
            if isinstance(type, Scalar)
        ]
    return instruction.args


class Aliases:
    def __init__(self, function: Function) -> None:
        note_definitions(function)
        self.private = {*function.slots} - escaping_slots(function)

    def overlap(self, a: Extent, b: Extent) -> bool:
        if a.start == b.start:
            return a.offset < b.offset + b.size and b.offset < a.offset + a.size
        if a.owner is b.owner:
            return True
        if isinstance(a.owner, Symbol) and isinstance(b.owner, Symbol):
            return a.owner.is_alias or b.owner.is_alias
        are_objects = isinstance(a.owner, Slot | Symbol) and isinstance(b.owner, Slot | Symbol)
        return not (are_objects or a.owner in self.private or b.owner in self.private)

    def written_by(self, instruction: Instruction) -> Extent | None:
        """None if it may write anything that it can reach."""
        if isinstance(instruction, Access):
            return None if instruction.is_volatile else Extent.of(instruction)
        size = instruction.args[-1] if instruction.op in ("copy_memory", "zero_memory") else None
        return Extent(instruction.args[0], 0, 1, 0, size) if isinstance(size, int) else None

    def changes(self, instruction: Instruction, written: Extent | None, read: Extent) -> bool:
        if written:
            return self.overlap(written, read)
        return read.owner not in self.private or read.owner in instruction.args
