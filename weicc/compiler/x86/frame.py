"""A function's stack frame.

    rbp+16 ...   arguments that came on the stack
    rbp+8        the return address
    rbp          the caller's rbp
    below        saved registers, then spilled values and slots, then anything from alloca

rsp stays a multiple of 16. A function that needs none of this has no frame. Optimised code
reaches its frame from rsp where it can, which frees rbp to be one more register.
"""

from __future__ import annotations

from ..errors import CompileError
from ..ir.code import Call, Function, Instruction, Register, Signature, Slot
from ..model import STACK_ALIGNMENT, align_up
from . import abi
from .registers import CALLEE_SAVED, NAMES, WIDTHS

ARGUMENTS_OFFSET = 16
REGISTER_SAVE_SIZE = 6 * 8 + 8 * 16
LARGEST_FRAME = 3 << 29
MOVES_THE_STACK = {"call", "alloca"}
USES_RBP = {"alloca", "va_arg", "assembly"}


class Frame:
    def __init__(self, function: Function, registers: list[Register]) -> None:
        signature = function.signature
        self.placement = abi.placement(signature.parameters, signature.result)
        homes = {register.home for register in registers}
        self.base = "rbp" if not function.is_optimized or needs_rbp(function) else "rsp"
        self.saved = [home for home in (*CALLEE_SAVED, "rbp") if home in homes]
        self.pushed = 8 * len(self.saved) - 8 * (self.base == "rsp")  # Counted from where rbp goes.
        self.size = self.pushed
        self.result_address = self.reserve(8, 8) if self.placement.returns_in_memory else 0
        self.register_save = self.reserve(REGISTER_SAVE_SIZE, 16) if signature.is_variadic else 0
        offsets = self.place(function, registers)
        if self.size > self.pushed or self.base == "rbp" or moves_the_stack(function):
            self.size = align_up(self.size, STACK_ALIGNMENT)
        self.spell(registers, offsets)
        if self.size > LARGEST_FRAME:
            message = "this function's variables are too large for a stack"
            raise CompileError(message, function.token)
        is_needed = self.size or self.placement.stack_size or moves_the_stack(function)
        self.exists = self.base == "rbp" and bool(is_needed)

    def reserve(self, size: int, align: int) -> int:
        self.size = align_up(self.size + size, align)
        return -self.size

    def place(self, function: Function, registers: list[Register]) -> dict[Register | Slot, int]:
        """What came on the stack stays where it is. Small things go nearest, for short offsets."""
        offsets: dict[Register | Slot, int] = {
            isinstance(parameter, Register) and parameter.slot or parameter: ARGUMENTS_OFFSET
            + place
            for parameter, place in zip(function.parameters, self.placement.arguments, strict=True)
            if isinstance(place, int)
        }
        for register in registers:
            if not register.home and not register.slot and register not in offsets:
                offsets[register] = self.reserve(register.type.size, register.type.size)
        for slot in sorted(function.slots, key=lambda slot: slot.size):
            if slot not in offsets:
                offsets[slot] = self.reserve(slot.size or 1, max(slot.align, 8))
        return offsets

    def spell(self, registers: list[Register], offsets: dict[Register | Slot, int]) -> None:
        shift = self.size if self.base == "rsp" else 0
        for slot, offset in offsets.items():
            if isinstance(slot, Slot):
                slot.offset = offset + shift
        for register in registers:
            size = register.type.size
            if register.home:
                register.text = NAMES[register.home][size]
            else:
                offset = offsets[register.slot or register] + shift
                register.text = f"{WIDTHS[size]} [{self.base}{offset:+}]"


def moves_the_stack(function: Function) -> bool:
    return any(
        instruction.op in MOVES_THE_STACK and not is_jump(instruction)
        for block in function.blocks
        for instruction in block.instructions
    )


def placement_of(signature: Signature) -> abi.Placement:
    return abi.placement(signature.parameters, signature.result)


def is_jump(call: Instruction) -> bool:
    """A tail call can be a jump, unless it has arguments to put on the stack."""
    return isinstance(call, Call) and call.is_tail and not placement_of(call.signature).stack_size


def needs_rbp(function: Function) -> bool:
    """If rsp moves, or the caller's side of the stack matters, the frame needs a fixed point."""
    own = placement_of(function.signature)
    if own.stack_size or own.returns_in_memory or function.signature.is_variadic:
        return True
    return any(
        placement_of(each.signature).stack_size if isinstance(each, Call) else each.op in USES_RBP
        for block in function.blocks
        for each in block.instructions
    )
