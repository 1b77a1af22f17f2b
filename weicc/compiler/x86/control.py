"""Comparisons and jumps."""

from __future__ import annotations

from ..ir.code import Block, Comparison, Instruction, Operand, Register
from ..scalars import F80, I64, Scalar
from . import data, integers, sse, x87
from .registers import NAMES, SPARE, WORK
from .writer import Writer

OPPOSITES = {"e": "ne", "l": "ge", "g": "le", "b": "ae", "a": "be", "e and np": "ne or p"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def set_flags(out: Writer, instruction: Comparison) -> str:
    if not instruction.type.is_float:
        return integers.compare(out, instruction)
    return (x87.compare if instruction.type is F80 else sse.compare)(out, instruction)


def compare(out: Writer, instruction: Comparison) -> None:
    first, *rest = set_flags(out, instruction).split()
    work = out.work(instruction.result)
    byte = NAMES[work][1]
    out.emit(f"set{first} {byte}")
    if rest:
        out.emit(f"set{rest[1]} {NAMES[SPARE][1]}")
        out.emit(f"{rest[0]} {byte}, {NAMES[SPARE][1]}")
    out.emit(f"movzx {NAMES[work][4]}, {byte}")
    out.keep(instruction.result, work)


def select(out: Writer, instruction: Comparison) -> None:
    result, (yes, no) = instruction.result, instruction.args[2:]
    if result.type.is_float:
        sse.extreme(out, instruction)
        return
    flags, work = set_flags(out, instruction), out.work(result)
    if (
        isinstance(yes, Register)
        and yes.home == work
        or isinstance(no, Register)
        and no.home != work
        and not isinstance(yes, Register)
    ):
        flags, yes, no = OPPOSITES[flags], no, yes
    load_keeping_flags(out, work, no, result.type)
    if not isinstance(yes, Register):
        load_keeping_flags(out, SPARE, yes, result.type)
    source = yes.text if isinstance(yes, Register) else NAMES[SPARE][result.type.size]
    out.emit(f"cmov{flags} {NAMES[work][result.type.size]}, {source}")
    out.keep(result, work)


def load_keeping_flags(out: Writer, home: str, operand: Operand, type: Scalar) -> None:
    if operand == 0:
        out.emit(f"mov {NAMES[home][4]}, 0")
    else:
        out.load(home, operand, type)


def jump_to(out: Writer, target: Block) -> None:
    if target is not out.next:
        out.emit(f"jmp {out.label(target)}")


def jump(out: Writer, instruction: Instruction) -> None:
    jump_to(out, out.block.successors[0])


def branch(out: Writer, instruction: Comparison) -> None:
    flags = set_flags(out, instruction)
    yes, no = out.block.successors
    if flags == "e and np" or yes is out.next and flags != "ne or p":
        flags, yes, no = OPPOSITES[flags], no, yes
    for flag in flags.split(" or "):
        out.emit(f"j{flag} {out.label(yes)}")
    jump_to(out, no)


def table(out: Writer, instruction: Instruction) -> None:
    """The table holds distances from itself, so that the program can be loaded anywhere."""
    start = out.names.label()
    index = out.in_register(instruction.args[0], I64)
    out.emit(f"lea {WORK}, [rip+{start}]")
    out.emit(f"movsxd {SPARE}, DWORD PTR [{WORK}+{index}*4]")
    out.emit(f"add {SPARE}, {WORK}")
    out.emit(f"jmp {SPARE}")
    for line in (".section .rodata", ".balign 4", f"{start}:"):
        out.emit(line)
    for target in out.block.successors:
        out.emit(f".long {out.label(target)}-{start}")
    out.emit(data.code_section(out.function.symbol))


def goto(out: Writer, instruction: Instruction) -> None:
    out.emit(f"jmp {out.in_register(instruction.args[0], I64)}")
