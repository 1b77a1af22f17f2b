"""Calls to the standard library that are cheaper done on the spot. C reserves these names, so a
function that has one and is defined elsewhere must be the standard one."""

from __future__ import annotations

from ..ir.builder import Builder, expect
from ..ir.code import Block, Call, Function, Instruction, Operand, Phi, Register, Symbol, zero_of
from ..scalars import ADDRESS, F32, F64, SIGNED, WORD, Scalar
from .editing import rewrite, split_after

LARGEST_IN_LINE = 128
PARAMETERS: dict[str, tuple[Scalar, ...]] = {
    "memcpy": (ADDRESS, ADDRESS, ADDRESS),
    "memset": (ADDRESS, WORD, ADDRESS),
    "abs": (WORD,),
    "labs": (ADDRESS,),
    "llabs": (SIGNED[8],),
    "fabs": (F64,),
    "fabsf": (F32,),
    "sqrt": (F64,),
    "sqrtf": (F32,),
}


def expand_library_calls(function: Function) -> None:
    rewrite(function, {"call": expand})
    for block in function.blocks[:]:
        for index in reversed(range(len(block.instructions))):
            if standard_name(block.instructions[index]).startswith("sqrt"):
                expand_square_root(function, block, index)


def standard_name(call: Instruction) -> str:
    callee = call.args[0] if call.op == "call" else None
    if not isinstance(call, Call) or not isinstance(callee, Symbol) or callee.is_defined:
        return ""
    wanted = PARAMETERS.get(callee.name)
    is_standard = wanted and wanted == call.signature.parameters and call.type is wanted[0]
    return callee.name if is_standard and not callee.is_weak else ""


def expand(builder: Builder, call: Instruction) -> Operand | None:
    name, type, args = standard_name(call), call.type, call.args[1:]
    if name.startswith("mem"):
        return in_line(builder, name, *args)
    if name.startswith("fabs"):
        bits = SIGNED[type.size]
        magnitude = builder.compute(
            "and", bits, builder.reinterpret(args[0], type, bits), bits.highest
        )
        return builder.reinterpret(magnitude, bits, type)
    if name.endswith("abs"):
        return builder.select(
            "lt", type, args[0], 0, builder.compute("neg", type, args[0]), args[0]
        )
    return None


def in_line(
    builder: Builder, name: str, target: Operand, source: Operand, size: Operand
) -> Operand | None:
    if not isinstance(size, int) or not 0 <= size <= LARGEST_IN_LINE:
        return None
    if name == "memcpy":
        builder.perform("copy_memory", target, source, size)
    elif source == 0:
        builder.perform("zero_memory", target, size)
    else:
        return None
    return target


def expand_square_root(function: Function, block: Block, index: int) -> None:
    """One instruction does it, but for a negative number the library must still set errno."""
    call, rest = block.instructions[index], split_after(block, index)
    type, value = call.type, call.args[1]
    builder, negative, usual = Builder(function), Block(), Block()
    builder.block, builder.code, builder.token = block, block.instructions, call.token
    builder.code.pop()
    builder.branch("lt", type, value, zero_of(type), negative, usual)
    expect(block, negative, False)
    phi = Phi(call.result, {})
    builder.start(negative)
    phi.incoming[negative] = call.result = Register(type)
    builder.emit(call)
    builder.jump(rest)
    builder.start(usual)
    phi.incoming[usual] = builder.compute("sqrt", type, value)
    builder.jump(rest)
    rest.phis = [phi]
    function.blocks.append(rest)
