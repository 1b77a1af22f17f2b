"""Where a function keeps its variables.

Offsets count from the frame's base, which is the word under the return address. That is where
rbp points, if the function sets it.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from weicc.compiler.x86.abi import ARGUMENT_REGISTERS
from weicc.compiler.x86.frame import REGISTER_SAVE_SIZE

from .flow import IN_FRAME, Snapshot, Stretch, home_of
from .values import WORD, Cell, cells_of, kind_of_scalar, part_at, scalar_cell

ERA = 64  # A long function has too many lifetimes to look through at every step.


@dataclass(frozen=True, eq=False)
class Held:
    """A value that has its home, a register or a place in the frame, only for a time."""

    cell: Cell
    register: str  # empty if it is in the frame
    is_parameter: bool


@dataclass
class Layout:
    size: int = 0  # of what the function reserves under its base
    cells: list[Cell] = field(default_factory=list)
    variables: dict[Any, int] = field(default_factory=dict)  # the offsets of those in slots
    eras: dict[int, list[tuple[Stretch, Held]]] = field(default_factory=dict)  # by time // ERA
    parameters: list[Cell] = field(default_factory=list)  # those that never leave the frame

    def add_slot(self, slot: Any, variable: Any, offset: int) -> None:
        """A slot that is much larger than its variable has room to align it, at run time."""
        name = slot.name or "(temporary)"
        if variable and slot.size - variable.type.size < WORD:
            self.cells += cells_of(name, variable.type, offset)
            self.variables[variable] = offset
        elif slot.size > 4 * WORD:
            self.cells.append(Cell(name, offset, slot.size, "gap"))
        else:
            starts = range(offset, offset + slot.size, WORD)
            self.cells += [Cell(name, start, WORD, "word") for start in starts]

    def name_at(self, offset: int, size: int) -> str:
        """What a pointer to `size` bytes here points to."""
        for variable, start in self.variables.items():
            if start <= offset < start + variable.type.size and variable.name:
                return part_at(variable.name, variable.type, offset - start, size)
        return ""

    def add_held(self, held: Held, stretches: list[Stretch]) -> None:
        for start, end in stretches:
            for era in range(start // ERA, end // ERA + 1):
                self.eras.setdefault(era, []).append(((start, end), held))

    def live_at(self, time: int) -> list[Held]:
        return [held for (a, b), held in self.eras.get(time // ERA, []) if a <= time <= b]


def layout_before_the_ir(addresses: dict[Any, str]) -> Layout:
    """Steps 7 to 10 give each variable a word."""
    cells = [Cell(of.name, int(text[4:-1]), WORD, "signed") for of, text in addresses.items()]
    return Layout(WORD * len(cells), cells)


def layout_of(function: Any, snapshot: Snapshot, variables: dict[Any, Any]) -> Layout:
    frame = snapshot.frame
    shift = frame.size if getattr(frame, "base", "") == "rsp" else 0
    layout = Layout(frame.size)
    spill_slots = {getattr(register, "slot", None) for register in snapshot.lifetimes}
    for slot in getattr(function, "slots", []):
        if slot not in spill_slots:
            layout.add_slot(slot, variables.get(slot), slot.offset - shift)
    if offset := getattr(frame, "result_address", 0):
        layout.cells.append(Cell("result's address", offset, WORD, "pointer"))
    if offset := getattr(frame, "register_save", 0):
        layout.cells += register_save_area(offset)
    add_registers(layout, function, snapshot, variables, shift)
    return layout


def register_save_area(offset: int) -> list[Cell]:
    """Where a variadic function keeps the argument registers, for va_arg."""
    cells = [
        Cell(f"copy of {name}", offset + index * WORD, WORD, "word")
        for index, name in enumerate(ARGUMENT_REGISTERS["integer"])
    ]
    used = len(cells) * WORD
    return [*cells, Cell("xmm0 to xmm7", offset + used, REGISTER_SAVE_SIZE - used, "gap")]


def add_registers(
    layout: Layout, function: Any, snapshot: Snapshot, variables: dict[Any, Any], shift: int
) -> None:
    parameters = getattr(function, "parameters", [])
    sharers: dict[int, list[Cell]] = {}
    for register in registers_of(snapshot):
        home, in_frame = home_of(register), IN_FRAME.search(register.text)
        offset = int(home[3:]) - shift if in_frame else 0
        cell = cell_for(register, function, snapshot, variables, offset)
        if in_frame:
            sharers.setdefault(offset, []).append(cell)
        if register in snapshot.lifetimes and (in_frame or register.name):
            held = Held(cell, "" if in_frame else home, register in parameters)
            layout.add_held(held, snapshot.lifetimes[register])
        elif register in parameters and in_frame:
            layout.parameters.append(cell)
    for first, *others in sharers.values():
        layout.cells.append(replace(first, name="(free)") if others else first)


def registers_of(snapshot: Snapshot) -> Iterable[Any]:
    """Before step 15 there are no lifetimes, and every register has a place of its own."""
    used = (each for operands in snapshot.operands for each in operands)
    return snapshot.lifetimes or dict.fromkeys(each for each in used if getattr(each, "text", ""))


def cell_for(
    register: Any, function: Any, snapshot: Snapshot, variables: dict[Any, Any], offset: int
) -> Cell:
    """An optimised register may be only a relative of its variable, so it keeps its IR name."""
    scalar = getattr(register, "type", None)
    size = scalar.size if scalar else 4
    variable = variables.get(register)
    if not variable or getattr(function, "is_optimized", False):
        kind = kind_of_scalar(scalar)
        kind = "word" if (kind, size) == ("signed", WORD) else kind
        return Cell(snapshot.printer.operand(register), offset, size, kind)
    type = getattr(variable, "type", None)
    if hasattr(type, "element"):  # It holds the address of a variable-length array.
        return Cell(variable.name, offset, size, "pointer")
    if hasattr(type, "size"):
        return scalar_cell(register.name, type, offset)
    return Cell(register.name, offset, size, "signed")
