"""Constructors and destructors, in the form in which the C library looks for them."""

from __future__ import annotations

from ..model import POINTER_SIZE
from .code import Data, Module, Symbol

HOOK_SECTIONS = {"constructor": ".init_array", "destructor": ".fini_array"}


def hooks_as_data(module: Module) -> list[Data]:
    """Each is a pointer, in a section that the linker sorts by the priority in its name."""
    pointers = []
    for number, (kind, priority, function) in enumerate(module.hooks):
        pointer = Data(Symbol(f".Lhook.{number}"), POINTER_SIZE, POINTER_SIZE)
        pointer.symbol.section = f"{HOOK_SECTIONS[kind]}.{priority:05}"
        pointer.addresses[0] = function, 0
        pointers.append(pointer)
    return pointers
