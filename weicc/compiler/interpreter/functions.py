"""A function of the IR, as a Python function.

Python has no goto. A block that has only one way in is written where it is jumped to. Any other
starts a region, which has a number: a jump sets the variable `at` and goes round an endless loop,
whose body finds region number `at` by halving.
"""

from __future__ import annotations

import re
from collections import Counter

from ..errors import CompileError
from ..ir.code import (
    NO_RESULT,
    Assembly,
    Block,
    Call,
    Comparison,
    Function,
    Instruction,
    Shape,
    Slot,
    Symbol,
    zero_of,
)
from ..scalars import Scalar
from .accesses import ON_MEMORY, access, load, store
from .expressions import condition, expression
from .names import Names

DEEPEST_NESTING = 20  # Python allows a hundred levels of indentation.


def indented(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines]


def dispatch(regions: list[list[str]], first: int = 0) -> list[str]:
    """No region runs off its end, so there is no need for `else`."""
    if len(regions) == 1:
        return regions[0]
    half = len(regions) // 2
    lower, upper = dispatch(regions[:half], first), dispatch(regions[half:], first + half)
    return [f"if at < {first + half}:", *indented(lower), *upper]


class Translator:
    def __init__(self, function: Function, names: Names) -> None:
        self.function = function
        self.names = names
        self.ways_in = Counter(each for block in function.blocks for each in block.successors)
        # Where each region starts. It also has a source, if it has that edge's phis to do.
        self.starts: list[tuple[Block | None, Block]] = []
        self.numbers: dict[tuple[Block | None, Block], int] = {}
        # The address of a label is its place in this list, counted from 1.
        self.labels = function.labels or [each.symbol for each in function.blocks if each.symbol]
        names.locals.clear()

    def translate(self) -> list[str]:
        function = self.function
        parameters = [self.names.operand(each) for each in function.parameters]
        head = f"def f{self.names.symbol(function.symbol)}({', '.join([*parameters, '*rest'])}):"
        self.region(None, function.blocks[0])
        regions = [
            self.edge(source, block, 0) if source else self.block(block, 0)
            for source, block in self.starts  # It grows as we go.
        ]
        body = dispatch(regions)
        if function.calls_setjmp:
            landing = ["except LongJump as jump:", "    at = jump.land(frame)"]
            body = ["try:", *indented(body), *landing]
        if len(regions) > 1 or function.calls_setjmp:
            body = ["at = 0", "while True:", *indented(body)]
        body = self.in_frame(self.first_values() + body)
        return [f"{head}  # {place_of(function)}", *indented(body)]

    def first_values(self) -> list[str]:
        """C lets a program read a variable that it has not set. Python does not."""
        return [
            f"{name} = {self.names.operand(zero_of(each.type))}"
            for each, name in list(self.names.locals.items())
            if each.name and not isinstance(each, Slot) and each not in self.function.parameters
        ]

    def in_frame(self, body: list[str]) -> list[str]:
        """Each slot is an object of its own, which lasts until the function is left."""
        function, making = self.function, []
        for slot in function.slots:
            name = self.names.operand(slot)
            about = f"the local '{slot.name}'" if slot.name else "an unnamed local"
            new = f"alloca({slot.used_size}, {about!r})"
            is_passed = slot in function.parameters
            making.append(f"{name} = receive({new}, {name})" if is_passed else f"{name} = {new}")
        making += ["arguments = keep_arguments(rest)"] * function.signature.is_variadic
        making += ["frame = alloca(0, 'a frame')"] * function.calls_setjmp
        ops = (each.op for block in function.blocks for each in block.instructions)
        if not making and "alloca" not in ops:
            return body
        leaving = ["finally:", "    set_stack(top, 'use after return')"]
        return ["top = get_stack()", *making, "try:", *indented(body), *leaving]

    def region(self, source: Block | None, block: Block) -> int:
        start = source if block.phis else None, block
        if start not in self.numbers:
            self.numbers[start] = len(self.starts)
            self.starts.append(start)
        return self.numbers[start]

    def edge(self, source: Block, target: Block, depth: int) -> list[str]:
        lines = []
        if target.phis:  # They all act at once, and so does Python's assignment to a tuple.
            results = ", ".join([self.names.operand(phi.result) for phi in target.phis])
            values = ", ".join([self.names.operand(phi.incoming[source]) for phi in target.phis])
            lines.append(f"{results} = {values}")
        if self.ways_in[target] == 1 and depth < DEEPEST_NESTING:
            return lines + self.block(target, depth)
        return [*lines, f"at = {self.region(None, target)}; continue"]

    def block(self, block: Block, depth: int) -> list[str]:
        lines: list[str] = []
        for index, instruction in enumerate(block.instructions):
            if self.is_setjmp(instruction) and (index or (None, block) not in self.numbers):
                rest = Block()  # longjmp comes back to this region, and makes the call again.
                rest.instructions, rest.successors = block.instructions[index:], block.successors
                return [*lines, f"at = {self.region(None, rest)}; continue"]
            args = [self.names.operand(arg) for arg in instruction.args]
            if instruction is block.instructions[-1]:
                lines += self.leave(block, instruction, args, depth)
            else:
                lines += marked(self.statements(instruction, args), instruction)
        return lines

    def leave(self, block: Block, last: Instruction, args: list[str], depth: int) -> list[str]:
        if last.op == "jump":
            return self.edge(block, block.successors[0], depth)
        if isinstance(last, Comparison):
            yes = self.edge(block, block.successors[0], depth + 1)
            no = self.edge(block, block.successors[1], depth)
            return [*marked([f"if {condition(last, args)}:"], last), *indented(yes), *no]
        if last.op == "table":
            numbers = tuple(self.region(block, each) for each in block.successors)
            return marked([f"at = {numbers}[{args[0]}]; continue"], last)
        if last.op == "goto":
            regions = {each.symbol: self.region(block, each) for each in block.successors}
            numbers = (0, *(regions.get(label, 0) for label in self.labels))
            return marked([f"at = label_at({numbers}, {args[0]}); continue"], last)
        return marked(["trap()" if last.op == "trap" else f"return {self.result(args)}"], last)

    def result(self, args: list[str]) -> str:
        type = self.function.signature.result
        if isinstance(type, Scalar):
            return args[0] if args else self.names.operand(zero_of(type))
        return load(type, args[0]) if args else f"bytes({type.size})"

    def statements(self, instruction: Instruction, args: list[str]) -> list[str]:
        before: list[str] = []
        if isinstance(instruction, Assembly):
            return assembly(instruction)
        if isinstance(instruction, Call):
            value = self.call(instruction, args)
        elif instruction.op in ON_MEMORY:
            before, value = access(instruction, args)
        else:
            value = expression(instruction, args)
        if instruction.result is not NO_RESULT:
            value = f"{self.names.operand(instruction.result)} = {value}"
        return [*before, value]

    def call(self, call: Call, args: list[str]) -> str:
        callee, result = call.args[0], call.signature.result
        values = [
            load(type, arg) if isinstance(type, Shape) else arg
            for type, arg in zip(call.signature.parameters, args[1:], strict=False)
        ]
        values += ["frame", "at"] * self.is_setjmp(call)
        name = f"functions[{args[0]}]"
        if isinstance(callee, Symbol):
            name = f"f{self.names.symbol(callee)}"
        text = f"{name}({', '.join(values)})"
        return store(result, args[-1], text) if isinstance(result, Shape) else text

    def is_setjmp(self, instruction: Instruction) -> bool:
        callee = instruction.args[0] if instruction.op == "call" else None
        name = callee.name if isinstance(callee, Symbol) else ""
        return self.function.calls_setjmp and name.lstrip("_") in ("setjmp", "sigsetjmp")


def assembly(instruction: Assembly) -> list[str]:
    """An empty asm is a common way to hold the optimiser back, and does nothing."""
    moves_a_value = any(re.search(r"[\d\[{]", each.constraint) for each in instruction.operands)
    if instruction.template.strip() or moves_a_value:
        raise CompileError("--backend ir cannot run inline assembly", instruction.token)
    return []


def place_of(where: Instruction | Function) -> str:
    file, line, _ = where.token.position()
    return f"{file!r}:{line}"


def marked(lines: list[str], instruction: Instruction) -> list[str]:
    """When the program goes wrong, these comments say where."""
    return [f"{line}  # {place_of(instruction)}" for line in lines]
