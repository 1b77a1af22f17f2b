"""Writing IR: each method appends an instruction, and returns its result."""

from __future__ import annotations

from ..lexer import Token
from ..model import align_up
from ..scalars import ADDRESS, NOTHING, WORD, Scalar
from .code import (
    NO_RESULT,
    Access,
    Block,
    Comparison,
    Conversion,
    Function,
    Instruction,
    Operand,
    Register,
    Slot,
)


class Address:
    """base + index * scale + offset, which most machines can work out as part of an access."""

    def __init__(self, base: Operand, offset: int = 0, index: Operand = 0, scale: int = 1) -> None:
        self.base = base
        self.offset = offset
        self.index = index
        self.scale = scale

    def plus(self, offset: int) -> Address:
        return Address(self.base, self.offset + offset, self.index, self.scale)


class Builder:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.token: Token = function.token
        self.block: Block | None = None  # None after a jump: what comes then can never run.
        self.code: list[Instruction] = []
        self.loop_depth = 0

    def emit(self, instruction: Instruction) -> Register:
        instruction.token = self.token
        instruction.result.definition, instruction.result.block = instruction, self.block
        self.code.append(instruction)
        return instruction.result

    def compute(self, op: str, type: Scalar, *args: Operand) -> Register:
        return self.emit(Instruction(op, type, Register(type.register), list(args)))

    def perform(self, op: str, *args: Operand) -> None:
        self.emit(Instruction(op, ADDRESS, NO_RESULT, list(args)))

    def copy(self, target: Register, source: Operand) -> None:
        self.emit(Instruction("copy", target.type, target, [source]))

    def compare(self, condition: str, type: Scalar, left: Operand, right: Operand) -> Register:
        instruction = Comparison("compare", type, Register(WORD), [left, right])
        instruction.condition = condition
        return self.emit(instruction)

    def convert(self, value: Operand, source: Scalar, type: Scalar) -> Register:
        instruction = Conversion("convert", type, Register(type.register), [value])
        instruction.source = source
        return self.emit(instruction)

    def reinterpret(self, value: Operand, source: Scalar, type: Scalar) -> Operand:
        if source is type:
            return value
        result = self.convert(value, source, type)
        self.code[-1].op = "reinterpret"
        return result

    def select(self, condition: str, type: Scalar, *args: Operand) -> Register:
        instruction = Comparison("select", type, Register(type.register), list(args))
        instruction.condition = condition
        return self.emit(instruction)

    def access(self, instruction: Access, address: Address, is_volatile: bool) -> Register:
        instruction.scale, instruction.offset = address.scale, address.offset
        instruction.is_volatile = is_volatile
        return self.emit(instruction)

    def load(self, type: Scalar, address: Address, is_volatile: bool = False) -> Register:
        load = Access("load", type, Register(type.register), [address.base, address.index])
        return self.access(load, address, is_volatile)

    def store(
        self, type: Scalar, address: Address, value: Operand, is_volatile: bool = False
    ) -> None:
        store = Access("store", type, NO_RESULT, [address.base, address.index, value])
        self.access(store, address, is_volatile)

    def pointer(self, address: Address) -> Operand:
        if address.index == 0 and not address.offset:
            return address.base
        sum = Access("address", ADDRESS, Register(ADDRESS), [address.base, address.index])
        return self.access(sum, address, is_volatile=False)

    def slot(self, size: int, align: int, name: str = "") -> Slot:
        # Whole words, so that a struct of any size can move to and from registers.
        self.function.slots.append(Slot(align_up(size, ADDRESS.size), align, name))
        return self.function.slots[-1]

    def start(self, block: Block) -> None:
        """Go on in `block`. If the current block has not ended, it runs into this one."""
        self.jump(block)
        self.function.blocks.append(block)
        self.block, self.code = block, block.instructions
        block.loop_depth = self.loop_depth

    def finish(self, terminator: Instruction, successors: list[Block]) -> None:
        if self.block:
            self.emit(terminator)
            self.block.successors = successors
        self.block, self.code = None, []

    def jump(self, target: Block) -> None:
        if self.block:
            self.finish(Instruction("jump", NOTHING, NO_RESULT, []), [target])

    def branch(
        self, condition: str, type: Scalar, left: Operand, right: Operand, yes: Block, no: Block
    ) -> None:
        instruction = Comparison("branch", type, NO_RESULT, [left, right])
        instruction.condition = condition
        self.finish(instruction, [yes, no])


def expect(block: Block, target: Block, is_likely: bool) -> None:
    """Note whether `block` is likely to go to `target`, if it may branch there."""
    branch = block.instructions[-1] if block.successors else None
    if isinstance(branch, Comparison) and target in block.successors:
        branch.likely = is_likely == (target is block.successors[0])
