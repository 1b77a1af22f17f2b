"""A replay as text: a line for each instruction, with what it changed."""

from __future__ import annotations

from typing import TextIO

from weicc.compiler.errors import printable
from weicc.machine.trace import FLAGS

from .drawing.svg import clip
from .explanation import Explanation
from .replay import Moment
from .sources import NONE

DEEPEST_INDENT = 12
INSTRUCTION_WIDTH, LONGEST_SOURCE = 40, 80


class Narrator:
    """An instruction is told one moment late, when its effects are known."""

    def __init__(self, explanation: Explanation, stream: TextIO) -> None:
        self.explanation = explanation
        self.stream = stream
        self.latest: Moment | None = None
        self.count = 0
        self.heading: object = None

    def watch(self, moment: Moment) -> None:
        if self.latest:
            self.tell(self.latest, effects(moment))
        self.latest = moment

    def finish(self) -> None:
        """The last instruction led to the end, so there is no moment after it."""
        if self.latest:
            self.tell(self.latest, [])

    def tell(self, moment: Moment, changes: list[str]) -> None:
        line = self.explanation.listing.lines[moment.line]
        indent = "| " * min(moment.depth - 1, DEEPEST_INDENT)
        if self.heading != (heading := (moment.depth, moment.frames[-1].title, line.line)):
            self.heading = heading
            where = line.file
            if line.line != NONE:
                source = self.explanation.sources.lines[line.line]
                where = (
                    f"{source.file}:{source.number}  {clip(source.text.strip(), LONGEST_SOURCE)}"
                )
            self.write(f"{'':7}{indent}{moment.frames[-1].title}  {where}")
        self.count += 1
        text = " ".join(line.text.split())
        text = f"{indent}  {line.number:>3}  {text}" if line.line == NONE else f"{indent}  {text}"
        self.write(
            f"{self.count:>5}  {text:<{INSTRUCTION_WIDTH + len(indent)}} {', '.join(changes)}"
        )

    def show_stack(self) -> None:
        if not self.latest:
            return
        hidden = self.latest.depth - len(self.latest.frames)
        self.write("the stack" + f", without its {hidden:,} outermost frames" * bool(hidden) + ":")
        for view in self.latest.frames:
            self.write(f"  {view.title}")
            for row in (*view.registers, *view.memory):
                address = f"{row.address:#x}" if row.address else "in"
                self.write(f"    {address:>12}  {row.place:<9} {row.name:<20} {row.value}")

    def write(self, line: str) -> None:
        self.stream.write(printable(line.rstrip().replace("…", "...")) + "\n")
        self.stream.flush()


def effects(after: Moment) -> list[str]:
    """After the C library has run, only its result is of interest among the registers."""
    names = {row.place: f" [{row.name}]" for row in after.frames[-1].registers}
    changes = {
        name: f"{name}={value}{names.get(name, '')}" for name, value in after.changes.items()
    }
    flags = " ".join(changes.pop(name) for name in FLAGS if name in changes)
    found = (
        ["(library code runs)", changes.get(after.result)]
        if after.result
        else [*changes.values(), flags]
    )
    found += [f"[{row.place}] {row.name}".rstrip() + f" = {row.value}" for row in after.stored]
    return [each for each in found if each]
