"""A function's frame, and how its operands are spelt.

    bp+4 ...   the arguments, after the address for the result if that is a struct
    bp+2       the return address
    bp         the caller's bp
    below      saved registers, then spilled values and slots, then anything from alloca

Any operand of any instruction may be in memory, so a spilled value is used where it lies.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..arithmetic import wrap
from ..errors import CompileError
from ..ir.code import Block, Function, Operand, Register, Shape, Slot, Symbol
from ..model import LARGEST_VARIABLE, align_up
from ..scalars import WORD, Scalar

RESULT, WORK = "r1", "r2"  # A call may change these two. WORK is never anybody's home.
CALLEE_SAVED = ["r3", "r4", "r5"]
FIRST_ARGUMENT = 4


def name_of(symbol: Symbol) -> str:
    return f'"{symbol.name}"' if re.fullmatch("r[1-5]|[bs]p", symbol.name) else symbol.name


def plus(text: str, number: int) -> str:
    return f"{text}{wrap(number, WORD):+}" if number else text


def room_for(type: Scalar | Shape) -> int:
    return align_up(type.size, WORD.size)


class Writer:
    def __init__(
        self, function: Function, registers: list[Register], numbers: Iterator[int]
    ) -> None:
        self.function = function
        self.numbers = numbers  # For labels.
        self.lines: list[str] = []
        self.emit = self.lines.append
        self.block = function.blocks[0]
        self.next: Block | None = None  # The block that comes next needs no jump.
        self.exit = Block()  # It stands for the epilogue.
        homes = {register.home for register in registers}
        self.saved = [home for home in CALLEE_SAVED if home in homes]
        self.size = WORD.size * len(self.saved)
        self.offsets: dict[Register | Slot, int] = {}
        self.arguments_end = FIRST_ARGUMENT
        self.lay_out(registers)

    def lay_out(self, registers: list[Register]) -> None:
        function = self.function
        if isinstance(function.signature.result, Shape):
            self.arguments_end += WORD.size
        for parameter, type in zip(function.parameters, function.signature.parameters, strict=True):
            self.offsets[place_of(parameter)] = self.arguments_end
            self.arguments_end += room_for(type)
        for place in (*(place_of(each) for each in registers if not each.home), *function.slots):
            if place not in self.offsets:
                self.size += place.size if isinstance(place, Slot) else WORD.size
                self.offsets[place] = -self.size
        if self.size + self.arguments_end > 2 * LARGEST_VARIABLE:
            raise CompileError("this function's variables do not fit in 64 KB", function.token)

    def new_label(self) -> str:
        return f".L{next(self.numbers)}"

    def label(self, block: Block) -> str:
        block.label = block.label or self.new_label()
        return block.label

    def spell(self, operand: Operand, offset: int = 0) -> str:
        """The value of `operand`, plus `offset` if it is not a spilled one."""
        if isinstance(operand, Register):
            return plus(operand.home, offset) if operand.home else self.in_frame(operand)
        if isinstance(operand, Slot):
            return plus("bp", self.offsets[operand] + offset)
        if isinstance(operand, Symbol):
            return plus(name_of(operand), offset)
        assert isinstance(operand, int)
        return str(wrap(operand + offset, WORD))

    def in_frame(self, register: Register) -> str:
        return f"[{plus('bp', self.offsets[place_of(register)])}]"

    def memory(self, base: Operand, offset: int = 0, index: Operand = 0, scale: int = 1) -> str:
        """An operand has room for one register, so an address with more is added up in WORK."""
        if index != 0:
            self.move(WORK, self.spell(index))
            if scale > 1:
                self.emit(f"shl {WORK}, {scale.bit_length() - 1}")
            self.emit(f"add {WORK}, {self.spell(base)}")
        elif isinstance(base, Register) and not base.home:
            self.move(WORK, self.spell(base))
        else:
            return f"[{self.spell(base, offset)}]"
        return f"[{plus(WORK, offset)}]"

    def move(self, target: str, source: str) -> None:
        if target != source:
            self.emit(f"mov {target}, {source}")


def place_of(value: Register | Slot) -> Register | Slot:
    return isinstance(value, Register) and value.slot or value
