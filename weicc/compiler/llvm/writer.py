"""Writing one function's instructions.

Our IR keeps an address in an integer. LLVM wants a `ptr`, and optimises better if it can see
which object that points into. So whatever is known to be an address is kept in both forms.
"""

from __future__ import annotations

import re

from ..ir.code import Block, Function, Operand, Real, Register, Slot, Symbol
from ..options import Options
from ..scalars import Scalar
from .names import Names, Typed, listed, real, spelt, type_name

GIVE_POINTERS = {"address", "thread_address", "alloca", "get_stack"}


class Writer:
    def __init__(self, function: Function, names: Names, options: Options) -> None:
        self.function = function
        self.names = names
        self.options = options
        self.block = function.blocks[0]
        self.labels = {
            block: spelt(block.symbol) if block.symbol else f"b{number}"
            for number, block in enumerate(function.blocks)
        }
        self.locals: dict[Register | Slot, str] = {}
        self.lines: list[str] = []
        self.position = ""  # With -g, what to put after an instruction.

    def emit(self, text: str) -> None:
        self.lines.append(f"  {text}{self.position}")

    def compute(self, text: str) -> str:
        name = f"%t{len(self.lines)}"
        self.emit(f"{name} = {text}")
        return name

    def value(self, operand: Operand) -> str:
        if isinstance(operand, Symbol):
            return f"ptrtoint (ptr {self.names.symbol(operand)} to i64)"
        if isinstance(operand, Real | int):
            return real(operand) if isinstance(operand, Real) else str(operand)
        name = re.sub("[^A-Za-z0-9_]", "_", operand.name) or "v"
        return self.locals.setdefault(operand, f"%{name}.{len(self.locals)}")

    def define_pointer(self, operand: Register | Slot, text: str) -> None:
        name = self.value(operand)
        self.emit(f"{name}.pointer = {text}")
        self.emit(f"{name} = ptrtoint ptr {name}.pointer to i64")

    def typed(self, operand: Operand, type: Scalar) -> str:
        return f"{type_name(type.register)} {self.value(operand)}"

    def pointer(self, operand: Operand) -> str:
        if isinstance(operand, Symbol):
            return self.names.symbol(operand)
        made_by = operand.definition if isinstance(operand, Register) else None
        if isinstance(operand, Slot) or made_by and made_by.op in GIVE_POINTERS:
            return f"{self.value(operand)}.pointer"
        return self.compute(f"inttoptr i64 {self.value(operand)} to ptr")

    def beyond(self, pointer: str, distance: int | str, step: int = 1) -> str:
        """`pointer + distance * step`"""
        if distance in (0, "0"):
            return pointer
        unit = "i8" if step == 1 else f"[{step} x i8]"
        return self.compute(f"getelementptr {unit}, ptr {pointer}, i64 {distance}")

    def label(self, block: Block) -> str:
        return f"label %{self.labels[block]}"

    def intrinsic(self, result: str, name: str, *arguments: Typed) -> str:
        """The text of a call to one of the functions that LLVM has built in."""
        callee = self.names.symbol(Symbol(f"llvm.{name}"))
        self.names.prototypes[callee] = result, ", ".join(type for type, _ in arguments)
        return f"call {result} {callee}({listed(list(arguments))})"

    def copy(self, target: str, source: str, size: int | str) -> str:
        arguments = ("ptr", target), ("ptr", source), ("i64", str(size)), ("i1", "0")
        return self.intrinsic("void", "memcpy.p0.p0.i64", *arguments)
