"""The memory of a translated program, in which every object stands alone.

The upper half of an address is the number of an object, and the lower half is an offset in it.
Each object is a bytearray of just its own size, and a dead one's number is not given out again.
So Python refuses a bad access by itself, and all that is left to do here is to say why. Whatever
the program does wrong with memory is a ReferenceError.
"""

from __future__ import annotations

import struct
from collections import deque
from collections.abc import Callable
from itertools import count

from .. import floats
from ..arithmetic import wrap
from ..scalars import ADDRESS, F80

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NUMBERS = range(0x1000, 1 << 31)
LARGEST_OBJECT = (1 << 31) - 1
STACK_SIZE = 8 << 20
REMEMBERED_DEAD = 100_000
LAYOUTS = {
    "i8": "<b", "u8": "<B", "i16": "<h", "u16": "<H",
    "i32": "<i", "i64": "<q", "f32": "<f", "f64": "<d",
}  # fmt: skip
KINDS = {int: "an integer or a pointer", bytes: "a struct", type(None): "missing"}
EXPORTED = "read write copy_memory zero_memory alloca get_stack set_stack".split()
EXPORTED += "load_f80 store_f80 receive keep_arguments next_argument".split()


class Memory:
    def __init__(self) -> None:
        self.objects: dict[int, Any] = {}  # By number. One that is constant is `bytes`.
        self.names: dict[int, object] = {}  # What a message calls each.
        self.dead: deque[tuple[int, object, str]] = deque(maxlen=REMEMBERED_DEAD)
        # After two billion objects, there is nothing for it but to go round again.
        self.unused = (each for _ in count() for each in NUMBERS if each not in self.objects)
        self.stack = [(0, 0)]  # An address, and the size of everything up to that object.
        self.arguments: dict[int, tuple[object, ...]] = {}

    def operations(self) -> dict[str, object]:
        """What translated code calls, by name."""
        found = {name: getattr(self, name) for name in EXPORTED}
        for type, layout in LAYOUTS.items():
            found[f"load_{type}"], found[f"store_{type}"] = self.accessors(struct.Struct(layout))
        return found

    def create(self, size: int, name: object) -> int:
        number = next(self.unused)
        self.objects[number], self.names[number] = bytearray(size), name
        return number << 32

    def protect(self, address: int) -> None:
        self.objects[address >> 32] = bytes(self.objects[address >> 32])

    def destroy(self, address: int, mistake: str) -> None:
        """`mistake` is what to call any use of it from now on."""
        number = address >> 32
        del self.objects[number]
        self.dead.append((number, self.names.pop(number), mistake))

    def accessors(self, layout: struct.Struct) -> tuple[Callable[..., object], ...]:
        objects, unpack, pack = self.objects, layout.unpack_from, layout.pack_into

        def load(address: int) -> object:
            try:
                return unpack(objects[address >> 32], address & 0xFFFFFFFF)[0]
            except (KeyError, struct.error):
                return unpack(*self.locate(address, layout.size, "read"))[0]

        def store(address: int, value: object) -> None:
            try:
                pack(objects[address >> 32], address & 0xFFFFFFFF, value)
            except (KeyError, struct.error, TypeError):
                pack(*self.locate(address, layout.size, "write"), value)

        return load, store

    def locate(self, address: int, size: int, verb: str) -> tuple[bytearray, int]:
        """The object that has these bytes, and their offset in it."""
        # To the nearest object, so that a[-1] is blamed on `a` and not on the one before.
        number = wrap(address, ADDRESS) + (1 << 31) >> 32
        offset, data = wrap(address, ADDRESS) - (number << 32), self.objects.get(number)
        is_inside = data is not None and 0 <= offset <= len(data) - size
        if is_inside and (verb == "read" or type(data) is bytearray):
            return self.objects[number], offset
        access = f"{verb} of {in_bytes(size)}"
        if is_inside:
            raise ReferenceError(f"read-only memory: {access} in {self.names[number]}")
        if data is not None:
            where = f"at offset {offset} in {self.names[number]}, which has {in_bytes(len(data))}"
            raise ReferenceError(f"out of bounds: {access} {where}")
        if grave := self.grave(number << 32):
            raise ReferenceError(f"{grave[1]}: {access} in {grave[0]}")
        problem = "wild or dangling pointer" if number else "null pointer"
        raise ReferenceError(f"{problem}: {access} at address {address & ADDRESS.mask:#x}")

    def grave(self, address: int) -> tuple[object, str] | None:
        """If an object here died lately: its name, and the mistake of using it."""
        return next(((name, mistake) for n, name, mistake in self.dead if n << 32 == address), None)

    def read(self, address: int, size: int) -> bytes:
        if not size:
            return b""
        data, offset = self.locate(address, size, "read")
        return bytes(data[offset : offset + size])

    def write(self, address: int, value: bytes) -> None:
        if value:
            data, offset = self.locate(address, len(value), "write")
            data[offset : offset + len(value)] = value

    def copy_memory(self, target: int, source: int, size: int) -> None:
        self.write(target, self.read(source, size))

    def zero_memory(self, target: int, size: int) -> None:
        self.write(target, bytes(size))

    def load_f80(self, address: int) -> floats.Constant:
        return floats.decode(self.read(address, 10))

    def store_f80(self, address: int, value: floats.Constant) -> None:
        self.write(address, floats.encode(value, F80)[:10])

    def alloca(self, size: int, name: str = "a variable-length array or alloca block") -> int:
        total = self.stack[-1][1] + size
        if size < 0 or total > STACK_SIZE:
            raise RecursionError
        address = self.create(size, name)
        self.stack.append((address, total))
        return address

    def get_stack(self) -> int:
        return len(self.stack)

    def set_stack(self, height: int, mistake: str = "use after the end of its block") -> None:
        while len(self.stack) > height:
            address, _ = self.stack.pop()
            self.destroy(address, mistake)
            self.arguments.pop(address, None)

    def receive(self, address: int, value: bytes | int) -> int:
        """A struct is passed as its bytes. A transparent union may come as one of its members."""
        size = len(self.objects[address >> 32])
        self.write(address, struct.pack("<q", value)[:size] if isinstance(value, int) else value)
        return address

    def keep_arguments(self, values: tuple[object, ...]) -> int:
        """A va_list holds the address that this gives, and then how many have been taken."""
        address = self.alloca(1, "the arguments of a call")
        self.arguments[address] = values
        return address

    def next_argument(self, state: int, wanted: str) -> object:
        address, taken = struct.unpack("<qq", self.read(state, 16))
        self.locate(address, 1, "read")
        values = self.arguments.get(address, ())
        value = values[taken] if taken < len(values) else None
        if (kind := KINDS.get(type(value), "a floating-point number")) != wanted:
            problem = f"number {taken + 1} of '...' should be {wanted}, and is {kind}"
            raise ReferenceError(f"bad argument: {problem}")
        self.write(state, struct.pack("<qq", address, taken + 1))
        return value


def in_bytes(size: int) -> str:
    return "1 byte" if size == 1 else f"{size} bytes"
