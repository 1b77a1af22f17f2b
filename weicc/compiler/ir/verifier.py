"""Checking that IR is well formed, so that a fault shows in the stage that made it."""

from __future__ import annotations

from ..scalars import ADDRESS, NOTHING, WORD, Scalar
from . import code
from .code import Function, Instruction, Operand

SUCCESSORS = {"jump": 1, "branch": 2, "return": 0, "trap": 0}
ON_ADDRESSES = {
    "copy_memory", "zero_memory", "alloca", "set_stack", "va_start", "va_arg", "thread_address",
}  # fmt: skip


def verify(module: code.Module) -> None:
    for function in module.functions:
        verify_function(function)


def verify_function(function: Function) -> None:
    def require(holds: bool, problem: str) -> None:
        if not holds:
            raise AssertionError(f"bad IR in {function.symbol.name}: {problem}")

    blocks, slots = set(function.blocks), set(function.slots)
    require(len(blocks) == len(function.blocks), "a block is listed twice")
    for block in function.blocks:
        ops = [instruction.op for instruction in block.instructions]
        require(bool(ops) and ops[-1] in code.TERMINATORS, "a block has no end")
        require(code.TERMINATORS.isdisjoint(ops[:-1]), "a block ends in the middle")
        require(blocks.issuperset(block.successors), "a jump leaves the function")
        count = len(block.successors)
        require(SUCCESSORS.get(ops[-1], count) == count, f"{ops[-1]} has {count} successors")
        for instruction in block.instructions:
            op, args, wanted = instruction.op, instruction.args, operand_types(instruction)
            require(len(args) == len(wanted), f"{op} has {len(args)} operands")
            require(all(map(has_type, args, wanted)), f"the operands of {op} are not {wanted}")
            require(all(a in slots for a in args if isinstance(a, code.Slot)), "a slot is lost")
            result = WORD if op == "compare" else instruction.type.register
            require(
                instruction.result.type in (result, NOTHING) or op == "select",
                f"{op} gives {result}",
            )


def operand_types(instruction: Instruction) -> list[Scalar]:
    op, type = instruction.op, instruction.type
    if isinstance(instruction, code.Access):
        return [ADDRESS, ADDRESS, type] if op == "store" else [ADDRESS, ADDRESS]
    if isinstance(instruction, code.Conversion):
        return [instruction.source]
    if isinstance(instruction, code.Call):
        passed = list(instruction.signature.parameters)
        if isinstance(instruction.signature.result, code.Shape):
            passed.append(instruction.signature.result)
        return [ADDRESS, *(each if isinstance(each, Scalar) else ADDRESS for each in passed)]
    if op == "select":
        return [type, type, instruction.result.type, instruction.result.type]
    if op in ("shl", "shr", "rotate"):
        return [type, WORD]
    if op in ("exchange", "compare_exchange"):
        return [ADDRESS, type] if op == "exchange" else [ADDRESS, type, type]
    return [ADDRESS if op in ON_ADDRESSES else type] * len(instruction.args)


def has_type(operand: Operand, type: Scalar) -> bool:
    if isinstance(operand, int):
        return not type.is_float and type.register.lowest <= operand <= type.register.highest
    if isinstance(operand, code.Slot | code.Symbol):
        return type.register is ADDRESS
    return operand.type is type.register
