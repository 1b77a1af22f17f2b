"""Work out the chain of calls that led to the current instruction, without unwinding tables.

A function's first instructions say how it laid out its frame. If they do not lead to a return
address, we search up the stack for a word that points just after a call to that function.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from . import cpu
from .debuginfo import DebugInfo, Label, Place
from .memory import EXECUTE, MAPPINGS_END, PAGE, STACK_BOTTOM, STACK_TOP, Memory

# `call` with a 32-bit distance, or through a register or memory (FF /2, by ModRM and SIB bytes).
CALL = (
    rb"\xe8.{4}|[\x40-\x4f]?\xff(?:[\x10-\x13\x16\x17\xd0-\xd7]|\x15.{4}"
    rb"|\x14[\x05\x0d\x15\x1d\x25\x2d\x35\x3d\x45\x4d\x55\x5d\x65\x6d\x75\x7d\x85\x8d\x95\x9d"
    rb"\xa5\xad\xb5\xbd\xc5\xcd\xd5\xdd\xe5\xed\xf5\xfd].{4}|\x14."
    rb"|[\x50-\x53\x55-\x57].|\x54..|[\x90-\x93\x95-\x97].{4}|\x94.{5})"
)
ENDS_IN_CALL = re.compile(rb"(?:%b)\Z" % CALL, re.DOTALL)
PROLOGUE_STEP = re.compile(
    rb"(?P<push_rbp>\x55)|(?P<push>\x41?[\x50-\x57])|(?P<frame>\x48\x89\xe5|\x48\x8b\xec)"
    rb"|\x48\x83\xec(?P<small>.)|\x48\x81\xec(?P<large>.{4})"
    rb"|\xf3\x0f\x1e\xfa|[\x40-\x4f]?[\x89\x8b\x31\x85][\xc0-\xff]",  # these leave RSP alone
    re.DOTALL,
)
RET = 0xC3
SEARCH_BYTES = 1 << 16
MOST_FRAMES = 200


def follows_call(memory: Memory, address: int) -> bool:
    """Could this be a return address?"""
    if not memory.protection(address - 1) & EXECUTE:
        return False
    size = 8 if memory.protection(address - 8) else address % PAGE
    return bool(ENDS_IN_CALL.search(memory.read(address - size, size)))


def direct_target(memory: Memory, call_end: int) -> int | None:
    """Where the call that ends at this address goes, if the instruction itself says."""
    code = memory.word(call_end - 5).to_bytes(8, "little")
    return call_end + int.from_bytes(code[1:5], "little", signed=True) if code[0] == 0xE8 else None


def read_prologue(code: bytes) -> tuple[int, int | None, bool]:
    """The bytes put on the stack, how far down RBP was saved, and whether RBP marks the frame."""
    size, saved_rbp, position = 0, None, 0
    while step := PROLOGUE_STEP.match(code, position):
        if step["frame"] and saved_rbp == 8 and size == 8:
            return size, saved_rbp, True
        if step["push_rbp"] or step["push"]:
            size += 8
        if step["push_rbp"] and saved_rbp is None:
            saved_rbp = size
        if amount := step["small"] or step["large"]:
            return size + int.from_bytes(amount, "little"), saved_rbp, False
        position = step.end()
    return size, saved_rbp, False


class Unwinder:
    def __init__(self, memory: Memory, debug: DebugInfo) -> None:
        self.memory = memory
        self.debug = debug
        self.rip, self.rsp, self.rbp = map(memory.cpu.get, (cpu.RIP, cpu.RSP, cpu.RBP))

    def places(self) -> Iterator[Place]:
        """The current instruction, then the call in each caller, as far as main."""
        address = self.rip
        for _ in range(MOST_FRAMES):
            place = self.debug.place(address)
            yield place
            if place.function in ("main", "_start") or not self.step(address):
                return
            address = self.rip - 1  # in the call, which may be on an earlier line

    def step(self, address: int) -> bool:
        """Return to the caller, if it can be found."""
        function = self.debug.function_at(address)
        size, saved_rbp, framed = 0, None, False
        if function and (address != self.rip or self.memory.word(address) & 0xFF != RET):
            length = min(self.rip - function.address, 64)
            size, saved_rbp, framed = read_prologue(self.memory.cpu.read(function.address, length))
        expected = self.rbp + 8 if framed else self.rsp + size
        # Where we read no prologue there may still be one, so only a search will do.
        found = (
            size and expected >= self.rsp and follows_call(self.memory, self.memory.word(expected))
        )
        slot = expected if found else self.search(function)
        if slot is None:
            return False
        if saved_rbp is not None:
            self.rbp = self.memory.word(slot - saved_rbp)
        self.rip, self.rsp = self.memory.word(slot), slot + 8
        return True

    def search(self, function: Label | None) -> int | None:
        """The nearest slot that holds a return address, preferring one from this very function."""
        start = STACK_BOTTOM if MAPPINGS_END <= self.rsp < STACK_BOTTOM else self.rsp  # overflowed
        fallback = None
        for slot in range(start, min(start + SEARCH_BYTES, STACK_TOP), 8):
            word = self.memory.word(slot)
            if word in self.debug.code and follows_call(self.memory, word):
                target = direct_target(self.memory, word)
                if function is None or target == function.address:
                    return slot
                if target is None:
                    return fallback or slot
                fallback = fallback or slot
        return fallback
