"""The .cfi_ directives, which say how to find a function's caller, and the .eh_frame they make.

Each function gets an FDE: a program for a little machine whose output is a row of rules for each
address (DWARF 4, section 6.4). It starts from the rules of a CIE, which the functions share.
"""

from __future__ import annotations

import struct

from .data import signed_leb128, unsigned_leb128
from .errors import LineError, suggestion
from .expressions import parse_constant
from .objects import ALLOC, R_32
from .text import split_arguments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .draft import Draft, Stream
    from .resolve import Resolver

REGISTER_NAMES = "rax rdx rcx rbx rsi rdi rbp rsp r8 r9 r10 r11 r12 r13 r14 r15 rip".split()
REGISTERS = {name: n for n, name in enumerate(REGISTER_NAMES + [f"xmm{n}" for n in range(16)])}
WORD = 8
# Version 1; "zR": one byte more will follow; code counts in 1s and data in -8s; rip is register
# 16; and that byte: addresses are 32-bit distances.
CIE_HEADER = b"\0\0\0\0\1zR\0\1\x78\x10\1\x1b"
ON_ENTRY = b"\x0c\x07\x08\x90\x01"  # the CFA is rsp+8, and rip is at CFA-8
# A function that has one of these gets no FDE, which is better than a wrong one.
UNSUPPORTED = "personality lsda signal_frame return_column val_offset val_encoded_addr label"


class Frame:
    """What the directives from one .cfi_startproc to its .cfi_endproc have said."""

    def __init__(self, draft: Draft) -> None:
        self.stream: Stream = draft.stream
        self.line = draft.line
        self.start = self.end = len(draft.stream.pieces)
        self.steps: list[tuple[int, bytes]] = []  # the index of a piece, and the rule from there on
        self.is_supported = True
        self.cfa_offset = WORD
        self.remembered: list[int] = []

    def set_offset(self, offset: int) -> bytes:
        if offset < 0:
            raise LineError(f"the frame's offset cannot be negative, and this makes it {offset}")
        self.cfa_offset = offset
        return unsigned_leb128(offset)

    def remember(self) -> bytes:
        self.remembered.append(self.cfa_offset)
        return b"\x0a"

    def restore(self) -> bytes:
        if not self.remembered:
            raise LineError(".cfi_restore_state has no .cfi_remember_state before it")
        self.cfa_offset = self.remembered.pop()
        return b"\x0b"


def _saved_at(register: int, offset: int) -> bytes:
    if offset % WORD:
        raise LineError(f"a saved register's offset must be a multiple of {WORD}, not {offset}")
    if offset > 0:
        return bytes([0x11, register]) + signed_leb128(offset // -WORD)
    return bytes([0x80 + register]) + unsigned_leb128(offset // -WORD)


# What each directive takes (r is a register and n a number), and how it is encoded.
RULES: dict[str, tuple[str, Callable[..., bytes]]] = {
    "def_cfa": ("rn", lambda frame, r, n: bytes([0x0C, r]) + frame.set_offset(n)),
    "def_cfa_register": ("r", lambda frame, r: bytes([0x0D, r])),
    "def_cfa_offset": ("n", lambda frame, n: b"\x0e" + frame.set_offset(n)),
    "adjust_cfa_offset": ("n", lambda frame, n: b"\x0e" + frame.set_offset(frame.cfa_offset + n)),
    "offset": ("rn", lambda frame, r, n: _saved_at(r, n)),
    "rel_offset": ("rn", lambda frame, r, n: _saved_at(r, n - frame.cfa_offset)),
    "restore": ("r", lambda frame, r: bytes([0xC0 + r])),
    "undefined": ("r", lambda frame, r: bytes([0x07, r])),
    "same_value": ("r", lambda frame, r: bytes([0x08, r])),
    "register": ("rr", lambda frame, r, other: bytes([0x09, r, other])),
    "remember_state": ("", Frame.remember),
    "restore_state": ("", Frame.restore),
}


def directive(draft: Draft, name: str, text: str) -> None:
    """`name` is what follows `.cfi_`."""
    known = [*RULES, *UNSUPPORTED.split(), "startproc", "endproc", "sections", "escape"]
    if name not in known:
        hint = suggestion(f".cfi_{name}", [f".cfi_{each}" for each in known])
        raise LineError(f"unknown directive '.cfi_{name}'{hint}")
    frame = draft.open_frames.get(draft.stream)
    if name == "startproc":
        if frame:
            raise LineError("the .cfi_startproc before this one has no .cfi_endproc")
        frame = draft.open_frames[draft.stream] = Frame(draft)
        frame.is_supported = not text  # `simple` would need a CIE of its own
    elif not frame or name == "sections":
        pass  # inline assembly may have these in a function that was compiled without any
    elif name == "endproc":
        frame.end = len(draft.stream.pieces)
        draft.frames.append(draft.open_frames.pop(draft.stream))
    elif name in RULES or name == "escape":
        code = _encode(draft, frame, name, split_arguments(text))
        frame.steps.append((len(draft.stream.pieces), code))
    else:
        frame.is_supported = False


def _encode(draft: Draft, frame: Frame, name: str, arguments: list[str]) -> bytes:
    if name == "escape":
        return bytes(parse_constant(each, draft) % 256 for each in arguments)
    kinds, encode = RULES[name]
    if len(arguments) != len(kinds):
        raise LineError(f".cfi_{name} takes {len(kinds)} argument(s), not {len(arguments)}")
    readers = {"r": _register, "n": parse_constant}
    return encode(frame, *(readers[k](a, draft) for k, a in zip(kinds, arguments, strict=True)))


def _register(text: str, draft: Draft) -> int:
    number = REGISTERS.get(text.removeprefix("%").lower())
    number = parse_constant(text, draft) if number is None else number
    if not 0 <= number < len(REGISTERS):
        raise LineError(f"{number} is not the number of a register")
    return number


def add_frame_table(draft: Draft, resolver: Resolver) -> None:
    for frame in draft.open_frames.values():
        draft.line = frame.line
        raise LineError("this .cfi_startproc has no .cfi_endproc")
    table = draft.stream = draft.stream_named(".eh_frame")
    table.section.flags, table.section.alignment = ALLOC, WORD
    draft.emit(_entry(CIE_HEADER + ON_ENTRY))
    distance = len(table.pieces[-1])  # back to the CIE
    for frame in draft.frames:
        if frame.is_supported:
            offsets = frame.stream.offsets
            size = offsets[frame.end] - offsets[frame.start]
            entry = _entry(struct.pack("<IIIB", distance + 4, 0, size, 0) + _program(frame))
            draft.emit(entry[:8])
            start = ("-", draft.label_at(frame.stream, frame.start), draft.here())
            draft.emit(entry[8:], [(len(entry) - 8, R_32, start)])
            distance += len(entry)
    table.measure()
    resolver.locate_labels()


def _entry(body: bytes) -> bytes:
    """Padded, so that no gap, which would read as the end, comes between two files' tables."""
    body += bytes(-(len(body) + 4) % WORD)
    return struct.pack("<I", len(body)) + body


def _program(frame: Frame) -> bytes:
    program, offsets = bytearray(), frame.stream.offsets
    address = offsets[frame.start]
    for index, code in frame.steps:
        step, address = offsets[index] - address, offsets[index]
        if step >= 64:
            program += struct.pack("<BH", 3, step) if step < 2**16 else struct.pack("<BI", 4, step)
        elif step:
            program.append(0x40 + step)
        program += code
    return bytes(program)
