"""Instructions for long double. Each pushes its operands on the x87's stack, and pops its result.

The x87 reaches other registers only through memory. The 128 bytes below rsp are ours for that.
"""

from __future__ import annotations

from ..ir.code import Access, Comparison, Conversion, Instruction, Operand, Register
from ..scalars import F80, Scalar
from . import sse
from .registers import NAMES, WIDTHS
from .writer import MOVES, Writer

BELOW_THE_STACK = "[rsp-16]"


def push(out: Writer, operand: Operand, type: Scalar = F80) -> None:
    if type is F80:
        out.emit(f"fld {out.source(operand, type)}")
    else:
        out.store(BELOW_THE_STACK, operand, type)
        out.emit(f"{'fld' if type.is_float else 'fild'} {WIDTHS[type.size]} {BELOW_THE_STACK}")


def pop(out: Writer, result: Register) -> None:
    type = result.type
    if type is F80:
        out.emit(f"fstp {result.text}")
        return
    memory, work = f"{WIDTHS[type.size]} {BELOW_THE_STACK}", out.work(result)
    out.emit(f"{'fstp' if type.is_float else 'fisttp'} {memory}")
    out.emit(f"{MOVES.get(type, 'mov')} {NAMES[work][type.size]}, {memory}")
    out.keep(result, work)


def arithmetic(out: Writer, instruction: Instruction) -> None:
    """copy, neg, add, sub, mul, div"""
    for operand in instruction.args:
        push(out, operand)
    if instruction.op != "copy":
        out.emit("fchs" if instruction.op == "neg" else f"f{instruction.op}p st(1), st")
    pop(out, instruction.result)


def convert(out: Writer, instruction: Conversion) -> None:
    push(out, instruction.args[0], instruction.source)
    pop(out, instruction.result)


def compare(out: Writer, instruction: Comparison) -> str:
    left, right, flags = sse.oriented(instruction)
    push(out, right)
    push(out, left)
    out.emit("fucomip st, st(1)")
    out.emit("fstp st(0)")
    return flags


def load(out: Writer, instruction: Access) -> None:
    out.emit(f"fld TBYTE PTR {out.accessed(instruction)}")
    pop(out, instruction.result)


def store(out: Writer, instruction: Access) -> None:
    push(out, instruction.args[2])
    out.emit(f"fstp TBYTE PTR {out.accessed(instruction)}")
