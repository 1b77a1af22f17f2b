"""Where a variable is, as a program for a little stack machine that the debugger runs."""

from __future__ import annotations

from ..ir.code import Module, Slot
from ..lower.places import alignment_of, is_vla
from ..model import STACK_ALIGNMENT
from ..tree import Variable
from ..types import Type
from ..x86.frame import ARGUMENTS_OFFSET
from ..x86.names import Names
from .entries import PROGRAM, Encoded

LOAD, AND, DIVIDE, THREAD_ADDRESS, CFA = (f".byte {n:#x}" for n in (0x06, 0x1A, 0x1B, 0x9B, 0x9C))


def program(steps: list[str]) -> Encoded:
    return PROGRAM, [".byte 2f-1f", "1:", *steps, "2:"]


def number(value: int) -> str:
    return f".byte 0x11; .sleb128 {value}"


def in_frame(slot: Slot, beyond: int = 0) -> str:
    """The offset is from the CFA, which is where the arguments on the stack begin."""
    return f".byte 0x91; .sleb128 {slot.offset - ARGUMENTS_OFFSET + beyond}"


def location(variable: Variable, module: Module, names: Names) -> Encoded | None:
    """With no location, a debugger says that the variable is "optimized out"."""
    if variable.is_static:
        symbol = names.symbol(module.symbols[variable])
        if variable.is_thread_local:
            return program([f".byte 0x0e; .quad {symbol}@dtpoff", THREAD_ADDRESS])
        return program([f".byte 0x03; .quad {symbol}"])
    slot, align = module.slots.get(variable), alignment_of(variable)
    if not slot:
        return None
    if is_vla(variable.type):
        return program([in_frame(slot), LOAD])
    if align > STACK_ALIGNMENT:
        return program([in_frame(slot, align - 1), number(-align), AND])
    return program([in_frame(slot)])


def size_of(type: Type, module: Module) -> list[str]:
    """The steps that give its size in bytes, or none if that has been optimised out."""
    sized_by = getattr(type, "sized_by", None)
    if not sized_by:
        return [number(type.size)]
    return [in_frame(module.slots[sized_by]), LOAD] if sized_by in module.slots else []


def length_of(array: Type, element: Type, module: Module) -> Encoded | None:
    whole, each = size_of(array, module), size_of(element, module)
    return program([*whole, *each, DIVIDE]) if whole and each else None
