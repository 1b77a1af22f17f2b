"""What stands in for the C library's assembly: start-up, errno, setjmp and square roots."""

from __future__ import annotations

import os
import struct
from math import isqrt

from weicc.compiler import floats
from weicc.compiler.interpreter.numbers import single, square_root
from weicc.compiler.scalars import F80
from weicc.interpreter.heap import Heap
from weicc.interpreter.linker import Definition
from weicc.interpreter.strings import Strings
from weicc.machine.linux import SIGILL, Ending
from weicc.machine.signals import UNBLOCKABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from weicc.compiler.floats import Constant
    from weicc.interpreter.linker import Function, Linker
    from weicc.interpreter.system import System

OPEN, IOCTL, FCNTL = 2, 16, 72
ELF_HEADER_SIZE = 64
X87_CONTROL, MXCSR = 0x37F, 0x1F80  # round to nearest, and trap on nothing
JUMP_BUFFER = struct.Struct("<qq?7xQ")  # a frame, a region in it, and perhaps the blocked signals


class Stop(Ending):
    """The program has reached something that cannot be carried out."""

    def __init__(self, message: str) -> None:
        super().__init__("fault", 128 + SIGILL)
        self.message = message


class LongJump(Exception):
    """Unwinds Python's stack as far as the function that called setjmp."""

    def land(self, frame: int) -> int:
        if frame != self.args[0]:
            raise self
        region: int = self.args[1]
        return region


class Runtime:
    def __init__(self, linker: Linker, system: System) -> None:
        self.linker = linker
        self.memory = linker.memory
        self.system = system
        self.errno = self.memory.create(4, "errno")
        self.jumped = 0  # what the next setjmp returns
        linker.namespace |= {"LongJump": LongJump, "trap": trap, "label_at": label_at}
        for family in (Strings(self.memory), Heap(self.memory, self.set_errno)):
            linker.built_in |= {name: getattr(family, name) for name in family.NAMES}
        linker.built_in |= self.functions()
        environ = Definition(self.memory.create(8, "the variable 'environ'"))
        # Zeros say that there are no segments, and so no thread-local block to set up.
        header = Definition(self.memory.create(ELF_HEADER_SIZE, "the ELF header"))
        linker.definitions |= {"environ": environ, "__environ": environ, "__ehdr_start": header}

    def functions(self) -> dict[str, Function]:
        call = self.system_call
        return {
            **dict.fromkeys(["__system_call", "syscall"], call),
            "__errno_location": lambda: self.errno,
            "__return_from_handler": trap,
            # The library's own take an argument that may not be there.
            "open": lambda path, flags, mode=0: call(OPEN, path, flags, mode),
            "fcntl": lambda file, command, value=0: call(FCNTL, file, command, value),
            "ioctl": lambda file, request, value=0: call(IOCTL, file, request, value),
            **dict.fromkeys(["setjmp", "_setjmp"], self.setjmp),
            "__sigsetjmp": self.sigsetjmp,
            **dict.fromkeys(["longjmp", "_longjmp", "siglongjmp"], self.longjmp),
            "sqrt": lambda value: self.root(value, square_root),
            "sqrtf": lambda value: single(float(self.root(value, square_root))),
            "sqrtl": lambda value: self.root(value, long_square_root),
            "nearbyintl": lambda value: self.linker.function("rintl")(value),
            "__get_mxcsr": lambda: MXCSR,
            "__set_mxcsr": lambda _: None,
            "__get_x87_control": lambda: X87_CONTROL,
            "__set_x87_control": set_rounding,
            "__take_x87_flags": take_flags,
        }

    def start(self, arguments: Sequence[str], environment: Mapping[str, str]) -> None:
        """The library's own C code does the rest, as it does after a real kernel."""
        variables = [f"{name}={value}" for name, value in environment.items()]
        words = [len(arguments), *map(self.string, arguments), 0, *map(self.string, variables), 0]
        image = struct.pack(f"<{len(words)}q16x", *words)
        stack = self.memory.create(len(image), "the program's arguments")
        self.memory.write(stack, image)
        self.linker.function("__run_program")(stack, self.linker.address("main"))

    def string(self, text: str) -> int:
        data = os.fsencode(text)
        address = self.memory.create(len(data) + 1, "an argument or a variable of the environment")
        self.memory.write(address, data)
        return address

    def set_errno(self, number: int) -> None:
        self.memory.write(self.errno, number.to_bytes(4, "little"))

    def system_call(self, *arguments: int) -> int:
        result = self.system.call(*arguments)
        if result < 0:
            self.set_errno(-result)
        return max(result, -1)

    def setjmp(self, buffer: int, frame: int, region: int) -> int:
        return self.sigsetjmp(buffer, 0, frame, region)

    def sigsetjmp(self, buffer: int, saves_mask: int, frame: int, region: int) -> int:
        value, self.jumped = self.jumped, 0
        if not value:
            blocked = self.system.signals.blocked
            self.memory.write(buffer, JUMP_BUFFER.pack(frame, region, saves_mask, blocked))
        return value

    def longjmp(self, buffer: int, value: int) -> None:
        image = self.memory.read(buffer, JUMP_BUFFER.size)
        frame, region, has_mask, blocked = JUMP_BUFFER.unpack(image)
        if frame >> 32 not in self.memory.objects:
            raise ReferenceError("bad longjmp: no function that is still running has set this jump")
        if has_mask:
            self.system.signals.blocked = blocked & ~UNBLOCKABLE
        self.jumped = value or 1
        raise LongJump(frame, region)

    def root(self, value: float, function: Callable[[float], Constant]) -> Constant:
        return self.linker.function("__negative_root")() if value < 0 else function(value)


def long_square_root(value: Constant) -> Constant:
    if floats.is_special(value):
        return value
    # Ample bits, and a last one that says whether any were dropped, so that it rounds right.
    top, bottom = floats.exact(value).as_integer_ratio()
    square = top * bottom << 256
    root = isqrt(square)
    return floats.nearest(floats.exact(2 * root + (root * root < square)) / (bottom << 129), F80)


def trap() -> None:
    raise Stop("illegal instruction: the program reached a trap, or code marked as unreachable")


def label_at(regions: tuple[int, ...], address: int) -> int:
    if not (0 <= address < len(regions) and regions[address]):
        raise ReferenceError(f"wild pointer: goto {address % 2**64:#x}, which is no label here")
    return regions[address]


def set_rounding(control: int) -> None:
    if control != X87_CONTROL:
        raise Stop("not supported: --backend ir rounds only to nearest")


def take_flags() -> None:
    raise Stop("not supported: --backend ir keeps no floating-point exception flags")
