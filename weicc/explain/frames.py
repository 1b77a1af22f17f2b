"""One call's frame, with a name and a value for each thing in it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from weicc.machine.trace import Call

from .layouts import Held, Layout
from .listing import AssemblyLine
from .values import LONGEST_TEXT, WORD, Cell

PUSH = re.compile(r"\s*(?:[\w.$]+:\s*)?pushq?\s+%?([^#;]*[^#;\s])", re.IGNORECASE)
INTEL_STORE = re.compile(r"(?i)\bmov\s[^,#]*\[(?P<base>r[bs]p) *(?P<offset>[-+] *\d+|) *\] *,")
ATT_STORE = re.compile(r"\bmov[lq]?\s[^#]*, *(?P<offset>-?\d+|)\(%(?P<base>r[bs]p)\)")
FOUR_BYTES = re.compile(r"(?i)^[^#]*\b(movl|dword|e[a-d]x|e[sd]i|r\d+d)\b")
CALLEE_SAVED = {"rbx", "rbp", "r12", "r13", "r14", "r15"}
RED_ZONE = 128  # A function that calls no other may use this much under rsp.
MOST_WORDS = 24  # shown of a stretch that has no names
MOST_ROWS = 150

if TYPE_CHECKING:
    from .stack import Stack


class Row(NamedTuple):
    """`role` is variable, register (a variable that is in one), link (to the caller) or other."""

    role: str
    place: str  # such as "rbp-8" or "rbx"
    address: int  # 0 for a register
    name: str
    value: str


@dataclass(frozen=True, eq=False)
class View:
    """A frame at one moment. While nothing changes, the next moment has the very same View."""

    title: str
    registers: tuple[Row, ...]
    memory: tuple[Row, ...]  # from the highest address down


class Frame:
    """What is known about one call. It learns more at each instruction that the call runs."""

    def __init__(self, call: Call, stack: Stack) -> None:
        self.call = call
        self.stack = stack
        self.base = call.top - WORD
        self.function = self.arguments = ""
        self.is_introduced = False
        self.layout = Layout()
        self.rsp = self.low = call.top
        self.uses_rbp = False
        self.learnt: dict[int, Cell] = {WORD: Cell("return address", WORD, WORD, "return")}
        self.newest: Cell | None = self.learnt[WORD]
        self.known: dict[object, tuple[tuple[object, ...], Row]] = {}  # each row, and its basis
        self.live: list[Held] = []
        self.in_registers: dict[Held, tuple[int, Row]] = {}
        self.shape: object = None  # all that `cells` depends on
        self.cells: list[Cell] = []
        self.spans: list[list[int]] = []
        self.contents: list[bytes] = []
        self.view = View("", (), ())

    def advance(self, function: str, line: AssemblyLine, registers: dict[str, int]) -> None:
        """`line` is about to run."""
        # A tail call takes the frame over. In assembly written by hand, a new name is only a label.
        if not self.function or line.layout and function != self.function:
            self.function, self.arguments, self.is_introduced = function, "", False
            self.layout, self.live, self.in_registers = line.layout or Layout(), [], {}
        self.uses_rbp = registers["rbp"] == self.base
        if self.call.low > self.rsp:  # What has been popped is gone.
            low = min(self.call.low - self.base, WORD)
            self.learnt = {at: cell for at, cell in self.learnt.items() if at >= low}
        self.rsp = self.call.low
        self.low = min(self.rsp, self.base + min(self.learnt))
        if line.time:  # Between two IR instructions, every value is in its home.
            self.live = self.layout.live_at(line.time)
            self.read_variables(registers)
        for held, (value, _) in list(self.in_registers.items()):
            if registers.get(held.register) != value:
                del self.in_registers[held]
        if line.time and not self.is_introduced:
            self.introduce()

    def read_variables(self, registers: dict[str, int]) -> None:
        earlier, self.in_registers = self.in_registers, {}
        for held in self.live:
            if (value := registers.get(held.register)) is None:
                continue
            if held in earlier and earlier[held][0] == value:
                self.in_registers[held] = earlier[held]
            else:
                shown = self.stack.describe(held.cell, value.to_bytes(16, "little"), self)
                row = Row("register", held.register, 0, held.cell.name, shown)
                self.in_registers[held] = value, row

    def introduce(self) -> None:
        """Note the arguments, which may be gone long before the call is over."""
        self.is_introduced = True
        values = [(cell.name, self.value_of(cell)) for cell in self.layout.parameters]
        for held in (each for each in self.live if each.is_parameter):
            known = self.in_registers.get(held)
            values.append((held.cell.name, known[1].value if known else self.value_of(held.cell)))
        self.arguments = ", ".join(f"{name}={value}" for name, value in values)

    def learn_from(self, line: AssemblyLine, registers: dict[str, int]) -> None:
        """`line` has just run. Where no compiler says what is in the frame, the code may."""
        if push := PUSH.match(line.text):
            name = f"saved {push[1]}" if push[1] in CALLEE_SAVED else f"pushed {push[1]}"
            if owner := self.stack.owner_of(push[1], registers):
                name += f" ({owner})"
            cell = Cell(name, registers["rsp"] - self.base, WORD, "word")
        elif not line.layout and (
            store := INTEL_STORE.search(line.text) or ATT_STORE.search(line.text)
        ):
            address = registers[store["base"].lower()] + int(store["offset"].replace(" ", "") or 0)
            if not registers["rsp"] - RED_ZONE <= address < self.call.top:
                return
            size, kind = (4, "signed") if FOUR_BYTES.search(line.text) else (WORD, "word")
            cell = Cell("", address - self.base, size, kind)
        else:
            return
        self.learnt, self.newest = self.learnt | {cell.offset: cell}, cell

    def look(self) -> View:
        """Memory is read every time, since a callee may have written here through a pointer."""
        spilled = [each.cell for each in self.live if not each.register]
        memory = self.view.memory
        if self.shape != (shape := (self.rsp, self.uses_rbp, self.function, self.learnt, spilled)):
            self.shape, self.contents = shape, [b""]
            self.arrange(spilled)
        read = self.stack.read
        contents = [read(self.base + low, high - low) for low, high in self.spans]
        if contents != self.contents:
            self.contents = contents
            memory = tuple(self.rows_in(contents))
        title = f"{self.function}({self.arguments})" if self.arguments else self.function
        registers = tuple([row for _, row in self.in_registers.values()])
        view = self.view
        if memory is not view.memory or registers != view.registers or title != view.title:
            self.view = View(title, registers, memory)
        return self.view

    def rows_in(self, contents: list[bytes]) -> Iterator[Row]:
        """Also tells the stack what was stored. What only comes into view as rsp moves was not."""
        earlier, self.known = self.known, {}
        spans = reversed(list(zip(self.spans, contents, strict=True)))
        (low, _), content = next(spans)
        anchor = None if self.uses_rbp else self.rsp
        for cell in self.cells:
            while cell.offset < low:
                (low, _), content = next(spans)
            data = content[cell.offset - low : cell.offset - low + cell.shown_size]
            key = cell.offset, cell.size, cell.bits
            basis, row = earlier.get(key, (None, None))
            if row is None or basis != (data, cell, anchor):
                before, row = row, self.row(cell, data)
                is_new = before and before.value != row.value and basis and basis[0] != data
                if is_new or cell is self.newest:
                    self.stack.stored.append(row)
            self.known[key] = (data, cell, anchor), row
            yield row
        self.newest = None

    def arrange(self, spilled: list[Cell]) -> None:
        """Choose the cells to show, and the stretches of memory that they are in."""
        low = self.low - self.base
        taken = {cell.offset for cell in spilled} | self.learnt.keys()
        fixed = [cell for cell in self.layout.cells if cell.offset not in taken]
        named = [cell for cell in (*self.learnt.values(), *spilled, *fixed) if cell.offset >= low]
        named.sort(key=lambda cell: -cell.offset)
        if len(named) > MOST_ROWS:
            named[MOST_ROWS:] = [Cell("…", low, named[MOST_ROWS - 1].offset - low, "gap")]
        self.cells, self.spans, edge = [], [], 2 * WORD
        for cell in named:
            self.cells += [*self.unnamed(cell.offset + cell.size, edge), cell]
            edge = min(edge, cell.offset)
        self.cells += self.unnamed(low, edge)
        for cell in reversed(self.cells):
            if not self.spans or cell.offset > self.spans[-1][1] + LONGEST_TEXT:
                self.spans.append([cell.offset, cell.offset])
            self.spans[-1][1] = max(self.spans[-1][1], cell.offset + cell.shown_size)

    def unnamed(self, low: int, high: int) -> Iterator[Cell]:
        """What the function reserves and has no use for, and then whatever lies under that."""
        floor = max(low, -self.layout.size)
        if floor < high <= 0:
            yield Cell("(padding)", floor, high - floor, "gap")
            high = floor
        count = (high - low) // WORD
        if count > MOST_WORDS:
            yield Cell("…", low + MOST_WORDS * WORD, high - low - MOST_WORDS * WORD, "gap")
        for index in reversed(range(min(count, MOST_WORDS))):
            yield Cell("", low + index * WORD, WORD, "word")

    def row(self, cell: Cell, data: bytes) -> Row:
        address = self.base + cell.offset
        place = f"rbp{cell.offset:+}" if self.uses_rbp else f"rsp{address - self.rsp:+}"
        is_link = cell.kind == "return" or cell.name.startswith("saved ")
        is_named = cell.kind != "gap" and cell.name[:1] not in ("", "(")
        role = "link" if is_link else "variable" if is_named else "other"
        value = self.stack.describe(cell, data, self)
        return Row(role, place.removesuffix("+0"), address, cell.name, value)

    def value_of(self, cell: Cell) -> str:
        data = self.stack.read(self.base + cell.offset, cell.shown_size)
        return self.stack.describe(cell, data, self)
