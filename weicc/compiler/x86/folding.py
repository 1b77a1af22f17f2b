"""Folding: where one x86 instruction can do the work of several of the IR's.

add eax, DWORD PTR [rdi]      a load, and what uses it
add DWORD PTR [rdi], eax      a load, arithmetic and a store
movsxd rax, DWORD PTR [rdi]   a load and a widening
test eax, 8                   an `and`, and a comparison of it with zero
"""

from __future__ import annotations

from collections import Counter

from ..ir.code import (
    COMMUTATIVE,
    Access,
    Block,
    Comparison,
    Conversion,
    Function,
    Instruction,
    Operand,
    Real,
    Register,
)
from ..optimizer.aliases import HARMLESS
from ..optimizer.editing import count_uses
from ..scalars import F80, I64, SIGNED, UNSIGNED
from .writer import fits_an_instruction

IN_MEMORY = {"add", "sub", "and", "or", "xor"}


def fold_instructions(function: Function) -> None:
    uses = count_uses(function)
    for block in function.blocks:
        Folder(uses).fold(block)


class Folder:
    def __init__(self, uses: Counter[Operand]) -> None:
        self.uses = uses
        # What could still be put off until its only use, as no memory has been written since.
        self.movable: dict[Operand, Instruction] = {}
        self.taken: set[Instruction] = set()
        self.loads_for: dict[Instruction, Access] = {}

    def fold(self, block: Block) -> None:
        for instruction in block.instructions:
            if self.movable:
                self.absorb(instruction)
            if (
                instruction.op not in HARMLESS
                or isinstance(instruction, Access)
                and instruction.is_volatile
            ):
                self.movable.clear()
            elif self.uses[instruction.result] == 1 and instruction.type is not F80:
                self.movable[instruction.result] = instruction
        code: list[Instruction] = []
        for instruction in block.instructions:
            if instruction not in self.taken:
                code += [self.loads_for[instruction]] if instruction in self.loads_for else []
                code.append(instruction)
        block.instructions = code

    def load_of(self, operand: Operand) -> Access | None:
        load = self.movable.get(operand)
        return load if isinstance(load, Access) and load.op == "load" else None

    def absorb(self, instruction: Instruction) -> None:
        if isinstance(instruction, Access):
            if instruction.op == "store" and not instruction.is_volatile:
                self.modify_in_place(instruction)
        elif isinstance(instruction, Conversion):
            self.widen_load(instruction)
        elif isinstance(instruction, Comparison):
            if instruction.op != "select":
                self.compare_directly(instruction)
        elif (
            instruction.op in IN_MEMORY
            or instruction.op == "mul"
            or instruction.op == "div"
            and instruction.type.is_float
        ):
            if (
                instruction.op in COMMUTATIVE
                and self.load_of(instruction.args[0])
                and not self.load_of(instruction.args[1])
                and isinstance(instruction.args[1], Register)
            ):
                instruction.args.reverse()
            self.use_memory(instruction, instruction.args[1], instruction.args[0])

    def use_memory(
        self, user: Instruction, operand: Operand, other: Operand, size: int = 0
    ) -> bool:
        """The load moves down to its user, and then only spells the operand for it."""
        load = self.load_of(operand)
        if not load or load.type.size != (size or load.type.register.size) or not is_simple(other):
            return False
        load.is_folded = True
        self.taken.add(load)
        self.loads_for[user] = load
        return True

    def compare_directly(self, comparison: Comparison) -> None:
        left, right = comparison.args
        masked = self.movable.get(left)
        is_equality = comparison.condition in ("eq", "ne")
        if (
            masked
            and masked.op == "and"
            and is_equality
            and right == 0
            and masked not in self.loads_for
        ):
            self.taken.add(masked)
            comparison.is_test = True
            left, right = comparison.args = masked.args
        load = self.load_of(left)
        if (
            load
            and isinstance(right, int)
            and is_equality
            and max(0, load.type.lowest) <= right <= load.type.highest
        ):
            if self.use_memory(comparison, left, right, load.type.size):
                comparison.type = load.type
        elif not self.use_memory(comparison, right, left):
            self.use_memory(comparison, left, right)

    def widen_load(self, conversion: Conversion) -> None:
        load = self.load_of(conversion.args[0])
        if not load or conversion.op != "convert" or conversion.type.register is not I64:
            return
        if load.type.size == 4 and not load.type.is_float:
            load.type = (SIGNED if conversion.source.is_signed else UNSIGNED)[4]
        elif load.type.size >= 4 or load.type.is_signed and not conversion.source.is_signed:
            return
        load.result = conversion.result
        self.taken.add(conversion)

    def modify_in_place(self, store: Access) -> None:
        change = self.movable.get(store.args[2])
        if not change or change.op not in IN_MEMORY or change.type.is_float:
            return
        for old, amount in (
            change.args,
            change.args[::-1] if change.op in COMMUTATIVE else change.args,
        ):
            load = self.load_of(old)
            is_free = self.loads_for.get(change, load) is load
            if (
                load
                and is_free
                and load.args == store.args[:2]
                and (load.scale, load.offset, load.type.size)
                == (store.scale, store.offset, store.type.size)
            ):
                self.taken |= {load, change}
                store.operation, store.args[2] = change.op, amount
                return


def is_simple(operand: Operand) -> bool:
    """Can it be an operand without the help of a scratch register?"""
    return (
        isinstance(operand, Register | Real)
        or isinstance(operand, int)
        and fits_an_instruction(operand)
    )
