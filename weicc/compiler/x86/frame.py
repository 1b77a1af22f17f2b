"""A function's stack frame.

    rbp+16 ...   arguments that came on the stack
    rbp+8        the return address
    rbp          the caller's rbp
    below        saved registers, then spilled values and slots, then anything from alloca

rsp stays a multiple of 16. A function that needs none of this has no frame.
"""

from __future__ import annotations

from ..errors import CompileError
from ..ir.code import Function, Register, Slot
from ..model import STACK_ALIGNMENT, align_up
from . import abi
from .registers import CALLEE_SAVED, NAMES, WIDTHS

ARGUMENTS_OFFSET = 16
REGISTER_SAVE_SIZE = 6 * 8 + 8 * 16
LARGEST_FRAME = 3 << 29
MOVES_THE_STACK = {"call", "alloca"}


class Frame:
    def __init__(self, function: Function, registers: list[Register]) -> None:
        signature = function.signature
        self.placement = abi.placement(signature.parameters, signature.result)
        homes = {register.home for register in registers}
        self.saved = [home for home in CALLEE_SAVED if home in homes]
        self.size = 8 * len(self.saved)
        self.result_address = self.reserve(8, 8) if self.placement.returns_in_memory else 0
        self.register_save = self.reserve(REGISTER_SAVE_SIZE, 16) if signature.is_variadic else 0
        self.place(function, registers)
        self.size = align_up(self.size, STACK_ALIGNMENT)
        if self.size > LARGEST_FRAME:
            message = "this function's variables are too large for a stack"
            raise CompileError(message, function.token)
        self.exists = bool(self.size or self.placement.stack_size) or any(
            instruction.op in MOVES_THE_STACK
            for block in function.blocks
            for instruction in block.instructions
        )

    def reserve(self, size: int, align: int) -> int:
        self.size = align_up(self.size + size, align)
        return -self.size

    def place(self, function: Function, registers: list[Register]) -> None:
        """What came on the stack stays where it is. Small things go nearest, for short offsets."""
        given: dict[Register | Slot, int] = {
            parameter: ARGUMENTS_OFFSET + place
            for parameter, place in zip(function.parameters, self.placement.arguments, strict=True)
            if isinstance(place, int)
        }
        for register in registers:
            size = register.type.size
            if register.home:
                register.text = NAMES[register.home][size]
            else:
                offset = given.get(register) or self.reserve(size, size)
                register.text = f"{WIDTHS[size]} [rbp{offset:+}]"
        for slot in sorted(function.slots, key=lambda slot: slot.size):
            slot.offset = given.get(slot) or self.reserve(slot.size or 1, max(slot.align, 8))
