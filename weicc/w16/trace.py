"""An emulator that prints each instruction of the program's own, and what that changes.

A line has its number in the source, its address, the instruction, and the changes.
"""

from __future__ import annotations

from itertools import count

from .cpu import REGISTERS
from .emulator import Emulator, Step
from .instructions import Instruction

SETS_FLAGS = ("add", "adc", "sub", "sbb", "cmp", "cmpc")


class Tracer(Emulator):
    shown: list[int] | None = None  # The registers, as of the last line.
    heading = ""
    is_in_library = False

    def step_for(self, instruction: Instruction) -> Step:
        step, address = super().step_for(instruction), self.address
        if address >= self.image.library_start:
            return lambda: self.pass_over(step)
        names = map(self.image.references.get, count(address + 2, 2))
        place, text = self.image.place(address), instruction.spelt(names)
        text = f"{place.line or '':>5}  {address:04x}  {text}"
        heading = f"{place.function}, in {place.file}:" if place.file else f"{place.function}:"
        return lambda: self.watch(step, instruction, heading, text)

    def pass_over(self, step: Step) -> None:
        self.is_in_library = True
        step()

    def watch(self, step: Step, instruction: Instruction, heading: str, text: str) -> None:
        cpu, operation = self.cpu, instruction.operation
        if self.is_in_library:
            self.is_in_library = False
            self.show(f"{'':13}(the library)", [])
        if self.heading != heading:
            self.heading = heading
            self.print(heading)
        target = instruction.operands[0] if operation.writes else None
        address = target and cpu.registers[target.register] + (target.number or 0) & 0xFFFF
        changes = []
        try:
            step()
            if target and target.in_memory:
                changes.append(f"[{address:#06x}]={spell(cpu.load(address or 0))}")
            if operation.name in SETS_FLAGS:
                changes.append(f"flags={'-Z'[cpu.zero]}{'-C'[cpu.carry]}{'-L'[cpu.less]}")
        finally:
            self.show(text, changes)

    def show(self, text: str, changes: list[str]) -> None:
        registers, shown = self.cpu.registers, self.shown or [0] * len(REGISTERS)
        changed = [
            f"{name}={f'{new:#06x}' if name in ('bp', 'sp') else spell(new)}"
            for name, old, new in zip(REGISTERS, shown, registers, strict=True)
            if new != old
        ]
        self.shown = registers[:]
        self.print(f"{text:35} {' '.join(changed + changes)}".rstrip())

    def print(self, line: str) -> None:
        for byte in f"{line}\n".encode(errors="replace"):
            self.cpu.console.write(2, byte)


def spell(word: int) -> str:
    """Near the top of its range, a word is more likely an address on the stack than a number."""
    return str(word) if word < 0x8000 else f"{word:#06x}"
