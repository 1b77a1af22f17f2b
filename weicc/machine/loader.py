"""Check a static ELF executable, copy it into memory, and build the stack that it starts with."""

from __future__ import annotations

import os
import struct

from .memory import (
    EXECUTE,
    LOWEST_ADDRESS,
    MAPPINGS_START,
    PAGE,
    READ,
    STACK_BOTTOM,
    STACK_TOP,
    WRITE,
    Memory,
    page_end,
    page_start,
)

ET_REL, ET_EXEC, ET_DYN, EM_X86_64 = 1, 2, 3, 62
PT_LOAD, PT_INTERP, PT_GNU_STACK = 1, 3, 0x6474E551
AT_PHDR, AT_PHENT, AT_PHNUM, AT_PAGESZ, AT_ENTRY, AT_CLKTCK, AT_RANDOM = 3, 4, 5, 6, 9, 17, 25
AT_UID, AT_EUID, AT_GID, AT_EGID, AT_SECURE = 11, 12, 13, 14, 23
FILE_HEADER = struct.Struct("<16xHH4xQQ14xHH6x")
PROGRAM_HEADER = struct.Struct("<IIQQ8xQQ8x")
PIE_BASE = 0x40_0000
ARGUMENTS_LIMIT = 2 << 20
DAMAGED = "this ELF file is damaged or cut short"


class LoadError(Exception):
    """The program cannot be started. `str(error)` says why."""


class Segment:
    def __init__(self, address: int, size: int, offset: int, data: bytes, flags: int) -> None:
        self.address = address
        self.end = address + size
        self.offset = offset
        self.data = data
        self.protection = READ | (WRITE if flags & 2 else 0) | (EXECUTE if flags & 1 else 0)


class Executable:
    def __init__(self, data: bytes) -> None:
        kind, entry, self.headers_offset, self.header_count = read_file_header(data)
        self.data = data
        self.base = PIE_BASE if kind == ET_DYN else 0
        self.entry = self.base + entry
        self.stack_protection = READ | WRITE
        self.segments: list[Segment] = []
        for index in range(self.header_count):
            self.read_program_header(self.headers_offset + index * PROGRAM_HEADER.size)
        self.code = [segment for segment in self.segments if segment.protection & EXECUTE]
        if not any(segment.address <= self.entry < segment.end for segment in self.code):
            raise LoadError("this ELF file has no entry point, so it is not a program")
        self.end = page_end(max(segment.end for segment in self.segments))

    def read_program_header(self, position: int) -> None:
        kind, flags, offset, address, stored, size = PROGRAM_HEADER.unpack_from(self.data, position)
        if kind == PT_INTERP:
            raise LoadError("this program is dynamically linked; link it with -static")
        if kind == PT_GNU_STACK and flags & 1:
            self.stack_protection |= EXECUTE
        if kind != PT_LOAD or not size:
            return
        address += self.base
        data = self.data[offset : offset + stored]
        if len(data) != stored or stored > size:
            raise LoadError(DAMAGED)
        if address < LOWEST_ADDRESS or address + size > MAPPINGS_START:
            raise LoadError(f"this program needs memory at {address:#x} that cannot be given")
        self.segments.append(Segment(address, size, offset, data, flags))

    def headers_address(self) -> int:
        for segment in self.segments:
            if 0 <= self.headers_offset - segment.offset < len(segment.data):
                return segment.address + self.headers_offset - segment.offset
        return 0


def read_file_header(data: bytes) -> tuple[int, int, int, int]:
    if not data.startswith(b"\x7fELF"):
        raise LoadError("this is not an ELF file; only static x86-64 Linux programs can be run")
    if len(data) < FILE_HEADER.size:
        raise LoadError(DAMAGED)
    kind, processor, entry, offset, size, count = FILE_HEADER.unpack_from(data)
    if data[4:6] != b"\2\1" or processor != EM_X86_64:
        raise LoadError("this ELF file is for another processor, not for x86-64")
    if kind == ET_REL:
        raise LoadError("this is an object file; it must be linked before it can run")
    if kind not in (ET_EXEC, ET_DYN):
        raise LoadError("this ELF file is not a program")
    if size != PROGRAM_HEADER.size or offset + size * count > len(data):
        raise LoadError(DAMAGED)
    return kind, entry, offset, count


def load(executable: Executable, memory: Memory) -> None:
    # Two segments may share a page, so all are mapped before any is filled.
    for segment in executable.segments:
        memory.map(page_start(segment.address), page_end(segment.end), segment.protection)
    for segment in executable.segments:
        memory.fill(segment.address, segment.data)
    memory.map(STACK_BOTTOM, STACK_TOP, executable.stack_protection)
    memory.code_changed = False


def build_stack(
    executable: Executable, memory: Memory, arguments: list[bytes], environment: list[bytes]
) -> int:
    """Lay out argc, argv, the environment and the auxiliary vector. Returns the stack pointer."""
    strings = arguments + environment
    text = b"\0".join(strings) + b"\0" + os.urandom(16)
    if len(text) + 8 * len(strings) > ARGUMENTS_LIMIT:
        raise LoadError("the program's arguments and environment take more than 2 MB")
    pointers = [STACK_TOP - len(text)]
    for string in strings:
        pointers.append(pointers[-1] + len(string) + 1)
    auxiliary = {
        AT_PHDR: executable.headers_address(),
        AT_PHENT: PROGRAM_HEADER.size,
        AT_PHNUM: executable.header_count,
        AT_PAGESZ: PAGE,
        AT_ENTRY: executable.entry,
        AT_CLKTCK: 100,
        AT_RANDOM: pointers[-1],
        **dict.fromkeys((AT_UID, AT_EUID, AT_GID, AT_EGID, AT_SECURE, 0), 0),
    }
    count = len(arguments)
    words = [count, *pointers[:count], 0, *pointers[count:-1], 0]
    words += [word for pair in auxiliary.items() for word in pair]
    stack_pointer = (pointers[0] - 8 * len(words)) & -16
    memory.write(pointers[0], text)
    memory.pack(f"<{len(words)}Q", stack_pointer, *words)
    return stack_pointer
