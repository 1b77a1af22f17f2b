"""Inline assembly: choose a register for each operand, load them, fill in the text, store them.

The allocator takes the whole for a call, so the registers that a call may overwrite are free. Any
other that the text uses is saved here. No two operands share a register unless they ask to.
"""

from __future__ import annotations

import re

from ..errors import CompileError
from ..ir.code import ASSEMBLY_CELL, CONSTANT, Assembly, Symbol
from .names import in_att_syntax
from .registers import CALLEE_SAVED, NAMES, WIDTHS
from .writer import Writer

GENERAL = ["rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", *CALLEE_SAVED]
CHOICES = {
    **{letter: [f"r{letter}x"] for letter in "abcd"}, "S": ["rsi"], "D": ["rdi"],
    "Q": ["rax", "rcx", "rdx", "rbx"], "R": ["rax", "rcx", "rdx", "rsi", "rdi", "rbx"],
    **dict.fromkeys("rqlgXp@", GENERAL), **dict.fromkeys("xv", [f"xmm{n}" for n in range(16)]),
    "t": ["st"], "u": ["st(1)"],
    "m": ["r11", "r10", "r9", "r8", *GENERAL],  # For its address, out of the template's way.
}  # fmt: skip
FULL_NAMES = {name: home for home, names in NAMES.items() for name in names.values()}
FULL_NAMES |= {f"{x}h": f"r{x}x" for x in "abcd"} | {f"{x}bp": "rbp" for x in ("", "e", "r")}
SIZE_MODIFIERS = {"b": 1, "w": 2, "k": 4, "q": 8}
SPECIAL = r"%([%{|}=])|%([A-Za-z]?)(\d+|\[\w+\])|(%)"
DIALECTS = r"(%.)|\{([^{|}]*)(?:\|[^{}]*)?\}"  # In {AT&T|Intel}, the first is ours.


def assembly(out: Writer, instruction: Assembly) -> None:
    plan = Plan(out, instruction)
    operands = list(enumerate(instruction.operands))
    saved = [home for home in CALLEE_SAVED if home in plan.homes or home in plan.clobbered]
    for number, home in enumerate(saved):
        out.emit(f"mov {plan.cell(len(operands), 8, 8 * number)}, {home}")
    inputs = [i for i, each in operands if not each.is_output or "+" in each.constraint]
    outputs = [i for i, each in operands if each.is_output]
    # The x87's registers are a stack, so st(1) is pushed before st, and popped after it.
    for index in sorted(inputs, key=lambda index: plan.homes[index] == "st"):
        plan.load(index)
    for line in in_att_syntax(plan.text()):
        out.emit(line)
    for index in sorted(outputs, key=lambda index: plan.homes[index] != "st"):
        plan.store(index)
    popped = {plan.homes[index] for index in outputs} | plan.clobbered
    for _ in {plan.homes[index] for index in inputs} & {"st", "st(1)"} - popped:
        out.emit("fstp st(0)")
    for number, home in enumerate(saved):
        out.emit(f"mov {home}, {plan.cell(len(operands), 8, 8 * number)}")


class Plan:
    """Where the operands of one asm statement go."""

    def __init__(self, out: Writer, instruction: Assembly) -> None:
        self.out = out
        self.instruction = instruction
        self.operands = instruction.operands
        self.clobbered = {self.register(name) for name in instruction.clobbers}
        self.homes = [""] * len(self.operands)  # A constant has none.
        matches = {}
        choices = {}
        for index, operand in enumerate(self.operands):
            if match := re.search(r"\[\w+\]|^%?\d+", operand.constraint):
                matches[index] = self.index_of(match[0].lstrip("%"))
            elif operand.constraint != CONSTANT:
                choices[index] = self.choices(operand.constraint, operand.is_float)
        for index in sorted(choices, key=lambda index: len(choices[index])):
            free = [home for home in choices[index] if home not in [*self.homes, *self.clobbered]]
            if not free and len(choices[index]) > 1:
                raise self.error("this needs more registers than there are")
            self.homes[index] = (free or choices[index])[0]
        for index, output in matches.items():
            if not self.operands[output].is_output:
                raise self.error("a constraint can match only an output that is in a register")
            self.homes[index] = self.homes[output]

    def error(self, message: str) -> CompileError:
        return CompileError(message, self.instruction.token)

    def register(self, name: str) -> str:
        name = name.lstrip("%").replace("st(0)", "st")
        if FULL_NAMES.get(name) == "rbp":
            raise self.error(f"'{name}' holds the frame's address, so asm cannot have it")
        if name not in FULL_NAMES and not re.fullmatch(r"cc|memory|flags|fpsr|st.*|.?mm\d+", name):
            raise self.error(f"'{name}' is not a register")
        return FULL_NAMES.get(name, name)

    def choices(self, constraint: str, is_float: bool) -> list[str]:
        if match := re.search(r"\{(.*)\}", constraint):
            if self.register(match[1]) not in GENERAL + CHOICES["x"]:
                raise self.error(f"a variable in '{match[1]}' is not supported")
            return [self.register(match[1])]
        letters = constraint.partition("cc")[0]
        if is_float and re.search("[xv]", letters):
            return CHOICES["x"]
        found = [home for letter in letters for home in CHOICES.get(letter, [])]
        if not found and re.search("[insIJKLMNOeZ]", letters):
            raise self.error(f"an operand with the constraint '{constraint}' must be a constant")
        if not found:
            raise self.error(f"the constraint '{constraint}' is not supported")
        return found

    def index_of(self, name: str) -> int:
        """From `2` or `[name]`."""
        for index, operand in enumerate(self.operands):
            if name in (str(index), f"[{operand.name}]"):
                return index
        raise self.error(f"this asm has no operand {name}")

    def cell(self, index: int, size: int, offset: int = 0) -> str:
        address = self.out.address(self.instruction.args[0], ASSEMBLY_CELL * index + offset)
        return f"{WIDTHS[size]} {address}"

    def load(self, index: int) -> None:
        home, size = self.homes[index], self.operands[index].size
        if home.startswith("st"):
            self.out.emit(f"fld {self.cell(index, size)}")
        elif home.startswith("xmm"):
            self.out.emit(f"movsd {home}, {self.cell(index, 8)}")
        elif home:
            size = 8 if self.operands[index].constraint == "m" else size  # It is an address.
            move = "movzx" if size < 4 else "mov"
            self.out.emit(f"{move} {NAMES[home][max(size, 4)]}, {self.cell(index, size)}")

    def store(self, index: int) -> None:
        home, size = self.homes[index], self.operands[index].size
        if condition := self.operands[index].constraint.partition("@cc")[2]:
            self.out.emit(f"mov {self.cell(index, 8)}, 0")
            self.out.emit(f"set{condition} {self.cell(index, 1)}")
        elif home.startswith("st"):
            self.out.emit(f"fstp {self.cell(index, size)}")
        elif home.startswith("xmm"):
            self.out.emit(f"movsd {self.cell(index, 8)}, {home}")
        else:
            self.out.emit(f"mov {self.cell(index, size)}, {NAMES[home][size]}")

    def text(self) -> str:
        unique = self.out.names.label().removeprefix(".L")  # For %=, to make labels with.

        def replacement(match: re.Match[str]) -> str:
            if match[4]:
                raise self.error("'%' needs an operand after it; write '%%' before a register")
            if match[1]:
                return unique if match[1] == "=" else match[1]
            spelling = self.spell(self.index_of(match[3]), match[2])
            has_offset = match.string[: match.start()][-1:].isdigit()  # as in 4%0
            return spelling.removeprefix("0") if has_offset else spelling

        text = re.sub(DIALECTS, lambda match: match[1] or match[2], self.instruction.template)
        return re.sub(SPECIAL, replacement, text)

    def spell(self, index: int, modifier: str) -> str:
        operand, home = self.operands[index], self.homes[index]
        if modifier not in "bwkqhzcPpanHV":
            raise self.error(f"the operand modifier '{modifier}' is not supported")
        if modifier == "z":
            return {1: "b", 2: "w", 4: "l"}.get(operand.size, "q")
        if not home:
            return self.constant(index, modifier)
        if operand.constraint == "m" or modifier == "a":
            return f"{8 if modifier == 'H' else 0}(%{home})"
        if modifier == "h":
            return f"%{home[1]}h"
        size = SIZE_MODIFIERS.get(modifier, operand.size)
        return "%" * (modifier != "V") + NAMES.get(home, {}).get(size, home)

    def constant(self, index: int, modifier: str) -> str:
        symbol, number = self.instruction.args[1 + index], self.operands[index].addend
        text = str(-number if modifier == "n" else number)
        if isinstance(symbol, Symbol):
            self.out.names.symbol(symbol)  # So that it is announced, if it is weak.
            text = symbol.name + (f"{number:+}" if number else "") + "(%rip)" * (modifier == "a")
        return text if modifier and modifier in "cPpan" else f"${text}"
