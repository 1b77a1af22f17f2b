"""The system calls that give a program memory: brk, mmap and their relatives.

A mapped file is a copy. Changes to a shared one go back to the file at msync, munmap and exit.
"""

from __future__ import annotations

from .descriptors import Descriptors, OpenFile
from .linux import CallError
from .memory import MAPPINGS_END, MAPPINGS_START, PAGE, READ, WRITE, Memory, page_end

MAP_SHARED, MAP_PRIVATE, MAP_FIXED, MAP_ANONYMOUS, MAP_FIXED_NOREPLACE = 1, 2, 0x10, 0x20, 0x100000
MREMAP_MAYMOVE = 1
MADV_DONTNEED = 4


def page_range(address: int, size: int) -> tuple[int, int]:
    if address % PAGE:
        raise CallError("EINVAL")
    return address, page_end(address + size)


class Heap:
    def __init__(self, memory: Memory, descriptors: Descriptors, program_end: int) -> None:
        self.memory = memory
        self.descriptors = descriptors
        self.lowest_break = self.program_break = program_end
        # Each page of a shared file mapping: its file, its offset, and what the file has there.
        self.shared: dict[int, tuple[OpenFile, int, bytes]] = {}

    def brk(self, wanted: int) -> int:
        old_end, new_end = page_end(self.program_break), page_end(wanted)
        if wanted < self.lowest_break or self.memory.mapped.touches(old_end, new_end):
            return self.program_break
        try:
            if new_end > old_end:
                self.memory.map(old_end, new_end, READ | WRITE)
        except MemoryError:
            return self.program_break
        self.memory.unmap(new_end, old_end)
        self.program_break = wanted
        return wanted

    def find_room(self, size: int) -> int:
        for start, end in self.memory.mapped.gaps(MAPPINGS_START, MAPPINGS_END):
            if end - start >= size:
                return start
        raise MemoryError

    def mmap(self, address: int, size: int, protection: int, flags: int, fd: int, at: int) -> int:
        if not size or at % PAGE or at < 0 or not flags & (MAP_SHARED | MAP_PRIVATE):
            raise CallError("EINVAL")
        file = None if flags & MAP_ANONYMOUS else self.descriptors.get(fd)
        shared = bool(flags & MAP_SHARED)
        if file and (not file.readable or shared and protection & WRITE and not file.writable):
            raise CallError("EACCES")
        if file and not file.stream.seekable():
            raise CallError("ENODEV")
        if not flags & (MAP_FIXED | MAP_FIXED_NOREPLACE):
            address = self.find_room(page_end(size))
        start, end = page_range(address, size)
        if flags & MAP_FIXED_NOREPLACE and self.memory.mapped.touches(start, end):
            raise CallError("EEXIST")
        self.stop_sharing(start, end)
        self.memory.map(start, end, protection)
        if file:
            self.copy_file(file, at, start, end, shared and file.writable)
        return start

    def copy_file(self, file: OpenFile, offset: int, start: int, end: int, shared: bool) -> None:
        data = file.read_at(offset, end - start)
        self.memory.fill(start, data)
        for distance in range(0, len(data), PAGE) if shared else ():
            page = data[distance : distance + PAGE]
            self.shared[start + distance] = file.retain(), offset + distance, page

    def write_back(self, start: int, end: int) -> list[int]:
        pages = [page for page in self.shared if start <= page < end]
        for page in pages:
            file, offset, old = self.shared[page]
            new = self.memory.cpu.read(page, len(old))
            if new != old:
                file.write_at(offset, new)
                self.shared[page] = file, offset, new
        return pages

    def stop_sharing(self, start: int, end: int) -> None:
        for page in self.write_back(start, end):
            self.shared.pop(page)[0].release()

    def msync(self, address: int, size: int) -> None:
        self.write_back(*self.mapped_range(address, size))

    def munmap(self, address: int, size: int) -> None:
        if not size:
            raise CallError("EINVAL")
        self.stop_sharing(*page_range(address, size))
        self.memory.unmap(*page_range(address, size))

    def mapped_range(self, address: int, size: int) -> tuple[int, int]:
        start, end = page_range(address, size)
        if not self.memory.mapped.covers(start, end):
            raise MemoryError
        return start, end

    def mprotect(self, address: int, size: int, protection: int) -> None:
        self.memory.protect(*self.mapped_range(address, size), protection)

    def madvise(self, address: int, size: int, advice: int) -> None:
        start, end = self.mapped_range(address, size)
        if advice == MADV_DONTNEED and start >= MAPPINGS_START:
            for page in self.memory.dirty_pages(start, end):
                if page not in self.shared:
                    self.memory.fill(page, bytes(PAGE))

    def mremap(self, address: int, old_size: int, new_size: int, flags: int) -> int:
        start, old_end = page_range(address, old_size)
        new_end = page_end(start + new_size)
        if not old_size or not new_size or flags & ~MREMAP_MAYMOVE:
            raise CallError("EINVAL")
        if not self.memory.mapped.covers(start, old_end):
            raise CallError("EFAULT")
        if new_end <= old_end:
            self.stop_sharing(new_end, old_end)
            self.memory.unmap(new_end, old_end)
            return start
        protection = self.memory.protection(start)
        if start in self.shared:
            raise MemoryError
        if not self.memory.mapped.touches(old_end, new_end):
            self.memory.map(old_end, new_end, protection)
            return start
        if not flags & MREMAP_MAYMOVE:
            raise MemoryError
        moved = self.find_room(new_end - start)
        self.memory.map(moved, moved + new_end - start, protection)
        for page in self.memory.dirty_pages(start, old_end):
            self.memory.fill(moved + page - start, self.memory.cpu.read(page, PAGE))
        self.munmap(start, old_size)
        return moved
