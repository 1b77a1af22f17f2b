"""Promoting slots: a local in memory whose address goes nowhere becomes registers, one a member.

Copies of small structs are first taken apart, along the lines that their members are used by.
"""

from __future__ import annotations

from ..ir.builder import Address, Builder
from ..ir.code import (
    LARGEST_OFFSET,
    Access,
    Function,
    Instruction,
    Operand,
    Register,
    Slot,
    zero_of,
)
from ..scalars import ADDRESS, F80, SIGNED, Scalar
from .aliases import Extent
from .dead_code import remove_dead_code
from .editing import note_definitions, rewrite
from .ssa import enter_ssa

Cells = dict[int, Scalar]  # The type of the member at each offset.
LARGEST_SPLIT = 64
FILLERS = [type for type in reversed(SIGNED.values()) if type.size <= ADDRESS.size]
COPIES = ("copy_memory", "zero_memory")


def promote_slots(function: Function) -> None:
    if not function.slots:
        return
    split_copies(function)
    cells = promotable(function)
    registers = {
        (slot, offset): Register(type.register, slot.name + f".{offset}" * (len(members) > 1))
        for slot, members in cells.items()
        for offset, type in members.items()
    }

    def promote(builder: Builder, access: Instruction) -> Operand | None:
        assert isinstance(access, Access)
        slot, type = access.args[0], access.type
        if not isinstance(slot, Slot) or slot not in cells:
            return None
        register = registers[slot, access.offset]
        if access.op == "store":
            builder.copy(
                register, builder.reinterpret(access.args[2], type.register, register.type)
            )
            return access.result  # It has none, so the store just goes.
        value = builder.reinterpret(
            builder.compute("copy", register.type, register), register.type, type.register
        )
        return (
            value
            if type.size == type.register.size
            else builder.convert(value, type.register, type)
        )

    if registers:
        rewrite(function, {"load": promote, "store": promote})
        function.slots = [slot for slot in function.slots if slot not in cells]
        enter_ssa(function)


def survey(function: Function) -> tuple[dict[Slot, Cells], set[Operand], list[Instruction]]:
    """How each slot is read and written; the ones that must stay in memory; the copies."""
    cells: dict[Slot, Cells] = {slot: {} for slot in function.slots}
    stay: set[Operand] = set()
    copies = []
    for block in function.blocks:
        for phi in block.phis:
            stay.update(phi.incoming.values())
        for instruction in block.instructions:
            args = instruction.args
            if instruction.op in COPIES:
                copies.append(instruction)
                continue
            if isinstance(instruction, Access) and isinstance(slot := args[0], Slot):
                is_plain = (
                    instruction.op != "address" and args[1] == 0 and not instruction.is_volatile
                )
                if is_plain and add_cell(cells[slot], instruction.offset, instruction.type):
                    args = args[2:]
            stay.update(args)
    return cells, stay, copies


def add_cell(cells: Cells, offset: int, type: Scalar) -> bool:
    """False if it would cut across another."""
    if offset in cells:
        return cells[offset].size == type.size
    if any(
        at in cells and at + cells[at].size > offset
        for at in range(offset - F80.size, offset + type.size)
    ):
        return False
    cells[offset] = type
    return True


def promotable(function: Function) -> dict[Slot, Cells]:
    cells, stay, copies = survey(function)
    stay.update(function.parameters, *(copy.args for copy in copies))
    return {slot: members for slot, members in cells.items() if slot not in stay}


def split_copies(function: Function) -> None:
    note_definitions(function)
    cells, _, copies = survey(function)
    small = {copy: ends for copy in copies if (ends := ends_of(copy))}
    if not small:
        return
    # What is known of one side's members holds for the other, and for whatever that is copied to.
    for ends in [*reversed(small.values()), *small.values()]:
        for offset, type in pieces(ends, cells, fills_gaps=False):
            for end in ends:
                if isinstance(end.start[0], Slot):
                    add_cell(cells[end.start[0]], end.offset + offset, type)

    def split(builder: Builder, copy: Instruction) -> Operand | None:
        if copy not in small:
            return None
        target, *source = [Address(end.start[0], end.offset) for end in small[copy]]
        parts = pieces(small[copy], cells, fills_gaps=True)
        values = [
            builder.load(type, source[0].plus(at)) if source else zero_of(type)
            for at, type in parts
        ]
        for (at, type), value in zip(parts, values, strict=True):
            builder.store(type, target.plus(at), value)
        return copy.result

    rewrite(function, dict.fromkeys(COPIES, split))
    remove_dead_code(function)


def ends_of(copy: Instruction) -> list[Extent]:
    """The target and any source, if the copy is small and one of them is in the frame."""
    *pointers, size = copy.args
    assert isinstance(size, int)
    ends = [Extent(pointer, 0, 1, 0, size) for pointer in pointers]
    is_worth_it = size <= LARGEST_SPLIT and any(isinstance(end.start[0], Slot) for end in ends)
    is_near = all(abs(end.offset) < LARGEST_OFFSET for end in ends)
    return ends if is_worth_it and is_near and not copy.is_volatile else []


def pieces(
    ends: list[Extent], cells: dict[Slot, Cells], fills_gaps: bool
) -> list[tuple[int, Scalar]]:
    """The members that either end has within the copy, and integers for the bytes between."""
    size = ends[0].size
    found: Cells = {}
    for end in ends:
        members = cells[end.start[0]] if isinstance(end.start[0], Slot) else {}
        for offset in range(size):
            type = members.get(end.offset + offset)
            if type and type is not F80 and offset + type.size <= size:
                add_cell(found, offset, type)
    for type in FILLERS if fills_gaps else []:
        for offset in range(0, size - type.size + 1, type.size):
            add_cell(found, offset, type)
    return sorted(found.items(), key=lambda piece: piece[0])
