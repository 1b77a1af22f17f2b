"""The IR as text, for --emit ir. %1 is a register, &x a slot's address, @x a symbol's."""

from __future__ import annotations

from ..floats import encode
from ..scalars import NOTHING, Scalar
from . import code
from .code import Block, Instruction, Operand, Register, Slot

SHOWN_BYTES = 48


def format_module(module: code.Module) -> str:
    parts = [format_data(data) for data in module.data]
    return "\n".join(parts + [Printer(function).text() for function in module.functions])


def format_data(data: code.Data) -> str:
    lines = [f"data @{data.symbol.name}, {data.size} bytes"]
    if any(data.image):
        more = "..." * (len(data.image) > SHOWN_BYTES)
        lines.append(f"    {repr(bytes(data.image[:SHOWN_BYTES]))[1:]}{more}")
    for offset, (symbol, addend) in sorted(data.addresses.items()):
        lines.append(f"    at {offset}: @{symbol.name}{f'{addend:+}' if addend else ''}")
    return "\n".join(lines) + "\n"


class Printer:
    def __init__(self, function: code.Function) -> None:
        self.function = function
        self.labels = {block: f"b{index}" for index, block in enumerate(function.blocks)}
        self.names: dict[Register | Slot, str] = {}
        self.uses_of_name: dict[str, int] = {}

    def text(self) -> str:
        function = self.function
        typed = zip(function.signature.parameters, function.parameters, strict=True)
        parameters = ", ".join(f"{format_type(type)} {self.operand(each)}" for type, each in typed)
        result = format_type(function.signature.result)
        lines = [f"function {result} @{function.symbol.name}({parameters})"]
        lines += [f"    slot {self.operand(slot)}, {slot.size} bytes" for slot in function.slots]
        for block in function.blocks:
            lines.append(f"{self.labels[block]}:")
            for instruction in (*block.phis, *block.instructions):
                lines.append(f"    {self.instruction(instruction, block)}")
        return "\n".join(lines) + "\n"

    def operand(self, operand: Operand) -> str:
        if isinstance(operand, int):
            return str(operand)
        if isinstance(operand, code.Real):
            if isinstance(operand.value, float | int):
                return str(float(operand.value))
            return f"0x{encode(operand.value, operand.type)[9::-1].hex()}"  # A long double's bits.
        if isinstance(operand, code.Symbol):
            return f"@{operand.name}"
        if operand not in self.names:  # Names can repeat, so all but the first get a number.
            name = ("%" if isinstance(operand, Register) else "&") + operand.name
            count = self.uses_of_name[name] = self.uses_of_name.get(name, 0) + 1
            suffix = str(count) if not operand.name else f".{count}" * (count > 1)
            self.names[operand] = name + suffix
        return self.names[operand]

    def instruction(self, instruction: Instruction, block: Block) -> str:
        args = [self.operand(operand) for operand in instruction.args]
        words = [instruction.op, "" if instruction.type is NOTHING else instruction.type.name]
        if isinstance(instruction, code.Phi):
            pairs = instruction.incoming.items()
            args = [
                f"{self.labels[of]}: {self.operand(value)}"
                for of, value in pairs
                if of in self.labels
            ]
        elif isinstance(instruction, code.Comparison):
            words.insert(1, instruction.condition)
        elif isinstance(instruction, code.Conversion):
            words.insert(1, f"{instruction.source} to")
        elif isinstance(instruction, code.Access):
            words.insert(1, "volatile" * instruction.is_volatile)
            args[:2] = [format_address(instruction, args[0], args[1])]
        elif isinstance(instruction, code.Call):
            count = len(instruction.signature.parameters)
            args[: count + 1] = [f"{args[0]}({', '.join(args[1 : count + 1])})"]
        elif isinstance(instruction, code.Assembly):
            words[1] = repr(instruction.template)
        words.append(", ".join(args))
        if instruction.op in code.TERMINATORS and block.successors:
            words += ["->" * bool(args), ", ".join(self.labels[each] for each in block.successors)]
        if instruction.result is not code.NO_RESULT:
            words.insert(0, f"{self.operand(instruction.result)} =")
        return " ".join(filter(None, words))


def format_address(access: code.Access, base: str, index: str) -> str:
    if index != "0":
        base += f" + {index}" + f"*{access.scale}" * (access.scale != 1)
    return f"[{base} + {access.offset}]".replace("+ -", "- ") if access.offset else f"[{base}]"


def format_type(type: Scalar | code.Shape) -> str:
    return type.name if isinstance(type, Scalar) else f"{{{type.size} bytes}}"
