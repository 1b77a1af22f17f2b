"""Instructions for float and double, which live in the vector registers."""

from __future__ import annotations

from ..ir.code import MIRRORED, Comparison, Conversion, Instruction, Operand
from ..scalars import F32, F64
from .integers import two_operands
from .registers import NAMES
from .writer import Writer

SUFFIXES = {F32: "ss", F64: "sd"}
# A NaN sets the flags as "below and equal" does, and the parity flag too. So only "above" can be
# trusted by itself, and equality must look at the parity.
FLAGS = {"gt": "a", "ge": "ae", "eq": "e and np", "ne": "ne or p"}


def arithmetic(out: Writer, instruction: Instruction) -> None:
    two_operands(out, instruction.op + SUFFIXES[instruction.type], instruction)


def negate(out: Writer, instruction: Instruction) -> None:
    """Flip the sign bit. 0 - x would be wrong for zero."""
    type, work = instruction.type, out.work(instruction.result)
    sign = out.names.constant((1 << type.bits - 1).to_bytes(16, "little"))
    out.load(work, instruction.args[0], type)
    out.emit(f"xorps {work}, XMMWORD PTR {sign}")
    out.keep(instruction.result, work)


def convert(out: Writer, instruction: Conversion) -> None:
    source, type, value = instruction.source, instruction.type, instruction.args[0]
    work = out.work(instruction.result)
    if source.is_float:
        operand = out.source(value, source)
    else:
        operand = out.sized(value, source, source.size)
    if not type.is_float:
        out.emit(f"cvtt{SUFFIXES[source]}2si {NAMES[work][type.size]}, {operand}")
    else:
        if operand != work:  # The conversion keeps the rest of `work`, so would wait for it.
            out.emit(f"xorps {work}, {work}")
        out.emit(f"cvt{SUFFIXES.get(source, 'si')}2{SUFFIXES[type]} {work}, {operand}")
    out.keep(instruction.result, work)


def oriented(instruction: Comparison) -> tuple[Operand, Operand, str]:
    """The operands in the order that FLAGS needs, and the flags to test."""
    left, right = instruction.args[:2]
    if instruction.condition in FLAGS:
        return left, right, FLAGS[instruction.condition]
    return right, left, FLAGS[MIRRORED[instruction.condition]]


def compare(out: Writer, instruction: Comparison) -> str:
    left, right, flags = oriented(instruction)
    type = instruction.type
    out.emit(f"ucomi{SUFFIXES[type]} {out.in_register(left, type)}, {out.source(right, type)}")
    return flags


def square_root(out: Writer, instruction: Instruction) -> None:
    type, work = instruction.type, out.work(instruction.result)
    out.load(work, instruction.args[0], type)
    out.emit(f"sqrt{SUFFIXES[type]} {work}, {work}")
    out.keep(instruction.result, work)


def reinterpret(out: Writer, instruction: Conversion) -> None:
    size, work = instruction.type.size, out.work(instruction.result)
    source = out.in_register(instruction.args[0], instruction.source)
    out.emit(f"{'movd' if size == 4 else 'movq'} {NAMES[work][size]}, {NAMES[source][size]}")
    out.keep(instruction.result, work)


def extreme(out: Writer, select: Comparison) -> None:
    """minsd a, b is exactly a < b ? a : b, NaNs and zeros included."""
    left, _, yes, no = select.args
    is_minimum = (select.condition == "lt") == (yes == left)
    mnemonic = ("min" if is_minimum else "max") + SUFFIXES[select.type]
    two_operands(out, mnemonic, Instruction("select", select.type, select.result, [yes, no]))
