"""The program's run, as a moment before each instruction of its own and a word on how it ended."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from weicc.machine import cpu
from weicc.machine.debuginfo import DebugInfo, Place
from weicc.machine.faults import diagnose, write_report
from weicc.machine.linux import Ending
from weicc.machine.process import Process
from weicc.machine.ranges import Ranges
from weicc.machine.trace import FLAGS, REGISTERS, Call, Tracer

from .frames import Row, View
from .listing import LISTING, AssemblyLine, Listing
from .sources import NONE, Sources
from .stack import Stack
from .values import show_vector, show_word

VECTOR = re.compile(r"\bxmm(\d+)\b", re.IGNORECASE)


@dataclass
class Moment:
    line: int  # of the assembly: the one that is about to run
    changes: dict[str, str]  # the registers and flags that differ from the moment before
    frames: tuple[View, ...]  # the innermost few
    stored: list[Row]  # what is new in their memory
    depth: int  # how many frames there are in all
    registers: dict[str, int]
    result: str  # If code that is not followed has just run: the register that matters after it.


@dataclass
class Outcome:
    status: int
    cause: str  # as for an Ending
    report: str  # empty after an exit
    was_cut: bool
    line: int  # of the assembly: the one to blame for a fault


class Replay:
    def __init__(self, process: Process, debug: DebugInfo, listing: Listing, sources: Sources):
        self.process = process
        self.debug = debug
        self.listing = listing
        self.sources = sources
        self.stack = Stack(process.memory, cache(self.describe_return))
        self.where = cache(self.locate)
        self.registers: dict[str, int] = {}
        self.latest = AssemblyLine("", "", 0)
        self.position = NONE  # of that line
        used = {int(n) for line in listing.lines if line.code for n in VECTOR.findall(line.text)}
        self.vectors = {f"xmm{number}": cpu.XMM0 + number for number in sorted(used) if number < 16}

    def run(
        self,
        watch: Callable[[Moment], None],
        limit: int,
        timeout: float | None,
        timeout_after_limit: float | None,
        on_cut: Callable[[], None] = lambda: None,
    ) -> Outcome:
        code = Ranges()
        for line in self.listing.lines:
            code.add(line.address, line.address + len(line.code))
        spans = list(code.parts(0, 1 << 64))
        tracer = Tracer(self.process, spans, lambda *now: watch(self.moment(*now)), limit)
        if ending := tracer.follow(timeout):
            return self.outcome(ending, was_cut=False)
        on_cut()
        return self.outcome(tracer.run_on(timeout_after_limit), was_cut=True)

    def moment(self, address: int, registers: dict[str, int], calls: list[Call]) -> Moment:
        position, function = self.where(address)
        line = self.listing.lines[position]
        for name, number in self.vectors.items():
            registers[name] = self.process.cpu.get(number)
        frames = self.stack.advance(function, line, registers, calls, self.latest)
        result = self.result_register() if calls[-1].was_away else ""
        moment = Moment(
            position,
            self.changes(registers),
            frames,
            self.stack.stored,
            len(calls),
            registers,
            result,
        )
        self.registers, self.latest, self.position = registers, line, position
        return moment

    def result_register(self) -> str:
        number = self.latest.instruction
        text = self.listing.flow.instructions[number].text if number != NONE else ""
        return "xmm0" if " = call f" in text else "rax"

    def locate(self, address: int) -> tuple[int, str]:
        return self.listing.position_at(address), self.debug.place(address).function or "?"

    def changes(self, registers: dict[str, int]) -> dict[str, str]:
        earlier, changes = self.registers, {}
        for name, value in registers.items():
            if value == earlier.get(name):
                continue
            if name == "flags":
                differing = value ^ earlier.get(name, ~value)
                for flag, bit in FLAGS.items():
                    if differing >> bit & 1:
                        changes[flag] = str(value >> bit & 1)
            else:
                is_general = name in REGISTERS
                changes[name] = (
                    show_word(value) if is_general else show_vector(value, self.latest.text)
                )
        return changes

    def in_source(self, place: Place) -> Place:
        """The line table counts lines of assembly, but people want their own file's."""
        if place.file != LISTING or place.line is None:
            return place
        line = self.listing.lines[place.line - 1]
        own = self.sources.lines[line.line] if line.line != NONE else line
        return replace(place, file=own.file, line=own.number)

    def describe_return(self, address: int) -> str:
        place = self.in_source(self.debug.place(address - 1))
        if place.file:
            return f"to {place.function}, line {place.line}"
        return "to the C library" if place.function else f"{address:#x} (not code)"

    def outcome(self, ending: Ending, was_cut: bool) -> Outcome:
        if ending.cause == "exit":
            return Outcome(ending.status, ending.cause, "", was_cut, NONE)
        cause, places = diagnose(self.process, ending, self.debug)
        own = (self.listing.position_at(place.address) for place in places)
        blamed = next((each for each in own if each != NONE), NONE) if was_cut else self.position
        report = write_report(cause, list(map(self.in_source, places)))
        return Outcome(ending.status, ending.cause, report, was_cut, blamed)
