"""Which source line each instruction came from, as DWARF 4 (section 6.2 of its standard).

.debug_line is a program for a little machine whose output is the table of addresses and lines.
Debuggers find it through a compilation unit in .debug_info, so one is made if the text has none.
"""

from __future__ import annotations

import struct

from .data import signed_leb128, unsigned_leb128
from .objects import FUNCTION, R_32, R_64, encode_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .draft import Draft, Row, Stream
    from .expressions import Expression
    from .resolve import Resolver

ADVANCE_PC, ADVANCE_LINE, SET_FILE, SET_COLUMN, NEGATE_STMT = b"\2", b"\3", b"\4", b"\5", b"\6"
SET_ADDRESS, END_SEQUENCE = b"\0\x09\2", b"\0\1\1"
# One "special" byte advances both the address and the line, by small steps, and adds a row.
LINE_BASE, LINE_RANGE, FIRST_SPECIAL = -5, 14, 13
MAX_SPECIAL_STEP = (255 - FIRST_SPECIAL) // LINE_RANGE - 1
ARGUMENT_COUNTS = bytes([0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1])  # of the standard opcodes

C99, ASSEMBLY = 0x0C, 0x8001
UNIT, SUBPROGRAM = b"\1", b"\2"
ABBREVIATIONS = bytes.fromhex(
    "01 11 01  1017 1101 5517 0308 1305 0000"  # a unit: stmt_list, low_pc, ranges, name, language
    "02 2e 00  0308 3f0c 1101 1207 0000"  # a function: name, external, low_pc, high_pc
    "00"
)


def add_line_table(draft: Draft, resolver: Resolver) -> None:
    code = {stream: stream.rows for stream in draft.streams.values() if stream.rows}
    files, language = draft.files, C99
    if not code and not _has_contents(draft, ".debug_info"):
        code = {stream: stream.own_rows for stream in draft.streams.values() if stream.own_rows}
        files, language = {1: draft.name}, ASSEMBLY
    needs_unit = not _has_contents(draft, ".debug_info")
    if _has_contents(draft, ".debug_line") or (needs_unit and not code):
        return
    table = _write_line_program(draft, code, files)
    if needs_unit:
        _write_unit(draft, resolver, list(code), table, files[min(files.keys() - {0})], language)
    for stream in draft.streams.values():
        if stream.section.name.startswith(".debug"):
            stream.measure()
    resolver.locate_labels()


def _has_contents(draft: Draft, name: str) -> bool:
    return (name, "") in draft.streams and draft.streams[name, ""].offsets[-1] > 0


def _begin(draft: Draft, name: str) -> str:
    draft.stream = draft.stream_named(name)
    return draft.here()


def _emit_address(draft: Draft, value: Expression) -> None:
    draft.emit(bytes(8), [(8, R_64, value)])


def _emit_offset(draft: Draft, value: Expression) -> None:
    draft.emit(bytes(4), [(4, R_32, value)])


def _string(text: str) -> bytes:
    return encode_text(text).replace(b"\0", b"?") + b"\0"


def _write_line_program(draft: Draft, code: dict[Stream, list[Row]], files: dict[int, str]) -> str:
    start = _begin(draft, ".debug_line")
    header = struct.pack("<BBBbBB", 1, 1, 1, LINE_BASE, LINE_RANGE, FIRST_SPECIAL)
    header += ARGUMENT_COUNTS + b"\0"  # no list of folders: each name is a whole path
    for number in range(1, max(files, default=0) + 1):
        header += _string(files.get(number) or "?") + bytes(3)
    header += b"\0"
    sequences = {stream: _sequence(stream, rows) for stream, rows in code.items()}
    size = 6 + len(header) + sum(len(SET_ADDRESS) + 8 + len(s) for s in sequences.values())
    draft.emit(struct.pack("<IHI", size, 4, len(header)) + header)
    for stream, sequence in sequences.items():
        draft.emit(SET_ADDRESS)
        _emit_address(draft, draft.label_at(stream, 0))
        draft.emit(sequence)
    return start


def _sequence(stream: Stream, rows: list[Row]) -> bytes:
    program = bytearray()
    address, file, line, column, is_stmt = 0, 1, 1, 0, True
    for index, new_file, new_line, new_column, new_is_stmt in rows:
        if new_file != file:
            program += SET_FILE + unsigned_leb128(new_file)
        if new_column != column:
            program += SET_COLUMN + unsigned_leb128(new_column)
        if new_is_stmt != is_stmt:
            program += NEGATE_STMT
        step, lines = stream.offsets[index] - address, new_line - line
        address, file, line, column, is_stmt = (
            address + step,
            new_file,
            new_line,
            new_column,
            new_is_stmt,
        )
        if not LINE_BASE <= lines < LINE_BASE + LINE_RANGE:
            program += ADVANCE_LINE + signed_leb128(lines)
            lines = 0
        if step > MAX_SPECIAL_STEP:
            program += ADVANCE_PC + unsigned_leb128(step)
            step = 0
        program.append(FIRST_SPECIAL + step * LINE_RANGE + lines - LINE_BASE)
    return bytes(
        program + ADVANCE_PC + unsigned_leb128(stream.offsets[-1] - address) + END_SEQUENCE
    )


def _write_unit(
    draft: Draft, resolver: Resolver, code: list[Stream], table: str, name: str, language: int
) -> None:
    ranges = _begin(draft, ".debug_ranges")
    for stream in code:
        _emit_address(draft, draft.label_at(stream, 0))
        _emit_address(draft, draft.label_at(stream, len(stream.offsets) - 1))
    draft.emit(bytes(16))
    abbreviations = _begin(draft, ".debug_abbrev")
    draft.emit(ABBREVIATIONS)
    _begin(draft, ".debug_info")
    length_field = len(draft.stream.pieces)
    draft.emit(b"")
    draft.emit(struct.pack("<H", 4))
    _emit_offset(draft, abbreviations)
    draft.emit(b"\x08" + UNIT)
    _emit_offset(draft, table)
    draft.emit(bytes(8))
    _emit_offset(draft, ranges)
    draft.emit(_string(name) + struct.pack("<H", language))
    _write_functions(draft, resolver, set(code))
    draft.emit(b"\0")
    pieces = draft.stream.pieces
    pieces[length_field] = struct.pack("<I", sum(map(len, pieces[length_field:])))


def _write_functions(draft: Draft, resolver: Resolver, code: set[Stream]) -> None:
    for name, (size, line) in draft.sizes.items():
        draft.line = line
        place = draft.labels.get(name)
        if place and place[0] in code and draft.symbol(name).kind == FUNCTION:
            draft.emit(SUBPROGRAM + _string(name) + bytes([name in resolver.exported]))
            _emit_address(draft, draft.label_at(*place))
            draft.emit(struct.pack("<q", resolver.number(size)))
