"""What x86 asks of the allocator: which instructions overwrite registers, and which would like
their operands in particular ones."""

from __future__ import annotations

from ..ir.allocator import Clobbers
from ..ir.code import NO_RESULT, Call, Function, Instruction, Operand, Register
from . import abi
from .registers import CALLER_SAVED, VECTORS

BY_A_CALL = frozenset(CALLER_SAVED + VECTORS)
RAX, RCX, RAX_AND_RDX = frozenset({"rax"}), frozenset({"rcx"}), frozenset({"rax", "rdx"})
OVERWRITTEN = {
    "call": BY_A_CALL,
    "assembly": BY_A_CALL,
    "div": RAX_AND_RDX,
    "rem": RAX_AND_RDX,
    "mulhi": RAX_AND_RDX,
    "shl": RCX,
    "shr": RCX,
    "copy_memory": RAX,
    "zero_memory": RAX,
    "va_arg": RAX,
    "vector_loop": frozenset(VECTORS[8:]),
    "compare_exchange": RAX,
}
# x86 has two operands where the IR has three, so these start by copying the first to the result.
IN_PLACE = {
    "copy", "convert", "neg", "not", "add", "sub", "mul", "div", "and", "or", "xor", "shl", "shr",
}  # fmt: skip


def constrain(function: Function) -> Clobbers:
    """Set the hints, going backwards so that a use can pass its wish to what computes the value."""
    signature = function.signature
    own = abi.placement(signature.parameters, signature.result)
    instructions = [each for block in function.blocks for each in block.instructions]
    clobbers: Clobbers = {}
    time = 2 * len(instructions)
    for instruction in reversed(instructions):
        op = instruction.op
        if op in OVERWRITTEN and uses_fixed_registers(instruction):
            clobbers.setdefault(OVERWRITTEN[op], []).append(time)
            wish_for_fixed_registers(instruction)
        elif op in IN_PLACE:
            result, first = instruction.result, instruction.args[0]
            if type(first) is Register:
                first.hint = first.hint or result.hint
                result.hint = result.hint or first
        elif op == "return" and instruction.args and own.result:
            wish(instruction.args[0], own.result[0])
        time -= 2
    for parameter, place in zip(function.parameters, own.arguments, strict=True):
        if isinstance(parameter, Register) and isinstance(place, list):
            parameter.hint = place[0]
    return {homes: times[::-1] for homes, times in clobbers.items()}


def uses_fixed_registers(instruction: Instruction) -> bool:
    if instruction.op in ("shl", "shr"):
        return not isinstance(instruction.args[1], int)
    return instruction.op == "call" or not instruction.type.is_float


def wish(operand: Operand, home: str) -> None:
    if type(operand) is Register and operand is not NO_RESULT:
        operand.hint = home


def wish_for_fixed_registers(instruction: Instruction) -> None:
    op, args, result = instruction.op, instruction.args, instruction.result
    if isinstance(instruction, Call):
        placed = abi.placement(instruction.signature.parameters, instruction.signature.result)
        for argument, place in zip(args[1:], placed.arguments, strict=False):
            if place and isinstance(place, list):
                wish(argument, place[0])
        if placed.result and not result.hint:
            wish(result, placed.result[0])
    elif op in ("shl", "shr"):
        wish(args[1], "rcx")
        result.hint = result.hint or (args[0] if isinstance(args[0], Register) else "")
    elif op in ("div", "rem", "mulhi"):
        wish(args[0], "rax")
        result.hint = result.hint or ("rax" if op == "div" else "rdx")
