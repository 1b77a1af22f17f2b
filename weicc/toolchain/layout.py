"""Giving every piece its offset: choosing short or long jumps, and padding to alignments.

A short jump takes two bytes and reaches 127 forward or 128 back. All jumps start short. A sweep
through the section lengthens those that cannot reach, which may put others out of reach, so sweeps
repeat until nothing moves. Jumps only ever grow, so this ends.
"""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate

from .draft import Zeros
from .errors import LineError
from .objects import EXECUTE, MAX_ADDRESS, NOBITS, R_PLT32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .draft import Draft, Stream
    from .resolve import Resolver

JMP = 0xEB
USUAL_SWEEPS = 8  # compilers' output settles within these
MAX_SWEEPS = 64  # after these, every jump is made long
MAX_ROUNDS = 16  # of sizes that depend on distances that depend on those sizes

# The processor makers' recommended no-ops of 0 to 11 bytes.
NOP_CODES = """90 6690 0f1f00 0f1f4000 0f1f440000 660f1f440000 0f1f8000000000 0f1f840000000000
    660f1f840000000000 662e0f1f840000000000 66662e0f1f840000000000"""
NOPS = [b"", *map(bytes.fromhex, NOP_CODES.split())]


def lay_out(draft: Draft, resolver: Resolver) -> None:
    streams = list(draft.streams.values())
    relaxations = {stream: Relaxation(stream, resolver) for stream in streams}
    unsettled = streams
    for _ in range(MAX_ROUNDS):
        for stream in unsettled:
            relaxations[stream].run()
        resolver.locate_labels()
        unsettled = [stream for stream in streams if _make_late_pieces(stream, draft, resolver)]
        if not unsettled:
            return
    raise LineError("this size depends on itself, and never settles")


def _make_late_pieces(stream: Stream, draft: Draft, resolver: Resolver) -> bool:
    """Make the pieces that depend on distances, and say whether any changed its size."""
    has_changed = False
    for index, value, make, line in stream.late_pieces:
        draft.line = line
        old_size = len(stream.pieces[index])
        stream.pieces[index] = make(resolver.number(value))
        has_changed |= len(stream.pieces[index]) != old_size
    return has_changed


def _nops(size: int) -> bytes:
    jump = b""
    if size >= 88:  # jumping over so many is quicker than running them
        jump = bytes([JMP, size - 2]) if size < 130 else b"\xe9" + (size - 5).to_bytes(4, "little")
    size -= len(jump)
    return jump + NOPS[-1] * (size // 11) + NOPS[size % 11]


def _long_jump(short: bytes) -> bytes:
    """The opcode of the long form, after any prefixes."""
    return short[:-2] + (b"\xe9" if short[-2] == JMP else bytes([0x0F, short[-2] + 0x10]))


class Relaxation:
    """Lays out one section. Its items are the pieces that can grow: jumps and alignments."""

    def __init__(self, stream: Stream, resolver: Resolver) -> None:
        self.stream = stream
        self.jumps: dict[int, tuple[bytes, int, int]] = {}  # index: short form, target, addend
        pieces = stream.pieces
        for index, value, line in stream.jumps:
            if target := resolver.jump_target(value, stream):
                self.jumps[index] = (pieces[index], *target)
            else:
                pieces[index] = _long_jump(pieces[index]) + bytes(4)
                stream.fixups.append((index, (4, R_PLT32, value), line))
        self.alignments = {index: (to, most) for index, to, _, most in stream.alignments}
        self.items = sorted([*self.jumps, *self.alignments])
        self.growth: list[int] = []  # of each item, beyond its least size
        self.shift: list[int] = []  # the growth of all the items before each one
        # For a jump: the item that its target lies before, its distance if nothing grows, how much
        # it would grow, and whether an alignment lies in between.
        self.spans: list[tuple[int, int, int, bool] | None] = []

    def run(self) -> None:
        stream = self.stream
        if self.items:
            self.start()
            self.sweep(may_lengthen=False)
            sweeps = 0
            while self.jumps and self.sweep(may_lengthen=True):
                sweeps += 1
                if sweeps >= USUAL_SWEEPS:
                    self.follow_chains(give_up=sweeps >= MAX_SWEEPS)
                    self.sweep(may_lengthen=False)
            self.write_pieces()
        if stream.measure()[-1] >= MAX_ADDRESS:
            raise LineError(f"the section {stream.section.name} is larger than 2 GiB")

    def start(self) -> None:
        pieces, items = self.stream.pieces, self.items
        for index in self.alignments:
            pieces[index] = b""
        for index, (short, _, _) in self.jumps.items():
            pieces[index] = short
        offsets = self.stream.measure()
        regions = [0, *accumulate(index in self.alignments for index in items)]
        self.growth, self.shift = [0] * len(items), [0] * (len(items) + 1)
        self.spans = [None] * len(items)
        for item, index in enumerate(items):
            if index in self.jumps:
                short, target, addend = self.jumps[index]
                end = bisect_left(items, target)
                distance = offsets[target] + addend - offsets[index + 1]
                extra = 3 if short[-2] == JMP else 4
                self.spans[item] = (end, distance, extra, regions[end] != regions[item])

    def sweep(self, may_lengthen: bool) -> bool:
        """Go through the items once, and say whether any changed."""
        growth, shift = self.growth, self.shift
        total, has_changed = 0, False
        for item, span in enumerate(self.spans):
            moved, shift[item] = total - shift[item], total
            if span is None:
                index = self.items[item]
                boundary, most = self.alignments[index]
                padding = -(self.stream.offsets[index] + total) % boundary
                padding = padding if padding <= most else 0
                has_changed |= padding != growth[item]
                growth[item] = padding
            elif may_lengthen and not growth[item]:
                end, distance, extra, crosses_alignment = span
                distance += shift[end] - total
                if end > item and moved:
                    # This sweep has yet to move the target. Expect it to move as far as the jump
                    # did, unless an alignment may absorb that. GNU as guesses the same way.
                    distance = (
                        max(distance, 0) if crosses_alignment and moved > 0 else distance + moved
                    )
                if not -128 <= distance < 128:
                    growth[item], has_changed = extra, True
            total += growth[item]
        shift[-1] = total
        return has_changed

    def follow_chains(self, give_up: bool) -> None:
        """Settle at once the chains in which each jump pushes just one more out of reach.

        Those would take a sweep a link. A short jump spans at most 64 others, so when one grows,
        only its neighbours need another look.
        """
        growth, spans = self.growth, self.spans
        waiting = list(range(len(spans)))
        while waiting:
            item = waiting.pop()
            if growth[item] or not (span := spans[item]):
                continue
            end, distance, extra, crosses_alignment = span
            if not give_up and (crosses_alignment or abs(end - item) > 64):
                continue
            if not give_up:
                distance += sum(growth[item:end]) - sum(growth[end:item])
            if give_up or not -128 <= distance < 128:
                growth[item] = extra
                waiting += range(max(item - 64, 0), min(item + 65, len(spans)))

    def write_pieces(self) -> None:
        stream, shift = self.stream, self.shift
        for item, (index, span) in enumerate(zip(self.items, self.spans, strict=True)):
            if span:
                short, distance = stream.pieces[index], span[1] + shift[span[0]] - shift[item + 1]
                if self.growth[item]:
                    code = _long_jump(short) + (distance % 2**32).to_bytes(4, "little")
                else:
                    code = short[:-1] + (distance % 256).to_bytes()
                stream.pieces[index] = code
        for index, _, fill, _ in stream.alignments:
            size = self.growth[bisect_left(self.items, index)]
            if stream.section.kind == NOBITS:
                stream.pieces[index] = Zeros.of_length(size)
            elif stream.section.flags & EXECUTE and fill in (None, 0x90):
                stream.pieces[index] = _nops(size)
            else:
                stream.pieces[index] = bytes([fill or 0]) * size
