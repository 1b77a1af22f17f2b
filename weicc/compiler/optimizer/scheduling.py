"""Last touches, which put instructions where they make the best use of registers."""

from __future__ import annotations

from ..ir.code import Access, Block, Function, Instruction, Operand, Register, Symbol
from ..scalars import ADDRESS, I32
from .editing import new_instruction
from .frequencies import estimate_frequencies
from .loops import loops_with_preheaders


def hoist_constants(function: Function) -> None:
    """A constant that takes an instruction to make is made before its innermost loop."""
    loops = loops_with_preheaders(function)
    if loops.all:
        estimate_frequencies(function)
    made: dict[tuple[Block, Operand], Register] = {}
    for block, loop in loops.innermost.items():
        preheader = loop.entries[0]
        for instruction in block.instructions if block.frequency > preheader.frequency else []:
            for index, arg in enumerate(instruction.args):
                if type(arg) is not Register and is_costly(instruction, index):
                    if (preheader, arg) not in made:
                        made[preheader, arg] = Register(ADDRESS)
                        copy = new_instruction(
                            "copy", made[preheader, arg], [arg], instruction.token
                        )
                        preheader.instructions.insert(-1, copy)
                    instruction.args[index] = made[preheader, arg]


def is_costly(instruction: Instruction, index: int) -> bool:
    arg = instruction.args[index]
    if isinstance(arg, int):
        return not I32.lowest <= arg <= I32.highest and instruction.op != "call"
    is_indexed = isinstance(instruction, Access) and index == 0 and instruction.args[1] != 0
    return isinstance(arg, Symbol) and is_indexed


def schedule(function: Function) -> None:
    for block in function.blocks:
        delay_increments(block)


def delay_increments(block: Block) -> None:
    """In `*p++` the new p is computed before the old one is used, and so needs a second register.

    So adding a constant waits until something wants the sum.
    """
    waiting: dict[Operand, Instruction] = {}
    code: list[Instruction] = []

    def release(operands: list[Operand]) -> None:
        for operand in operands:
            if instruction := waiting.pop(operand, None):
                release(instruction.args)
                code.append(instruction)

    *body, last = block.instructions
    for instruction in body:
        is_increment = instruction.op in ("add", "address") and isinstance(instruction.args[1], int)
        if is_increment or instruction.op == "convert" and instruction.args[0] in waiting:
            waiting[instruction.result] = instruction
            continue
        if waiting:
            release(list(waiting) if instruction.op == "call" else instruction.args)
        code.append(instruction)
    release(list(waiting))
    block.instructions = [*code, last]
