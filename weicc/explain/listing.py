"""The assembly: what each line was written for, and the address and bytes that it got."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from weicc.machine.debuginfo import DebugInfo
from weicc.machine.loader import Executable

from .flow import Flow
from .layouts import Layout, layout_before_the_ir, layout_of
from .sightings import Sightings
from .sources import NONE

LISTING = "<listing>"  # In the line table, every line of assembly is in this one file.
OWN_LINE_TABLE = re.compile(r"\s*\.(loc|file\s+\d+)\s")


@dataclass
class AssemblyLine:
    text: str
    file: str
    number: int
    instruction: int = NONE
    node: int = NONE
    line: int = NONE  # of the source
    layout: Layout | None = None
    time: int = 0  # as for a lifetime, but only in the first line of an IR instruction
    address: int = 0
    code: bytes = b""


class Listing:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.lines: list[AssemblyLine] = []
        self.placed: list[tuple[int, int]] = []  # the address and position of each line with code

    def add(self, name: str, text: str, seen: Sightings) -> str:
        """Returns the text to assemble, which has the assembler note where each line goes."""
        start = len(self.lines)
        texts = re.split(r"\r\n?|\n", text.rstrip())
        self.lines += [AssemblyLine(each, name, number) for number, each in enumerate(texts, 1)]
        self.trace_back(self.lines[start:], seen)
        marked = [
            "" if OWN_LINE_TABLE.match(each) else f".loc 1 {position + 1}; {each}"
            for position, each in enumerate(texts, start)
        ]
        return f'.file 1 "{LISTING}"; ' + "\n".join(marked) + "\n"

    def trace_back(self, lines: list[AssemblyLine], seen: Sightings) -> None:
        flow = self.flow
        layouts = {
            function: layout_of(function, snapshot, flow.variables[function])
            for function, snapshot in seen.snapshots.items()
            if snapshot.frame
        }
        layouts[None] = layout_before_the_ir(seen.addresses)
        firsts = {
            f: min(flow.numbers[i] for _, i in s.lines if i) for f, s in seen.snapshots.items()
        }
        latest = None
        for line, function, cause in emitted_lines(lines, seen):
            line.layout = layouts[function]
            if function:
                line.instruction = flow.numbers.get(cause, NONE)
                line.node = flow.node_of(cause, function, seen)
                if cause is not latest and line.instruction != NONE:
                    line.time = 2 * (line.instruction - firsts[function] + 1)
            elif seen.tree:
                line.node = flow.forest.numbers.get(cause, flow.forest.numbers[seen.tree])
            latest = cause
            if line.node != NONE:
                node = flow.forest.nodes[line.node]
                is_last = node.parent == NONE and getattr(cause, "op", "") == "return"
                line.line = flow.forest.closing_line(line.node) if is_last else node.line

    def locate(self, program: Executable, debug: DebugInfo) -> None:
        ends = [address for address, _, _ in debug.rows[1:]] + [1 << 64]
        for (start, file, number), following in zip(debug.rows, ends, strict=False):
            if file == LISTING:
                _, end = next(debug.with_lines.parts(start, following))
                segment = next(each for each in program.code if each.address <= start < each.end)
                line = self.lines[number - 1]
                line.address = start
                line.code = segment.data[start - segment.address : end - segment.address]
                self.placed.append((start, number - 1))

    def position_at(self, address: int) -> int:
        """The line that holds an address, which may be in the middle of some padding."""
        index = bisect_right(self.placed, (address, len(self.lines))) - 1
        if index < 0:
            return NONE
        start, position = self.placed[index]
        return position if address < start + len(self.lines[position].code) else NONE


def emitted_lines(
    lines: list[AssemblyLine], seen: Sightings
) -> Iterator[tuple[AssemblyLine, Any, Any]]:
    """Labels and directives get added later, but what was emitted stays in its order."""
    rest = iter(lines)
    for text, function, cause in seen.emitted:
        for part in map(str.strip, text.split("\n")):
            line = next((each for each in rest if each.text.strip() == part), None)
            if line and part and not part.endswith(":"):
                yield line, function, cause
