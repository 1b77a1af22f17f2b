"""The linker's second stage: joining sections, and giving each an address.

    0x400000            headers and constants       read
    the next page       code                        read, execute
    the next 2 MiB      TLS, data, then .bss        read, write

Code shares no 2 MiB page with writable data, because an emulator is slow to store into a page that
may hold code. The gaps are in addresses only: a loader asks just that an address and its offset in
the file agree within a page.
"""

from __future__ import annotations

from . import objects
from .elf_writer import FILE_HEADER, PROGRAM_HEADER
from .errors import ToolchainError
from .objects import ALLOC, EXECUTE, NOBITS, THREAD_LOCAL, WRITE, Section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .symbol_table import Input

BASE, PAGE, HUGE_PAGE = 0x400000, 0x1000, 0x200000
LOAD, TLS, STACK = 1, 7, 0x6474E551  # kinds of segment
READABLE, WRITABLE, RUNNABLE = 4, 2, 1
MAX_SEGMENTS = 5

CONSTANTS, CODE, TLS_DATA, TLS_ZEROS, DATA, ZEROS, DEBUG = range(7)  # in the program's order
ARRAYS = (".preinit_array", ".init_array", ".fini_array")
FAMILIES = (".text", ".rodata", ".data", ".bss", ".tdata", ".tbss", ".gcc_except_table", *ARRAYS)


def round_up(value: int, boundary: int) -> int:
    return value + -value % boundary


def _rank(section: Section) -> int:
    is_zeros = section.kind == NOBITS
    if not section.flags & ALLOC:
        return DEBUG
    if section.flags & THREAD_LOCAL:
        return TLS_ZEROS if is_zeros else TLS_DATA
    if section.flags & WRITE or is_zeros:
        return ZEROS if is_zeros else DATA
    return CODE if section.flags & EXECUTE else CONSTANTS


def _family(name: str) -> str:
    """`.text.startup` goes into `.text`."""
    family = "." + name[1:].partition(".")[0]
    return family if family in FAMILIES and name[0] == "." else name


def _priority(section: Section) -> int:
    """`.init_array.101` runs before `.init_array.200`, and a plain `.init_array` last."""
    number = section.name.rpartition(".")[2]
    return int(number) if number.isdecimal() and len(number) < 9 else 2**32


def _is_kept(section: Section) -> bool:
    if section.flags & objects.EXCLUDE or section.kind == objects.NOTE:
        return False
    # Code or data in a section without flags is a slip, which `relocate` reports if it is used.
    return bool(section.flags & ALLOC or (section.name.startswith(".debug") and section.data))


class Output:
    """A section of the executable, and the input sections that go into it."""

    def __init__(self, name: str, rank: int, model: Section) -> None:
        flags = model.flags & (ALLOC | WRITE | EXECUTE | THREAD_LOCAL)
        self.section = Section(name, model.kind, flags)
        self.rank = rank
        self.parts: list[tuple[Input, int, Section]] = []
        self.address = 0
        self.offset = 0  # in the file

    def place(self, address: int, number: int) -> None:
        self.address = address
        for owner, index, section in self.parts:
            address = round_up(address, section.alignment)
            owner.addresses[index], owner.outputs[index] = address, number
            address += section.size
        self.section.size = address - self.address


class Image:
    def __init__(self, inputs: list[Input]) -> None:
        self.outputs = _join_sections(inputs)
        self.segments: list[bytes] = []
        self.address = BASE  # where the next section goes
        self.offset = 0
        self.tls_start = self.thread_pointer = 0
        self.place_segment((CONSTANTS,), READABLE)
        self.place_segment((CODE,), READABLE | RUNNABLE, after=PAGE)
        self.end_of_code = self.address
        self.place_segment((TLS_DATA, TLS_ZEROS, DATA, ZEROS), READABLE | WRITABLE, after=HUGE_PAGE)
        if self.address >= objects.MAX_ADDRESS or self.offset > 2 * objects.MAX_CONTENTS:
            raise ToolchainError(
                "error: the program is too large: the limit is 2 GiB, .bss included"
            )
        for number, output in enumerate(self.outputs):
            if output.rank == DEBUG:
                output.place(0, number)
        self.describe_tls()
        self.segments.append(PROGRAM_HEADER.pack(STACK, READABLE | WRITABLE, 0, 0, 0, 0, 0, 16))

    def place_segment(self, ranks: tuple[int, ...], permissions: int, after: int = 0) -> None:
        """Place the sections of some ranks, beyond the next multiple of `after`."""
        members = [(n, output) for n, output in enumerate(self.outputs) if output.rank in ranks]
        if after:
            self.address = round_up(self.address, after) + self.offset % PAGE
        start, start_offset = self.address, self.offset
        if not after:
            self.offset = FILE_HEADER.size + MAX_SEGMENTS * PROGRAM_HEADER.size
            self.address += self.offset
        for number, output in members:
            output.place(round_up(self.address, output.section.alignment), number)
            output.offset = start_offset + output.address - start
            self.address = output.address + output.section.size
            if output.section.kind != NOBITS:
                self.offset = output.offset + output.section.size
        if self.address > start and self.address < objects.MAX_ADDRESS:
            sizes = (self.offset - start_offset, self.address - start)
            header = PROGRAM_HEADER.pack(
                LOAD, permissions, start_offset, start, start, *sizes, PAGE
            )
            self.segments.append(header)

    def describe_tls(self) -> None:
        """Each thread gets a copy of this block, which ends where the register fs points."""
        block = [output for output in self.outputs if output.rank in (TLS_DATA, TLS_ZEROS)]
        if not block:
            return
        start, alignment = block[0].address, block[0].section.alignment
        ends = {output.rank: output.address + output.section.size - start for output in block}
        sizes = (ends.get(TLS_DATA, 0), max(ends.values()))
        self.tls_start, self.thread_pointer = start, start + round_up(sizes[1], alignment)
        header = PROGRAM_HEADER.pack(
            TLS, READABLE, block[0].offset, start, start, *sizes, alignment
        )
        self.segments.append(header)

    def provided_symbols(self) -> dict[str, int]:
        """The addresses that a program may ask the linker for."""
        zeros = next((o.address for o in self.outputs if o.rank == ZEROS), self.address)
        symbols = dict.fromkeys(("__ehdr_start", "__executable_start", "__dso_handle"), BASE)
        symbols |= dict.fromkeys(("etext", "_etext", "__etext"), self.end_of_code)
        symbols |= dict.fromkeys(("edata", "_edata", "__bss_start"), zeros)
        symbols |= dict.fromkeys(("end", "_end"), self.address)
        for name in ARRAYS:
            symbols[f"__{name[1:]}_start"] = symbols[f"__{name[1:]}_end"] = BASE
        for output in self.outputs:
            name, start, end = (
                output.section.name,
                output.address,
                output.address + output.section.size,
            )
            if name in ARRAYS:
                symbols[f"__{name[1:]}_start"], symbols[f"__{name[1:]}_end"] = start, end
            elif name == ".got":
                symbols["_GLOBAL_OFFSET_TABLE_"] = start
            elif name.isidentifier():
                symbols[f"__start_{name}"], symbols[f"__stop_{name}"] = start, end
        return symbols


def _join_sections(inputs: list[Input]) -> list[Output]:
    outputs: dict[tuple[int, str], Output] = {}
    for owner in inputs:
        for index, section in enumerate(owner.file.sections):
            if index not in owner.dropped and _is_kept(section):
                rank, name = key = _rank(section), _family(section.name)
                if key not in outputs:
                    outputs[key] = Output(name, rank, section)
                output = outputs[key]
                output.parts.append((owner, index, section))
                output.section.alignment = max(output.section.alignment, section.alignment)
    ordered = sorted(outputs.values(), key=lambda output: output.rank)
    if len(ordered) > objects.MAX_SECTIONS:
        raise ToolchainError(f"error: a program can have at most {objects.MAX_SECTIONS} sections")
    for output in ordered:
        if output.section.name in ARRAYS:
            output.parts.sort(key=lambda part: _priority(part[2]))
    if tls := [output.section for output in ordered if output.rank in (TLS_DATA, TLS_ZEROS)]:
        tls[0].alignment = max(section.alignment for section in tls)
    return ordered
