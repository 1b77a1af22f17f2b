"""From assembly text to a Unit: sections of bytes, with holes where addresses will go.

An instruction's size does not depend on any address, so one pass is enough.
"""

from __future__ import annotations

import struct
from collections.abc import Callable

from weicc.toolchain.errors import LineError, ToolchainError, suggestion

from .cpu import MEMORY_SIZE
from .instructions import OPCODES, OPERATIONS, Instruction, Operand
from .syntax import Value, name_in, parse_operand, parse_string, parse_value, split_line

TEXT = ".text"
LONGEST_SECTION = 16 * MEMORY_SIZE  # Short of this, the linker says what takes up the room.
SIZES = {".byte": 1, ".short": 2, ".long": 4, ".quad": 8}
Place = tuple[str, int]  # A section, and an offset in it.


class Unit:
    def __init__(self, name: str) -> None:
        self.name = name
        self.sections = {TEXT: bytearray()}
        self.alignments: dict[str, int] = {}
        self.labels: dict[str, Place] = {}
        self.exports: dict[str, str] = {}  # ".globl" or ".weak"
        self.holes: list[tuple[Place, str]] = []  # A word to which a label's address is added.
        self.lines: dict[int, str] = {}  # "file:line", for the code from an offset on.


def assemble(text: str, name: str, names_lines: bool = True) -> Unit:
    """With `names_lines`, a fault names a line of `text`, unless that has .loc directives."""
    assembler = Assembler(Unit(name))
    for number, line in enumerate(text.split("\n"), start=1):
        if names_lines and not assembler.has_loc:
            assembler.position = f"{name}:{number}"
        try:
            assembler.take(line)
        except LineError as error:
            shown = "".join(c if c.isprintable() else " " for c in line.strip()[:160])
            raise ToolchainError(f"{name}:{number}: error: {error}\n    {shown}") from None
    return assembler.finish()


class Assembler:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.section = TEXT
        self.bytes = unit.sections[TEXT]
        self.position = ""
        self.has_loc = False
        self.aliases: dict[str, str] = {}

    def take(self, line: str) -> None:
        labels, word, operands = split_line(line)
        for label in labels:
            self.unit.labels[self.new_name(label)] = self.section, len(self.bytes)
        if word in OPCODES:
            self.instruction(word, operands)
        elif word in SIZES:
            for operand in operands:
                self.put(parse_value(operand, SIZES[word]), SIZES[word])
        elif word in DIRECTIVES:
            count, act = DIRECTIVES[word]
            require_operands(word, operands, count)
            act(self, *operands)
        elif word.startswith(("#", "//", "/*")):
            raise LineError("a comment starts with ';'")
        elif word:
            kind, known = ("directive", [*SIZES, *DIRECTIVES])
            if not word.startswith("."):
                kind, known = "instruction", [*OPCODES]
            raise LineError(f"w16 has no {kind} '{word[:40]}'{suggestion(word.lower(), known)}")

    def instruction(self, name: str, texts: list[str]) -> None:
        operation = OPERATIONS[OPCODES[name] - 1]
        require_operands(name, texts, len(operation.operands))
        if self.section != TEXT:
            raise LineError(f"only code in .text can run, and this is in {self.section}")
        parsed = [parse_operand(text) for text in texts]
        operands = [
            Operand(register, value.number if value.number or value.label else None, in_memory)
            for register, value, in_memory in parsed
        ]
        if operation.writes and not operands[0].is_writable:
            raise LineError(f"'{name}' writes to '{texts[0]}', so that must be a register or [...]")
        if self.position != next(reversed(self.unit.lines.values()), None):
            self.unit.lines[len(self.bytes)] = self.position
        self.bytes += struct.pack("<H", Instruction(operation, operands).words()[0])
        for operand, (_, value, _) in zip(operands, parsed, strict=True):
            if operand.number is not None:
                self.put(value, 2)

    def put(self, value: Value, size: int) -> None:
        if value.label:
            self.unit.holes.append(((self.section, len(self.bytes)), value.label))
        self.bytes += (value.number % 256**size).to_bytes(size, "little")

    def new_name(self, text: str) -> str:
        if (name := name_in(text)) in self.unit.labels or name in self.aliases:
            raise LineError(f"'{name}' is already defined")
        return name

    def switch(self, section: str) -> None:
        self.section = name_in(section)
        self.bytes = self.unit.sections.setdefault(self.section, bytearray())

    def zero(self, count: str) -> None:
        size = parse_value(count, 4).number
        if size < 0:
            raise LineError("a count cannot be negative")
        if len(self.bytes) + size > LONGEST_SECTION:
            raise ToolchainError(f"{self.unit.name}: error: this does not fit in w16's 64 KB")
        self.bytes += bytes(size)

    def align(self, text: str) -> None:
        alignment = parse_value(text, 4).number
        if not 0 < alignment < MEMORY_SIZE or alignment.bit_count() > 1:
            raise LineError("an alignment must be a power of two, up to 32768")
        self.zero(str(-len(self.bytes) % alignment))
        alignments = self.unit.alignments
        alignments[self.section] = max(alignment, alignments.get(self.section, 1))

    def export(self, name: str, how: str) -> None:
        self.unit.exports[name_in(name)] = how

    def alias(self, name: str, target: str) -> None:
        self.aliases[self.new_name(name)] = name_in(target)

    def locate(self, file: str, line: str) -> None:
        name = parse_string(file).decode(errors="replace")
        self.position = f"{name}:{parse_value(line, 4).number}"
        self.has_loc = True

    def finish(self) -> Unit:
        for name, target in self.aliases.items():
            if target not in self.unit.labels:
                problem = f"'{name}' is set to '{target}', which is not defined in this file"
                raise ToolchainError(f"{self.unit.name}: error: {problem}")
            self.unit.labels[name] = self.unit.labels[target]
        return self.unit


def require_operands(word: str, operands: list[str], count: int) -> None:
    if len(operands) != count:
        wanted = ["no operands", "one operand", "two operands, with a comma between"][count]
        raise LineError(f"'{word}' takes {wanted}")


# How many operands each takes, and what it does.
DIRECTIVES: dict[str, tuple[int, Callable[..., object]]] = {
    ".text": (0, lambda assembler: assembler.switch(TEXT)),
    ".rodata": (0, lambda assembler: assembler.switch(".rodata")),
    ".data": (0, lambda assembler: assembler.switch(".data")),
    ".section": (1, Assembler.switch),
    ".globl": (1, lambda assembler, name: assembler.export(name, ".globl")),
    ".weak": (1, lambda assembler, name: assembler.export(name, ".weak")),
    ".set": (2, Assembler.alias),
    ".ascii": (1, lambda assembler, text: assembler.bytes.extend(parse_string(text))),
    ".string": (1, lambda assembler, text: assembler.bytes.extend(parse_string(text) + b"\0")),
    ".zero": (1, Assembler.zero),
    ".balign": (1, Assembler.align),
    ".loc": (2, Assembler.locate),
}
