"""Nothing can interrupt w16, so an atomic instruction is a load and a store."""

from ..ir.builder import Address, Builder
from ..ir.code import Function, Instruction
from ..lower.conversions import convert
from ..scalars import WORD


def expand_atomics(function: Function) -> None:
    builder = Builder(function)
    for block in function.blocks:
        builder.code = []
        for instruction in block.instructions:
            builder.token = instruction.token
            if instruction.op in ("exchange", "compare_exchange"):
                exchange(builder, instruction)
            elif instruction.op != "fence":
                builder.emit(instruction)
        block.instructions = builder.code


def exchange(builder: Builder, instruction: Instruction) -> None:
    pointer, *expected, new = instruction.args
    type = instruction.type.register
    old = builder.load(instruction.type, Address(pointer))
    if expected:  # With no branch: old + (new - old) * (old == expected)
        agrees = convert(builder, builder.compare("eq", type, old, expected[0]), WORD, type)
        change = builder.compute("mul", type, builder.compute("sub", type, new, old), agrees)
        new = builder.compute("add", type, old, change)
    builder.store(instruction.type, Address(pointer), new)
    builder.copy(instruction.result, old)
