"""The C library's functions on bytes, built in.

Its own are written in assembly, and read past the end of a string where that can do no harm.
These touch only the bytes that C says they do, so any complaint is the program's fault.
"""

from __future__ import annotations

from weicc.compiler.scalars import U64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from weicc.compiler.interpreter.memory import Memory


class Strings:
    NAMES = "memcpy memmove memset memchr memcmp strlen strchr strcmp".split()

    def __init__(self, memory: Memory) -> None:
        self.memory = memory

    def length(self, address: int, byte: int = 0, limit: int = U64.highest) -> int:
        """How many bytes come before the first `byte`, up to `limit`."""
        data, start = self.memory.locate(address, 1, "read")
        found = data.find(byte, start, start + limit)
        if found < 0 and start + limit > len(data):
            self.memory.locate(address - start + len(data), 1, "read")
        return limit if found < 0 else found - start

    def text(self, address: int) -> bytes:
        return self.memory.read(address, self.length(address))

    def memcpy(self, target: int, source: int, size: int) -> int:
        self.memory.copy_memory(target, source, size & U64.mask)
        return target

    def memmove(self, target: int, source: int, size: int) -> int:
        self.memory.copy_memory(target, source, size & U64.mask)
        return target

    def memset(self, target: int, byte: int, size: int) -> int:
        if size:
            self.memory.locate(target, size & U64.mask, "write")  # before making that many bytes
        self.memory.write(target, bytes([byte & 0xFF]) * size)
        return target

    def memchr(self, address: int, byte: int, size: int) -> int:
        size &= U64.mask
        distance = size and self.length(address, byte & 0xFF, size)
        return address + distance if distance < size else 0

    def memcmp(self, left: int, right: int, size: int) -> int:
        size &= U64.mask
        return difference(self.memory.read(left, size), self.memory.read(right, size))

    def strlen(self, address: int) -> int:
        return self.length(address)

    def strchr(self, address: int, character: int) -> int:
        distance = (self.text(address) + b"\0").find(character & 0xFF)
        return address + distance if distance >= 0 else 0

    def strcmp(self, left: int, right: int) -> int:
        return difference(self.text(left) + b"\0", self.text(right) + b"\0")


def difference(left: bytes, right: bytes) -> int:
    return 0 if left == right else next(a - b for a, b in zip(left, right, strict=False) if a != b)
