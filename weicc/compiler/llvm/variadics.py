"""Functions that take "...". The va_list is the one that x86/variadics.py describes.

LLVM fills it in, but its own va_arg cannot fetch a struct. Ours works out both places where the
argument may be, and selects one. So it needs no new blocks, which phis would have to hear of.
"""

from __future__ import annotations

from ..ir.code import Instruction, VaArg
from ..model import align_up
from ..x86 import abi
from ..x86.variadics import AREAS
from .writer import Writer

NEXT_ON_STACK, SAVE_AREA = 8, 16


def va_start(out: Writer, instruction: Instruction) -> str:
    return out.intrinsic("void", "va_start", ("ptr", out.pointer(instruction.args[0])))


def va_arg(out: Writer, instruction: VaArg) -> str:
    state, slot = map(out.pointer, instruction.args)
    wanted, field = instruction.wanted, out.beyond(state, NEXT_ON_STACK)
    before, align = out.compute(f"load ptr, ptr {field}"), abi.stack_alignment(wanted)
    rounding = ("ptr", out.beyond(before, align - 1)), ("i64", str(-align))
    on_stack = out.compute(out.intrinsic("ptr", "ptrmask.p0.i64", *rounding))
    after, classes = out.beyond(on_stack, align_up(wanted.size, 8)), abi.classify(wanted)
    if classes is abi.MEMORY or classes is abi.X87:
        out.emit(out.copy(slot, on_stack, wanted.size))
        return f"store ptr {after}, ptr {field}"
    fits = have_room(out, state, classes)
    for word, kind in enumerate(classes):
        saved, stacked = take_register(out, state, kind, fits), out.beyond(on_stack, 8 * word)
        source = out.compute(f"select i1 {fits}, ptr {saved}, ptr {stacked}")
        out.emit(out.copy(out.beyond(slot, 8 * word), source, 8))
    return f"store ptr {out.compute(f'select i1 {fits}, ptr {before}, ptr {after}')}, ptr {field}"


def have_room(out: Writer, state: str, classes: list[str]) -> str:
    """Were there registers left for all of the words?"""
    fits = "true"
    for kind, (counter, _, end, step) in AREAS.items():
        if kind in classes:
            used = out.compute(f"load i32, ptr {out.beyond(state, counter)}")
            enough = out.compute(f"icmp ule i32 {used}, {end - step * classes.count(kind)}")
            fits = out.compute(f"and i1 {fits}, {enough}")
    return fits


def take_register(out: Writer, state: str, kind: str, fits: str) -> str:
    """Where the next register of this kind was saved. It is used up only if the argument fits."""
    counter, step = out.beyond(state, AREAS[kind][0]), AREAS[kind][3]
    used = out.compute(f"load i32, ptr {counter}")
    taken = out.compute(f"select i1 {fits}, i32 {step}, i32 0")
    out.emit(f"store i32 {out.compute(f'add i32 {used}, {taken}')}, ptr {counter}")
    area = out.compute(f"load ptr, ptr {out.beyond(state, SAVE_AREA)}")
    return out.beyond(area, out.compute(f"zext i32 {used} to i64"))
