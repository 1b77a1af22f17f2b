"""The frames of the calls that are under way, and what their values mean to each other."""

from __future__ import annotations

from collections.abc import Callable

from weicc.machine.memory import PAGE, STACK_BOTTOM, STACK_TOP, WRITE, Memory
from weicc.machine.trace import Call

from .frames import Frame, Row, View
from .listing import AssemblyLine
from .values import LONGEST_TEXT, WORD, Cell, quoted, show

MOST_FRAMES = 12


class Stack:
    def __init__(self, memory: Memory, describe_return: Callable[[int], str]) -> None:
        self.memory = memory
        self.describe_return = describe_return
        self.frames: list[Frame] = []
        self.stored: list[Row] = []  # by the latest instruction

    def advance(
        self,
        function: str,
        line: AssemblyLine,
        registers: dict[str, int],
        calls: list[Call],
        latest: AssemblyLine,
    ) -> tuple[View, ...]:
        """The innermost frames, as they are before `line` runs. The outermost of them is first."""
        frames, self.stored = self.frames, []
        del frames[len(calls) :]
        if frames and frames[-1].call is not calls[len(frames) - 1]:
            frames.pop()
        if len(frames) < len(calls):
            frames.append(Frame(calls[-1], self))
        else:
            frames[-1].learn_from(latest, registers)
        frames[-1].advance(function, line, registers)
        return tuple([frame.look() for frame in frames[-MOST_FRAMES:]])

    def read(self, address: int, size: int) -> bytes:
        """A broken program's rsp may point anywhere."""
        if STACK_BOTTOM <= address <= STACK_TOP - size or self.is_readable(address, size):
            return self.memory.cpu.read(address, size)
        return bytes(size)

    def is_readable(self, address: int, size: int) -> bool:
        return all(self.memory.protection(each) for each in (address, address + size - 1))

    def describe(self, cell: Cell, data: bytes, reader: Frame) -> str:
        """The value, or what it points to where that says more."""
        data = data[: cell.shown_size]
        address = int.from_bytes(data[:WORD], "little")
        if cell.kind == "return":
            return self.describe_return(address)
        if cell.kind == "string" and address < STACK_BOTTOM and self.memory.protection(address):
            return self.describe_string(address) or show(cell, data)
        if cell.kind in ("pointer", "string") and (target := self.name_at(address, cell, reader)):
            return f"&{target}"
        return show(cell, data)

    def describe_string(self, address: int) -> str:
        """Only a literal is spelt out, since only that cannot change behind the pointer's back."""
        if self.memory.protection(address) & WRITE:
            return ""
        size = LONGEST_TEXT if self.is_readable(address, LONGEST_TEXT) else -address % PAGE
        return quoted(self.memory.cpu.read(address, size))

    def name_at(self, address: int, pointer: Cell, reader: Frame) -> str:
        for frame in self.frames[-MOST_FRAMES:] + self.frames[:1]:
            if frame.low <= address < frame.base:
                name = frame.layout.name_at(address - frame.base, pointer.target_size)
                return f"{name} in {frame.function}" if name and frame is not reader else name
        return ""

    def owner_of(self, register: str, registers: dict[str, int]) -> str:
        """Which caller's variable is in a register that the innermost function has just saved."""
        for frame in self.frames[-MOST_FRAMES:-1][::-1]:
            for held, (value, _) in frame.in_registers.items():
                if held.register == register and value == registers[register]:
                    return held.cell.name
        return ""
