"""An object file in the making: what has been read so far, before anything has an address.

A section grows as a list of pieces of bytes, about one to a line. A jump or an alignment may still
change size, so a place is not an offset yet but the index of the piece that follows it.
"""

from __future__ import annotations

import sys
from itertools import accumulate

from . import objects
from .errors import LineError
from .expressions import combine
from .objects import ALLOC, EXECUTE, NOBITS, PROGBITS, THREAD_LOCAL, WRITE, Section, Symbol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .call_frames import Frame
    from .expressions import Expression

    Fixup = tuple[int, int, Expression]  # bytes back from the piece's end, relocation kind, value
    Encoding = tuple[bytes, list[Fixup]]
    Row = tuple[int, int, int, int, bool]  # index, file, line, column, whether a statement begins

JUMP = -1  # in place of a relocation kind: a jump that is short or long as its distance demands
HIDDEN = ".L\0"  # begins the labels that the assembler makes up

# What a section is, by its name, unless the text says otherwise. `.text.x` counts as `.text`.
STANDARD_SECTIONS = {
    "text": (PROGBITS, ALLOC | EXECUTE),
    "init": (PROGBITS, ALLOC | EXECUTE),
    "fini": (PROGBITS, ALLOC | EXECUTE),
    "rodata": (PROGBITS, ALLOC),
    "data": (PROGBITS, ALLOC | WRITE),
    "bss": (NOBITS, ALLOC | WRITE),
    "tdata": (PROGBITS, ALLOC | WRITE | THREAD_LOCAL),
    "tbss": (NOBITS, ALLOC | WRITE | THREAD_LOCAL),
    "init_array": (objects.INIT_ARRAY, ALLOC | WRITE),
    "fini_array": (objects.FINI_ARRAY, ALLOC | WRITE),
    "preinit_array": (objects.PREINIT_ARRAY, ALLOC | WRITE),
}


class Zeros(bytes):
    """A piece of .bss: it has a length but takes no memory."""

    length = 0

    @staticmethod
    def of_length(length: int) -> Zeros:
        zeros = Zeros()
        zeros.length = length
        return zeros

    def __len__(self) -> int:
        return self.length


class Stream:
    """The contents of one section. The lists beside `pieces` begin each entry with an index."""

    def __init__(self, section: Section, number: int) -> None:
        self.section = section
        self.number = number
        self.pieces: list[bytes] = []
        self.fixups: list[tuple[int, Fixup, int]] = []  # index, fixup, line
        self.jumps: list[tuple[int, Expression, int]] = []  # index, target, line
        self.alignments: list[tuple[int, int, int | None, int]] = []  # index, to, fill, most
        self.late_pieces: list[tuple[int, Expression, Callable[[int], bytes], int]] = []
        self.rows: list[Row] = []  # the source lines that .loc names
        self.own_rows: list[Row] = []  # the lines of the assembly text itself
        self.offsets = [0]  # of each piece, and of the end; final only after layout
        self.settled_from = 0  # no piece from this index on can change size

    def measure(self) -> list[int]:
        self.offsets = [0, *accumulate(map(len, self.pieces))]
        return self.offsets

    def distance(self, start: int, end: int) -> int:
        """The bytes between two settled places."""
        for piece in self.pieces[len(self.offsets) - 1 :]:
            self.offsets.append(self.offsets[-1] + len(piece))
        return self.offsets[end] - self.offsets[start]

    def add_unsettled(self, piece: bytes) -> int:
        self.pieces.append(piece)
        self.settled_from = len(self.pieces)
        return self.settled_from - 1


class Draft:
    def __init__(self, name: str) -> None:
        self.name = name
        self.line = 0  # where an error would be reported
        self.is_cacheable = True  # whether the statement being read means the same everywhere
        self.streams: dict[tuple[str, str], Stream] = {}
        self.stream = self.previous_stream = self.stream_named(".text")
        self.stream_stack: list[tuple[Stream, Stream]] = []
        self.filled = 0  # bytes asked for by .zero and its kin
        self.labels: dict[str, tuple[Stream, int]] = {}
        self.label_counts: dict[str, int] = {}  # how often `1:` and its kin have been defined
        self.constants: dict[str, int] = {}
        self.aliases: dict[str, tuple[Expression, int]] = {}  # name: value, line
        self.stand_ins: dict[str, str] = {}  # the aliases that only spell another name
        self.commons: dict[str, tuple[int, int, int]] = {}  # name: size, alignment, line
        self.sizes: dict[str, tuple[Expression, int]] = {}  # name: value, line
        self.symbols: dict[str, Symbol] = {}
        self.declared_local: set[str] = set()
        self.weak_references: dict[str, str] = {}  # alias: the name that it stands for
        self.source_name = ""
        self.files: dict[int, str] = {}
        self.is_stmt = True
        self.frames: list[Frame] = []
        self.open_frames: dict[Stream, Frame] = {}

    def warn(self, message: str) -> None:
        self.is_cacheable = False
        print(f"{self.name}:{self.line}: warning: {message}", file=sys.stderr)

    def stream_named(self, name: str, group: str = "") -> Stream:
        if (name, group) not in self.streams:
            if len(self.streams) >= objects.MAX_SECTIONS:
                raise LineError(f"a file can have at most {objects.MAX_SECTIONS} sections")
            family = name.split(".")[1] if name.startswith(".") else ""
            kind, flags = STANDARD_SECTIONS.get(family, (PROGBITS, 0))
            section = Section(name, kind, flags, group=group)
            self.streams[name, group] = Stream(section, len(self.streams))
        return self.streams[name, group]

    def switch_to(self, stream: Stream) -> None:
        self.previous_stream, self.stream = self.stream, stream

    def emit(self, code: bytes, fixups: list[Fixup] | None = None) -> None:
        stream = self.stream
        if stream.section.kind == NOBITS and (fixups or any(code)):
            raise LineError(f"{stream.section.name} can hold only zeros; use .data or .text")
        for fixup in fixups or ():
            if fixup[1] == JUMP:
                stream.jumps.append((stream.add_unsettled(code), fixup[2], self.line))
                return
            stream.fixups.append((len(stream.pieces), fixup, self.line))
        stream.pieces.append(code)

    def repeat(self, stream: Stream, pattern: bytes, count: int) -> bytes:
        """A piece for `stream` that holds a pattern so many times."""
        size = len(pattern) * count
        if count < 0:
            raise LineError(f"a size cannot be negative, and this is {count}")
        if stream.section.kind == NOBITS and not any(pattern) and size < objects.MAX_ADDRESS:
            return Zeros.of_length(size)
        self.reserve(size)
        return pattern * count

    def reserve(self, size: int) -> None:
        self.filled += size
        if self.filled > objects.MAX_CONTENTS:
            raise LineError("too large: a file can have 512 MiB of data, and 2 GiB of .bss")

    def align(self, boundary: int, fill: int | None = None, most: int = 0) -> None:
        stream = self.stream
        if boundary > stream.section.alignment:
            stream.section.alignment = boundary
        if stream.section.kind != NOBITS:
            self.reserve(boundary)
        stream.alignments.append((stream.add_unsettled(b""), boundary, fill, most or boundary))

    def symbol(self, name: str) -> Symbol:
        if name not in self.symbols:
            self.symbols[name] = Symbol(name)
        return self.symbols[name]

    def check_new(self, name: str) -> None:
        if name in self.labels or name in self.aliases or name in self.commons:
            raise LineError(f"'{name}' is already defined")

    def define_label(self, name: str) -> None:
        self.check_new(name)
        if name in self.constants:
            raise LineError(f"'{name}' is already defined")
        self.labels[name] = (self.stream, len(self.stream.pieces))

    def define_numbered_label(self, number: str) -> None:
        self.define_label(self.numbered_label(number, forward=True))
        self.label_counts[number] = self.label_counts.get(number, 0) + 1

    def numbered_label(self, number: str, forward: bool) -> str:
        """The label that `1f` or `1b` means here."""
        self.is_cacheable = False
        count = self.label_counts.get(number, 0)
        if not forward and not count:
            raise LineError(f"there is no label '{number}:' before this line")
        return f"{HIDDEN}{number}:{count + forward}"

    def here(self) -> str:
        """A label for `.`, the current place."""
        self.is_cacheable = False
        return self.label_at(self.stream, len(self.stream.pieces))

    def label_at(self, stream: Stream, index: int) -> str:
        name = f"{HIDDEN}{len(self.labels)}"
        self.labels[name] = (stream, index)
        return name

    def assign(self, name: str, value: Expression) -> None:
        if name in self.aliases and self.aliases[name][0] == value:
            return
        self.check_new(name)
        value = self.fold(value)
        if isinstance(value, int):
            self.constants[name] = value
        else:
            self.constants.pop(name, None)
            self.aliases[name] = (value, self.line)
            if name.startswith(".L") and isinstance(value, str) and value not in self.labels:
                self.stand_ins[name] = value

    def without_stand_ins(self, value: Expression) -> Expression:
        """After `.set .L.rax, "rax"`, an Intel operand `.L.rax` means the very symbol `rax`."""
        if isinstance(value, tuple):
            return (value[0], self.without_stand_ins(value[1]), self.without_stand_ins(value[2]))
        return self.stand_ins.get(value, value) if isinstance(value, str) else value

    def look_up(self, name: str) -> Expression:
        if name not in self.constants:
            return name
        self.is_cacheable = False
        return self.constants[name]

    def fold(self, value: Expression) -> Expression:
        """Work out the distances between labels that are already certain, as in `. - message`."""
        if not isinstance(value, tuple) or value[0] == "@":
            return value
        operator, left, right = value
        if operator == "-" and isinstance(left, str) and isinstance(right, str):
            self.is_cacheable = False
            if left in self.labels and right in self.labels:
                (stream, end), (other, start) = self.labels[left], self.labels[right]
                if stream is other and min(start, end) >= stream.settled_from:
                    return stream.distance(start, end)
        return combine(operator, self.fold(left), self.fold(right))
