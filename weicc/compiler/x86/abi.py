"""The System V calling convention: where each argument and result travels.

A value of up to 16 bytes is cut into 8-byte words, each of which goes in an integer or a vector
register. Anything larger, or anything for which the registers have run out, goes on the stack.
"""

from __future__ import annotations

from functools import lru_cache

from ..ir.code import Shape
from ..model import STACK_ALIGNMENT, align_up
from ..scalars import F80, NOTHING, Scalar

ARGUMENT_REGISTERS = {
    "integer": ["rdi", "rsi", "rdx", "rcx", "r8", "r9"],
    "vector": [f"xmm{number}" for number in range(8)],
}
RESULT_REGISTERS = {"integer": ["rax", "rdx"], "vector": ["xmm0", "xmm1"]}
MEMORY, X87 = ["memory"], ["x87"]


def classify(type: Scalar | Shape) -> list[str]:
    """MEMORY, X87, or the class of each word."""
    if isinstance(type, Scalar):
        return [] if type is NOTHING else X87 if type is F80 else [class_of(type)]
    if type.size > 16 or any(offset % scalar.size for offset, scalar in type.parts):
        return MEMORY
    if type.parts == [(0, F80)]:
        return X87
    words = []
    for start in range(0, type.size, 8):
        inside = [part for offset, part in type.parts if start - part.size < offset < start + 8]
        if any(not part.is_float for part in inside):
            words.append("integer")
        elif F80 in inside:
            return MEMORY
        elif inside or any(offset > start for offset, _ in type.parts):
            words.append("vector")
    return words


def class_of(scalar: Scalar) -> str:
    return "vector" if scalar.is_float else "integer"


class Placement:
    """Where everything goes in calls with one signature."""

    def __init__(self, parameters: tuple[Scalar | Shape, ...], result: Scalar | Shape) -> None:
        classes = classify(result)
        self.returns_in_memory = classes is MEMORY  # Then its address is a hidden first argument.
        self.returns_in_x87 = classes is X87
        self.result = take(classes, RESULT_REGISTERS, {"integer": 0, "vector": 0}) or []
        self.used = {"integer": int(self.returns_in_memory), "vector": 0}
        self.stack_size = 0
        self.stack_align = STACK_ALIGNMENT
        # For each argument: its registers, or its offset among the arguments on the stack.
        self.arguments = [self.place(type) for type in parameters]

    def place(self, type: Scalar | Shape) -> list[str] | int:
        registers = take(classify(type), ARGUMENT_REGISTERS, self.used)
        if registers is not None:
            return registers
        offset = align_up(self.stack_size, stack_alignment(type))
        self.stack_align = max(self.stack_align, stack_alignment(type))
        self.stack_size = offset + align_up(type.size, 8)
        return offset


def stack_alignment(type: Scalar | Shape) -> int:
    return max(8, type.size if isinstance(type, Scalar) else type.align)


def take(
    classes: list[str], available: dict[str, list[str]], used: dict[str, int]
) -> list[str] | None:
    """The next registers of these classes: all of them, or none."""
    if classes is MEMORY or classes is X87:
        return None
    if any(used[kind] + classes.count(kind) > len(available[kind]) for kind in classes):
        return None
    registers = []
    for kind in classes:
        registers.append(available[kind][used[kind]])
        used[kind] += 1
    return registers


placement = lru_cache(maxsize=4096)(Placement)
