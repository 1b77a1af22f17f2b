"""Follow a program one instruction at a time, and keep count of the calls that are under way.

Only some of its code is followed. A call out of that, into the C library say, is a single step.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import cpu
from .backtrace import CALL
from .inspect import advance
from .linux import Ending
from .memory import Memory
from .process import Process

REGISTERS = {
    **{"rax": cpu.RAX, "rbx": cpu.RBX, "rcx": cpu.RCX, "rdx": cpu.RDX},
    **{"rsi": cpu.RSI, "rdi": cpu.RDI, "rbp": cpu.RBP, "rsp": cpu.RSP},
    **{f"r{8 + index}": cpu.R8 + index for index in range(8)},
    "flags": cpu.RFLAGS,
}
FLAGS = {"CF": 0, "PF": 2, "ZF": 6, "SF": 7, "OF": 11}  # those that a jump can test, and their bits
KINDS = re.compile(
    rb"(?P<call>%b)|(?P<ret>\xf3?\xc3|\xc2)|(?P<repeat>\x66?[\xf2\xf3][\x48\x66]?[\xa4-\xaf])"
    % CALL,
    re.DOTALL,
)


@dataclass(eq=False)
class Call:
    """One call of a function that is followed."""

    top: int  # where its return address is
    low: int  # rsp, at its latest instruction
    kind: str = ""  # of that instruction: one of KINDS, or empty
    was_away: bool = False  # Did code that is not followed run just before it?


# Is told of each instruction before it runs: its address, the registers, and the calls under way.
Visitor = Callable[[int, dict[str, int], list[Call]], None]


class Tracer:
    def __init__(
        self, process: Process, spans: Sequence[tuple[int, int]], visit: Visitor, limit: int
    ) -> None:
        self.process = process
        self.visit = visit
        self.left = limit
        self.read_registers = process.cpu.reader(list(REGISTERS.values()))
        self.calls: list[Call] = []
        self.kinds: dict[int, str] = {}
        self.latest = 0
        self.hooks = process.cpu.on_code(self.step, spans)

    def follow(self, timeout: float | None) -> Ending | None:
        """How the program ended, or None if it has used up its limit of instructions."""
        self.process.uses_tripwires = False
        ending = advance(self.process, timeout, 0)
        self.left = -1  # Working out a fault's cause may run its instruction again.
        return None if ending.cause == "budget" else ending

    def run_on(self, timeout: float | None) -> Ending:
        """After the limit: the rest of the run, at full speed."""
        self.process.cpu.remove_hooks(self.hooks)
        self.process.uses_tripwires = True
        return advance(self.process, timeout, 0)

    def step(self, address: int) -> None:
        if self.left < 0:
            return
        if address not in self.kinds:
            self.kinds[address] = kind_at(self.process.memory, address)
        if address == self.latest and self.kinds[address] == "repeat":
            return  # Unicorn reports every round of `rep movsb`.
        registers = dict(zip(REGISTERS, self.read_registers()[:], strict=True))
        self.update_calls(registers["rsp"])
        self.calls[-1].low, self.calls[-1].kind = registers["rsp"], self.kinds[address]
        self.latest = address
        self.visit(address, registers, self.calls)
        self.left -= 1
        if self.left < 0:
            raise Ending("budget", 0)

    def update_calls(self, rsp: int) -> None:
        calls = self.calls
        kind, low = (calls[-1].kind, calls[-1].low) if calls else ("", rsp)
        if kind == "ret":
            calls.pop()
        while calls and calls[-1].top < rsp:  # left by longjmp, or by a jump into the library
            calls.pop()
        # If a call has not come back, it led here: directly, or as qsort calls its comparison.
        if not calls or calls[-1].kind == "call" and rsp < calls[-1].low:
            calls.append(Call(rsp, rsp))
        calls[-1].was_away = rsp != low + {"call": -8, "ret": 8}.get(kind, rsp - low)


def kind_at(memory: Memory, address: int) -> str:
    match = KINDS.match(memory.cpu.read(address, 16))
    return str(match.lastgroup) if match else ""
