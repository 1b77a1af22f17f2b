"""Counting the work that a program's own code does. Unlike a time, a count is the same anywhere."""

from __future__ import annotations

from .debuginfo import DebugInfo
from .process import Process


class Tally:
    """Counts in the code that has source lines, which leaves out the C library."""

    def __init__(self, process: Process) -> None:
        self.instructions = self.jumps = self.reads = self.writes = 0
        self.own_code = DebugInfo(process.executable).with_lines
        self.is_inside = False
        self.next_address = 0
        process.cpu.on_everything(self.instruction, self.access)

    def instruction(self, address: int, size: int) -> None:
        self.jumps += self.is_inside and address != self.next_address
        self.is_inside = address in self.own_code
        self.instructions += self.is_inside
        self.next_address = address + size

    def access(self, is_write: bool) -> None:
        self.writes += self.is_inside and is_write
        self.reads += self.is_inside and not is_write

    def __str__(self) -> str:
        return (
            f"{self.instructions:,} instructions, {self.jumps:,} jumps taken, "
            f"{self.reads:,} reads and {self.writes:,} writes of memory"
        )
