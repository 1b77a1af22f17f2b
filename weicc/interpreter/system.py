"""System calls: the emulated machine's kernel serves them, on the interpreter's memory."""

from __future__ import annotations

import ctypes
from collections import defaultdict

from weicc.compiler.arithmetic import wrap
from weicc.compiler.interpreter.memory import LARGEST_OBJECT
from weicc.compiler.scalars import I64
from weicc.interpreter.strings import Strings
from weicc.machine import cpu, memory
from weicc.machine.descriptors import Descriptors
from weicc.machine.heap import MAP_ANONYMOUS, MAP_FIXED, MAP_FIXED_NOREPLACE, MAP_SHARED
from weicc.machine.kernel import REGISTERS, Kernel, memory_calls, signal_calls
from weicc.machine.linux import CallError
from weicc.machine.memory import PRESENT, WRITABLE, page_end
from weicc.machine.signals import INFORMATION, Signals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import BinaryIO

    from weicc.interpreter.linker import Linker

MMAP, MUNMAP, BRK = 9, 11, 12


class Registers(cpu.Cpu):
    """As much of a processor as a system call needs."""

    def __init__(self) -> None:
        self.values: dict[int, int] = defaultdict(int)

    def get(self, register: int) -> int:
        return self.values[register]

    def set(self, register: int, value: int) -> None:
        self.values[register] = value

    def reader(self, registers: Sequence[int]) -> Callable[[], ctypes.Array[ctypes.c_uint64]]:
        return lambda: (ctypes.c_uint64 * len(registers))(*map(self.get, registers))


class View(memory.Memory):
    """The kernel is held to the bounds of objects too."""

    def __init__(self, linker: Linker) -> None:
        self.cpu = Registers()
        self.objects = linker.memory

    def require(self, address: int, size: int, flag: int = PRESENT) -> None:
        if size:
            self.objects.locate(address, size, "write" if flag == WRITABLE else "read")

    def read(self, address: int, size: int) -> bytes:
        return self.objects.read(address, size)

    def fill(self, address: int, data: bytes) -> None:
        self.objects.write(address, data)

    def path(self, address: int) -> bytes:
        return Strings(self.objects).text(address)


class Handlers(Signals):
    """A signal's handler is simply called."""

    def __init__(self, view: View, linker: Linker) -> None:
        super().__init__(view)
        self.linker = linker

    def enter_handler(self, signal: int, code: int, address: int) -> bool:
        objects, blocked = self.linker.memory, self.blocked
        handler = self.linker.functions[self.actions[signal][0]]
        top, information = objects.get_stack(), objects.alloca(INFORMATION.size, "a siginfo_t")
        objects.write(information, INFORMATION.pack(signal, code, address))
        self.begin_handling(signal)
        handler(signal, information, 0)
        objects.set_stack(top)
        self.blocked = blocked
        return True


class System(Kernel):
    def __init__(
        self,
        linker: Linker,
        streams: Sequence[BinaryIO | None],
        files: bool,
        output_limit: int | None,
    ) -> None:
        view = View(linker)
        super().__init__(view, Descriptors(view, streams, output_limit), 0, files)
        self.objects = linker.memory
        self.mappings: dict[int, int] = {}
        self.break_start = self.objects.create(0, "the memory from sbrk")
        self.signals = Handlers(view, linker)
        for number in memory_calls(self.heap):  # those need page tables
            del self.calls[number]
        self.calls |= signal_calls(self.signals)
        self.calls |= {MMAP: (self.mmap, "uuiiil"), MUNMAP: (self.munmap, "uu")}
        self.calls |= {BRK: (self.brk, "u")}

    def call(self, *arguments: int) -> int:
        """The first is the call's number. A failure is minus the number of the error."""
        for register, value in zip(REGISTERS, (*arguments, *[0] * 6), strict=False):
            self.cpu.set(register, value)
        self.serve()
        result = wrap(self.cpu.get(cpu.RAX), I64)
        self.signals.deliver()
        return result

    def mmap(self, _hint: int, size: int, _protection: int, flags: int, fd: int, at: int) -> int:
        is_file = not flags & MAP_ANONYMOUS
        if not size or flags & (MAP_FIXED | MAP_FIXED_NOREPLACE | MAP_SHARED * is_file):
            raise CallError("EINVAL")
        if size > LARGEST_OBJECT - sum(self.mappings.values()):
            raise MemoryError
        contents = self.descriptors.get(fd).read_at(at, size) if is_file else b""
        address = self.objects.create(page_end(size), "a mapping from mmap")
        self.objects.write(address, contents)
        self.mappings[address] = page_end(size)
        return address

    def munmap(self, address: int, size: int) -> None:
        """Only a whole mapping really goes."""
        if self.mappings.get(address) == page_end(size):
            del self.mappings[address]
            self.objects.destroy(address, "use after munmap")

    def brk(self, wanted: int) -> int:
        data, size = self.objects.locate(self.break_start, 0, "write")[0], wanted - self.break_start
        if 0 <= size <= LARGEST_OBJECT:
            data[size:] = bytes(max(0, size - len(data)))
        return self.break_start + len(data)
