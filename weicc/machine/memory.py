"""The program's address space, kept in real x86-64 page tables.

Unicorn checks every store to an executable page for self-modifying code, and it goes by the
program's own page tables to tell which pages those are. So having page tables makes programs
several times faster. They also do a kernel's usual jobs: they hold each page's protection, and
their dirty bits say which pages need zeroing when they are given back.

A page's physical address is its virtual address. Physical memory is added in large pieces, which
cost the host nothing until they are touched, and is never taken away. Unmapped pages hold zeros.
"""

from __future__ import annotations

import mmap
import struct

from . import cpu
from .linux import CallError
from .ranges import Ranges

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PAGE = 4096
READ, WRITE, EXECUTE = 1, 2, 4  # the same to Linux and to Unicorn

LOWEST_ADDRESS = 0x1_0000
MAPPINGS_START, MAPPINGS_END = 0x10_0000_0000, 0x70_0000_0000
STACK_TOP = 0x7F_FFFF_F000
STACK_BOTTOM = STACK_TOP - (8 << 20)
TABLES, TABLES_SIZE = 0x80_0000_0000, 32 << 20  # physical, and out of the program's reach
NOWHERE = TABLES + TABLES_SIZE  # a physical address with no memory behind it
PHYSICAL_PIECE = 32 << 20
MEMORY_LIMIT = 8 << 30

PRESENT, WRITABLE, ACCESSED, DIRTY, NO_EXECUTE = 1, 2, 0x20, 0x40, 1 << 63
ENTRIES = 512  # in a table
TABLE_SPAN = ENTRIES * PAGE
ZERO_PAGE = bytes(PAGE)


def page_start(address: int) -> int:
    return address & -PAGE


def page_end(address: int) -> int:
    return page_start(address + PAGE - 1)


class Memory:
    def __init__(self, processor: cpu.Cpu, limit: int, paging: bool) -> None:
        self.cpu = processor
        self.limit = limit
        self.paging = paging
        self.size = 0
        self.mapped = Ranges()
        self.physical = Ranges()
        self.code_changed = False  # Unicorn's translations may be stale
        self.tables = mmap.mmap(-1, TABLES_SIZE, access=mmap.ACCESS_COPY)
        self.entries = memoryview(self.tables).cast("Q")
        self.entries_used = ENTRIES  # the root table comes first
        self.leaves: dict[int, int] = {}  # address // TABLE_SPAN -> index of its table
        if paging:
            self.enable_paging()

    def enable_paging(self) -> None:
        self.cpu.share_memory(TABLES, self.tables, READ | WRITE)
        self.cpu.set(cpu.CR3, TABLES)
        self.cpu.set(cpu.CR4, self.cpu.get(cpu.CR4) | 0x20)  # 64-bit entries
        self.cpu.set(cpu.MSR, 0xC000_0080 | 0xD01 << 64)  # EFER: no-execute, long mode, syscall
        self.cpu.set(cpu.CR0, self.cpu.get(cpu.CR0) | 1 << 31 | 1 << 16)  # paging, write-protect

    def close(self) -> None:
        self.entries.release()
        self.tables.close()

    # Page tables

    def leaf_table(self, address: int) -> int:
        """The index of the last-level table for an address, made if need be."""
        if address // TABLE_SPAN not in self.leaves:
            table = 0
            for shift in 39, 30, 21:
                index = table + (address >> shift) % ENTRIES
                if not self.entries[index]:
                    self.entries[index] = self.new_table() | PRESENT | WRITABLE | ACCESSED
                table = (page_start(self.entries[index]) - TABLES) // 8
            self.leaves[address // TABLE_SPAN] = table
        return self.leaves[address // TABLE_SPAN]

    def new_table(self) -> int:
        if self.entries_used == len(self.entries):
            raise MemoryError
        self.entries_used += ENTRIES
        return TABLES + 8 * (self.entries_used - ENTRIES)

    def runs(self, start: int, end: int) -> Iterator[tuple[int, range]]:
        """Split pages by table: the index of each run's first entry, and its pages' addresses."""
        while start < end:
            stop = min(end, start - start % TABLE_SPAN + TABLE_SPAN)
            yield self.leaf_table(start) + start // PAGE % ENTRIES, range(start, stop, PAGE)
            start = stop

    def entry(self, address: int) -> int:
        table = self.leaves.get(address // TABLE_SPAN)
        return 0 if table is None else self.entries[table + address // PAGE % ENTRIES]

    def flags(self, protection: int) -> int:
        flags = ACCESSED if self.paging else DIRTY  # without paging, nobody notes the stores
        flags |= PRESENT if protection else 0
        flags |= WRITABLE if protection & WRITE else 0
        self.code_changed |= bool(protection & EXECUTE)
        return flags | (0 if protection & EXECUTE else NO_EXECUTE)

    def protection(self, address: int) -> int:
        entry = self.entry(address)
        if not entry & PRESENT:
            return 0
        return READ | (WRITE if entry & WRITABLE else 0) | (0 if entry & NO_EXECUTE else EXECUTE)

    def dirty_pages(self, start: int, end: int) -> Iterator[int]:
        for index, pages in self.runs(start, end):
            entries = self.entries[index : index + len(pages)].tolist()
            yield from [page for page, entry in zip(pages, entries, strict=True) if entry & DIRTY]

    # Mapping. Addresses are multiples of PAGE.

    def map(self, start: int, end: int, protection: int) -> None:
        """Put fresh zeroed pages in place of whatever was there. May raise MemoryError."""
        if start < LOWEST_ADDRESS or end > STACK_TOP:
            raise MemoryError
        if self.size + sum(high - low for low, high in self.mapped.gaps(start, end)) > self.limit:
            raise MemoryError
        runs = list(self.runs(start, end))
        self.add_physical_memory(start, end, protection)
        self.unmap(start, end)
        flags = self.flags(protection)
        for index, pages in runs:
            entries = range(pages.start | flags, pages.stop | flags, PAGE)
            struct.pack_into(f"<{len(pages)}Q", self.tables, 8 * index, *entries)
        self.mapped.add(start, end)
        self.size += end - start

    def add_physical_memory(self, start: int, end: int, protection: int) -> None:
        if self.paging:
            protection = READ | WRITE | EXECUTE
        if self.paging or start >= MAPPINGS_START:
            start, end = start & -PHYSICAL_PIECE, end + -end % PHYSICAL_PIECE
        for low, high in self.physical.gaps(start, end):
            self.cpu.add_memory(
                low, high - low, protection if protection & EXECUTE else READ | WRITE
            )
            self.physical.add(low, high)

    def unmap(self, start: int, end: int) -> None:
        for low, high in self.mapped.parts(start, end):
            for page in self.dirty_pages(low, high):
                self.cpu.write(page, ZERO_PAGE)
            for index, pages in self.runs(low, high):
                self.tables[8 * index : 8 * (index + len(pages))] = bytes(8 * len(pages))
            self.size -= high - low
            self.cpu.control(cpu.CTL_TLB_FLUSH)
        self.mapped.remove(start, end)

    def protect(self, start: int, end: int, protection: int) -> None:
        flags = self.flags(protection)
        for first, pages in self.runs(start, end):
            for index, page in enumerate(pages, first):
                self.entries[index] = self.entries[index] & DIRTY | page | flags
        self.cpu.control(cpu.CTL_TLB_FLUSH)

    def set_tripwire(self) -> None:
        """Make the processor's next look at the page tables fault. Safe from any thread.

        Unicorn caches only 256 pages' translations, and enlarges a full cache only when it is
        flushed. A page fault is the one exact way to stop a busy program for that.
        """
        self.tables[0] &= ~PRESENT

    def clear_tripwire(self) -> bool:
        """Was it set?"""
        if self.tables[0] & PRESENT:
            return False
        self.tables[0] |= PRESENT
        self.cpu.control(cpu.CTL_TLB_FLUSH)
        return True

    def point_nowhere(self, address: int) -> None:
        """Let an access past the page tables, so that Unicorn itself says what kind it was."""
        self.clear_tripwire()
        index = self.leaf_table(address) + address // PAGE % ENTRIES
        self.entries[index] = NOWHERE | PRESENT | WRITABLE | ACCESSED | DIRTY
        self.cpu.control(cpu.CTL_TLB_FLUSH)

    # The kernel's access to the program's memory. A bad pointer is EFAULT.

    def require(self, address: int, size: int, flag: int = PRESENT) -> None:
        for page in range(address & -PAGE, address + size, PAGE) if size else ():
            if not self.entry(page) & flag:
                raise CallError("EFAULT")

    def read(self, address: int, size: int) -> bytes:
        self.require(address, size)
        return self.cpu.read(address, size)

    def write(self, address: int, data: bytes) -> None:
        self.require(address, len(data), WRITABLE)
        self.fill(address, data)

    def fill(self, address: int, data: bytes) -> None:
        """Write to mapped pages, whatever their protection."""
        if data:
            for page in range(address // PAGE, (address + len(data) - 1) // PAGE + 1):
                self.entries[self.leaves[page // ENTRIES] + page % ENTRIES] |= DIRTY
            self.cpu.write(address, data)

    def unpack(self, layout: str, address: int) -> tuple[int, ...]:
        return struct.unpack(layout, self.read(address, struct.calcsize(layout)))

    def pack(self, layout: str, address: int, *values: int) -> None:
        self.write(address, struct.pack(layout, *values))

    def word(self, address: int) -> int:
        """The eight bytes at an address, or 0 if they cannot be read."""
        try:
            return int.from_bytes(self.read(address, 8), "little")
        except CallError:
            return 0

    def path(self, address: int) -> bytes:
        text = b""
        while b"\0" not in text and len(text) < PAGE:
            position = address + len(text)
            text += self.read(position, PAGE - position % PAGE)
        if b"\0" not in text[:PAGE]:
            raise CallError("ENAMETOOLONG")
        return text[: text.index(0)]
