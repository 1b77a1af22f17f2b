"""Check, while a program runs, that its functions keep the System V calling convention.

Only code that has line information is watched, and in it only calls, returns and function entries.
To find those without a disassembler, we hook every byte that looks like the start of one. A hook
in the middle of an instruction never fires.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from . import cpu
from .backtrace import CALL, direct_target, follows_call
from .debuginfo import DebugInfo
from .linux import PROTECTION_FAULT, Ending, Fault
from .process import Process

RULES = frozenset({"unbalanced-stack", "misaligned-call", "clobbered-register"})
CALLEE_SAVED = {"rbx": cpu.RBX, "rbp": cpu.RBP} | {f"r{12 + i}": cpu.R12 + i for i in range(4)}
INSTRUCTION = re.compile(
    rb"(?=(?P<call>\x3e?(?:%b))|(?P<ret>\xf3?\xc3|\xc2)|(?P<hlt>\xf4))" % CALL, re.DOTALL
)


class BrokenRule(Ending):
    """`cause` is one of RULES. `callers` are the return addresses, the innermost first."""

    def __init__(self, rule: str, message: str, callers: list[int]) -> None:
        super().__init__(rule, 1)
        self.message = message
        self.callers = callers


@dataclass
class Frame:
    """How things stood when a function was entered."""

    entry: int
    rsp: int
    return_address: int
    saved: list[int]


class Watcher:
    def __init__(
        self, process: Process, debug: DebugInfo, rules: Collection[str], align_local_calls: bool
    ) -> None:
        self.memory = process.memory
        self.signals = process.kernel.signals
        self.debug = debug
        self.rules = rules
        self.align_local_calls = align_local_calls
        self.read_registers = process.cpu.reader([cpu.RSP, *CALLEE_SAVED.values()])
        self.frames: list[Frame] = []
        self.last_call: tuple[int, int] | None = None  # the RSP and return address that it makes
        self.sites = {address: (kind, end) for address, kind, end in self.find_sites()}
        self.functions = {label.address for label in debug.labels if label.is_function}
        targets = {direct_target(self.memory, end) for _, end in self.sites.values()}
        starts = targets | {label.address for label in debug.labels}
        self.entries = {start for start in starts if start and start in debug.with_lines}
        addresses = sorted(self.entries | self.sites.keys())
        self.hooks = process.cpu.on_code(self.visit, [(start, start + 1) for start in addresses])

    def find_sites(self) -> Iterator[tuple[int, str, int]]:
        for segment_start, segment_end in self.debug.code.parts(0, 1 << 64):
            for start, end in self.debug.with_lines.parts(segment_start, segment_end):
                for match in INSTRUCTION.finditer(self.memory.cpu.read(start, end - start)):
                    kind = str(match.lastgroup)
                    yield start + match.start(), kind, start + match.end(kind)

    def visit(self, address: int) -> None:
        rsp, *saved = self.read_registers()[:]
        if address in self.entries:
            self.enter(Frame(address, rsp, self.memory.word(rsp), saved))
        kind, end = self.sites.get(address, ("", 0))
        if kind == "call":
            self.call(rsp, end)
        elif kind == "ret":
            self.leave(address, rsp, saved)
        elif kind == "hlt":  # Unicorn would stop just as it does when its count runs out
            raise Fault(PROTECTION_FAULT)

    def broken(self, rule: str, message: str) -> None:
        if rule in self.rules:
            raise BrokenRule(rule, message, [frame.return_address for frame in self.frames[::-1]])

    def call(self, rsp: int, end: int) -> None:
        self.last_call = rsp - 8, end
        if rsp % 16 and (self.align_local_calls or not self.is_local_call(end)):
            self.broken(
                "misaligned-call",
                f"misaligned call: rsp must be a multiple of 16 at a `call`, "
                f"but it is {rsp % 16} more than one ({rsp:#x})",
            )

    def is_local_call(self, end: int) -> bool:
        return (direct_target(self.memory, end) or 0) in self.debug.with_lines

    def enter(self, frame: Frame) -> None:
        """A label is reached by jumps too. It starts a frame only when a call leads to it."""
        called = self.last_call == (frame.rsp, frame.return_address)
        self.last_call = None
        if called or self.called_by_library(frame):
            while self.frames and self.frames[-1].rsp <= frame.rsp:  # left by longjmp or a jump
                self.frames.pop()
            self.frames.append(frame)

    def called_by_library(self, frame: Frame) -> bool:
        address = frame.return_address
        if address - 1 in self.debug.with_lines or address not in self.debug.code:
            return False
        if frame.entry not in self.functions and self.frames and self.frames[-1].rsp <= frame.rsp:
            return False
        restorers = (action[2] for action in self.signals.actions.values())
        return follows_call(self.memory, address) or address in restorers

    def leave(self, address: int, rsp: int, saved: list[int]) -> None:
        self.last_call = None
        if not self.frames:
            return
        target = self.memory.word(rsp)
        for depth in reversed(range(len(self.frames))):
            if (self.frames[depth].rsp, self.frames[depth].return_address) == (rsp, target):
                del self.frames[depth + 1 :]
                self.check_registers(self.frames[depth], saved)
                self.frames.pop()
                return
        self.broken("unbalanced-stack", self.describe_imbalance(address, rsp, target))

    def check_registers(self, frame: Frame, saved: list[int]) -> None:
        for name, before, after in zip(CALLEE_SAVED, frame.saved, saved, strict=True):
            if before != after:
                self.broken(
                    "clobbered-register",
                    f"callee-saved register not restored: {name} was {before:#x} "
                    f"when the function was called, and is {after:#x} at `ret`",
                )

    def describe_imbalance(self, address: int, rsp: int, target: int) -> str:
        function = self.debug.function_at(address)
        own = (frame for frame in self.frames[::-1] if function and frame.entry == function.address)
        excess = next(own, self.frames[-1]).rsp - rsp
        if excess > 0:
            detail = f"{excess} bytes were pushed and never popped"
        elif excess < 0:
            detail = f"{-excess} bytes more were popped than pushed"
        else:
            detail = f"the return address was overwritten with {target:#x}"
        return f"unbalanced stack at `ret`: {detail}"
