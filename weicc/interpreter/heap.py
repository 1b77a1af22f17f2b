"""malloc and free, built in, so that each block is an object of its own."""

from __future__ import annotations

import sys

from weicc.compiler.interpreter.memory import LARGEST_OBJECT
from weicc.compiler.scalars import U64
from weicc.machine.linux import ERROR_NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType

    from weicc.compiler.interpreter.memory import Memory
    from weicc.interpreter.units import Unit

    Site = tuple[Unit, int] | None  # a line of Python, in one of the program's own files


class Block:
    """What messages call a block. Its lines are looked up only if there is a message."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.allocated = caller()
        self.freed: Site = None

    def __str__(self) -> str:
        sites = {"allocated": self.allocated, "freed": self.freed}
        events = [
            "{} at {}:{}".format(event, *place)
            for event, site in sites.items()
            if site and (place := site[0].place(site[1]))
        ]
        return f"the block {' and '.join(events)}" if events else "a block from malloc"


def caller() -> Site:
    frame: FrameType | None = sys._getframe(2)
    while frame:
        unit = frame.f_globals.get("__unit__")
        if unit and unit.text:
            return unit, frame.f_lineno
        frame = frame.f_back
    return None


class Heap:
    NAMES = "malloc calloc realloc aligned_alloc free malloc_usable_size".split()

    def __init__(self, memory: Memory, set_errno: Callable[[int], None]) -> None:
        self.memory = memory
        self.set_errno = set_errno
        self.blocks: dict[int, Block] = {}
        self.room = LARGEST_OBJECT  # for all blocks together, since they take real memory at once

    def fail(self, error: str) -> int:
        self.set_errno(ERROR_NUMBERS[error])
        return 0

    def allocate(self, size: int) -> int:
        if not 0 <= size <= self.room:
            return self.fail("ENOMEM")
        block = Block(size)
        address = self.memory.create(size, block)
        self.blocks[address], self.room = block, self.room - size
        return address

    def release(self, address: int) -> None:
        block = self.block_at(address)
        del self.blocks[address]
        block.freed, self.room = caller(), self.room + block.size
        self.memory.destroy(address, "use after free")

    def block_at(self, address: int) -> Block:
        if address in self.blocks:
            return self.blocks[address]
        grave = self.memory.grave(address)
        if grave and isinstance(grave[0], Block):
            raise ReferenceError(f"double free: this is {grave[0]}")
        name = self.memory.names.get(address >> 32)
        what = f"offset {address & 0xFFFFFFFF} in {name}" if name else f"{address & U64.mask:#x}"
        raise ReferenceError(f"invalid free: {what} is not an address that malloc gave")

    def malloc(self, size: int) -> int:
        return self.allocate(size)

    def calloc(self, count: int, size: int) -> int:
        return self.allocate((count & U64.mask) * (size & U64.mask))

    def aligned_alloc(self, alignment: int, size: int) -> int:
        if alignment & alignment - 1:
            return self.fail("EINVAL")
        return self.allocate(size) if 0 <= alignment <= LARGEST_OBJECT else self.fail("ENOMEM")

    def realloc(self, old: int, size: int) -> int:
        """The block always moves, which shows up any pointer to it that was kept."""
        if not old:
            return self.allocate(size)
        kept = self.memory.read(old, self.block_at(old).size)[:size]
        new = size and self.allocate(size)
        if new or not size:
            self.memory.write(new, kept)
            self.release(old)
        return new

    def free(self, address: int) -> None:
        if address:
            self.release(address)

    def malloc_usable_size(self, address: int) -> int:
        return address and self.block_at(address).size
