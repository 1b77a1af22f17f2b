"""Signals that a program sends itself, or that its faults raise.

As on Linux, a handler runs on a frame that holds all the interrupted state, and it returns to a
stub in the C library that calls rt_sigreturn. So it may also leave by longjmp. A set of signals
is a bit mask, in which signal 1 is bit 0.
"""

from __future__ import annotations

import os
import struct

from . import cpu
from .linux import SIGFPE, SIGKILL, SIGSEGV, SIGSTOP, CallError, Ending, Fault
from .memory import Memory

SIG_DFL, SIG_IGN = 0, 1
SIG_BLOCK, SIG_UNBLOCK, SIG_SETMASK = 0, 1, 2
SA_ONSTACK, SA_NODEFER, SA_RESETHAND = 0x0800_0000, 0x4000_0000, 0x8000_0000
SS_ONSTACK, SS_DISABLE = 1, 2
SI_USER = 0
HARMLESS = {17, 18, 19, 20, 21, 22, 23, 28}  # ignored by default, or for job control
UNBLOCKABLE = 1 << SIGKILL - 1 | 1 << SIGSTOP - 1
DEFAULT_ACTION = (SIG_DFL, 0, 0, 0)  # handler, flags, restorer, mask
RED_ZONE, DIRECTION_FLAG = 128, 0x400

# A frame is the return address, a ucontext_t, a siginfo_t and the floating-point registers.
CONTEXT = struct.Struct("<40x18Q112xQ")  # the general registers and the signal mask
INFORMATION = struct.Struct("<i4xi4xQ104x")  # number, code, and the address or the sender
FLOATING_SIZE = 16 * len(cpu.FLOATING)
FRAME_SIZE = CONTEXT.size + INFORMATION.size + FLOATING_SIZE


def bit(signal: int) -> int:
    return 1 << signal - 1


class Signals:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.cpu = memory.cpu
        self.actions: dict[int, tuple[int, ...]] = {}
        self.blocked = 0
        self.pending = 0
        self.returning = False
        self.spare_stack = range(0)

    # System calls

    def rt_sigaction(self, signal: int, new: int, old: int) -> None:
        if not 1 <= signal <= 64 or new and bit(signal) & UNBLOCKABLE:
            raise CallError("EINVAL")
        previous = self.actions.get(signal, DEFAULT_ACTION)
        if new:
            self.actions[signal] = self.memory.unpack("<4Q", new)
            if self.actions[signal][0] == SIG_IGN:
                self.pending &= ~bit(signal)
        if old:
            self.memory.pack("<4Q", old, *previous)

    def rt_sigprocmask(self, how: int, new: int, old: int) -> None:
        previous = self.blocked
        if new:
            (mask,) = self.memory.unpack("<Q", new)
            masks = {SIG_BLOCK: previous | mask, SIG_UNBLOCK: previous & ~mask, SIG_SETMASK: mask}
            if how not in masks:
                raise CallError("EINVAL")
            self.blocked = masks[how] & ~UNBLOCKABLE
        if old:
            self.memory.pack("<Q", old, previous)

    def rt_sigpending(self, buffer: int) -> None:
        self.memory.pack("<Q", buffer, self.pending)

    def rt_sigreturn(self) -> None:
        self.returning = True

    def sigaltstack(self, new: int, old: int) -> None:
        previous = self.spare_stack
        if new:
            start, flags, size = self.memory.unpack("<Qi4xQ", new)
            self.spare_stack = range(0) if flags & SS_DISABLE else range(start, start + size)
        if old:
            state = SS_ONSTACK * (self.cpu.get(cpu.RSP) in previous) if previous else SS_DISABLE
            self.memory.pack("<Qi4xQ", old, previous.start, state, previous.stop - previous.start)

    def kill(self, process: int, signal: int) -> None:
        if not 0 <= signal <= 64:
            raise CallError("EINVAL")
        if process not in (0, os.getpid()):  # there is no other process on this machine
            raise CallError("ESRCH")
        if signal:
            self.pending |= bit(signal)

    def tgkill(self, _group: int, thread: int, signal: int) -> None:
        self.kill(thread, signal)

    # Delivery, while the processor is stopped

    def due(self) -> bool:
        return self.returning or bool(self.pending & ~self.blocked)

    def deliver(self) -> None:
        if self.returning:
            self.returning = False
            self.leave_handler()
        while ready := self.pending & ~self.blocked:
            signal = (ready & -ready).bit_length()
            self.pending &= ~bit(signal)
            handler = self.actions.get(signal, DEFAULT_ACTION)[0]
            if handler == SIG_DFL and signal not in HARMLESS:
                raise Ending("signal", 128 + signal)
            if handler > SIG_IGN and not self.enter_handler(signal, SI_USER, os.getpid()):
                raise Ending("signal", 128 + SIGSEGV)

    def catch(self, fault: Fault) -> bool:
        """Send a fault to the program's handler, if it has one that can run."""
        signal = fault.signal
        if self.actions.get(signal, DEFAULT_ACTION)[0] <= SIG_IGN or self.blocked & bit(signal):
            return False
        self.cpu.forget_exception()
        address = fault.address if signal == SIGSEGV else self.cpu.get(cpu.RIP)
        forbidden = signal != SIGFPE and fault.address in self.memory.mapped
        return self.enter_handler(signal, 2 if forbidden else 1, address)

    def enter_handler(self, signal: int, code: int, address: int) -> bool:
        """Push a frame and go to the handler. False if the stack has no room."""
        handler, flags, restorer, _ = self.actions[signal]
        top = self.cpu.get(cpu.RSP) - RED_ZONE
        if flags & SA_ONSTACK and self.spare_stack and top not in self.spare_stack:
            top = self.spare_stack.stop
        context = (top - FRAME_SIZE) & -16
        frame = [
            restorer.to_bytes(8, "little"),
            CONTEXT.pack(*map(self.cpu.get, cpu.GENERAL), self.blocked),
            INFORMATION.pack(signal, code, address),
            *(self.cpu.get(register).to_bytes(16, "little") for register in cpu.FLOATING),
        ]
        try:
            self.memory.write(context - 8, b"".join(frame))
        except CallError:
            return False
        self.begin_handling(signal)
        registers = {cpu.RDI: signal, cpu.RSI: context + CONTEXT.size, cpu.RDX: context, cpu.RAX: 0}
        registers |= {cpu.RSP: context - 8, cpu.RIP: handler}
        registers[cpu.RFLAGS] = self.cpu.get(cpu.RFLAGS) & ~DIRECTION_FLAG
        for register, value in registers.items():
            self.cpu.set(register, value)
        self.cpu.reset_floating_point()
        return True

    def begin_handling(self, signal: int) -> None:
        _, flags, _, mask = self.actions[signal]
        self.blocked |= (mask | (0 if flags & SA_NODEFER else bit(signal))) & ~UNBLOCKABLE
        if flags & SA_RESETHAND:
            del self.actions[signal]

    def leave_handler(self) -> None:
        try:
            frame = self.memory.read(self.cpu.get(cpu.RSP), FRAME_SIZE)
        except CallError:
            raise Ending("signal", 128 + SIGSEGV) from None
        *values, blocked = CONTEXT.unpack_from(frame)
        for start in range(FRAME_SIZE - FLOATING_SIZE, FRAME_SIZE, 16):
            values.append(int.from_bytes(frame[start : start + 16], "little"))
        for register, value in zip(cpu.SAVED_STATE, values, strict=True):
            self.cpu.set(register, value)
        self.blocked = blocked & ~UNBLOCKABLE
