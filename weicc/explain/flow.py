"""Each function's IR as the register allocator saw it: its flow graph, and its lifetimes."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass, field
from typing import Any

from .sightings import Sightings
from .sources import NONE
from .trees import Forest

IN_FRAME = re.compile(r"\[(r[bs]p[-+]\d+)\]")

Stretch = tuple[int, int]  # the first and last time, counted as in measure_lifetimes


def code_of(block: Any) -> list[Any]:
    return [*getattr(block, "phis", ()), *block.instructions]


def printed_lines(printer: Any) -> list[tuple[str, Any]]:
    """The lines of a function's IR, each with its instruction, or with None if it has none."""
    shown = [each for block in printer.function.blocks for each in (None, *code_of(block))]
    lines = printer.text().splitlines()
    return list(zip(lines, [None] * (len(lines) - len(shown)) + shown, strict=True))


def name_of(function: Any) -> str:
    return str(getattr(getattr(function, "symbol", function), "name", "main"))


class Snapshot:
    """A function at one moment, since the compiler goes on changing it."""

    def __init__(self, printer: Any, lifetimes: dict[Any, list[Stretch]]) -> None:
        self.printer = printer
        self.lines = printed_lines(printer)
        self.lifetimes = lifetimes
        self.frame: Any = None
        blocks = printer.function.blocks
        numbers = {block: number for number, block in enumerate(blocks)}
        self.blocks = [(len(code_of(b)), [numbers[s] for s in b.successors]) for b in blocks]
        self.operands = [(each.result, *each.args) for b in blocks for each in code_of(b)]


@dataclass
class Instruction:
    text: str
    node: int
    result: int = NONE  # the value that it writes


@dataclass
class Block:
    label: str
    instructions: range
    successors: list[int]  # positions in the graph's own blocks
    is_branch: bool


@dataclass
class Value:
    """A virtual register."""

    name: str
    home: str  # such as "rbx" or "rbp-8"
    variable: int
    users: list[int] = field(default_factory=list)  # the instructions that read or write it


@dataclass
class Bar:
    """A stretch of time in which a value matters."""

    value: int
    start: int
    end: int


@dataclass
class Graph:
    name: str
    heading: list[str]
    blocks: list[Block]
    bars: range = range(0)


class Flow:
    def __init__(self, forest: Forest) -> None:
        self.forest = forest
        self.graphs: list[Graph] = []
        self.instructions: list[Instruction] = []
        self.values: list[Value] = []
        self.bars: list[Bar] = []
        self.counter = itertools.count()
        self.numbers: dict[Any, int] = {}  # from the compiler's own instructions
        self.roots: dict[Any, int] = {}  # from its functions to their nodes
        self.variables: dict[Any, dict[Any, Any]] = {}  # by function, then by register or slot

    def add(self, seen: Sightings) -> None:
        numbers = self.forest.numbers
        defined = {each.variable.name: each for each in getattr(seen.tree, "functions", [])}
        for context in seen.contexts:
            source = getattr(context, "source", None) or defined.get(name_of(context.function))
            self.roots[context.function] = numbers.get(source or seen.tree, NONE)
            self.variables[context.function] = {home: of for of, home in context.homes.items()}
        for function, snapshot in seen.snapshots.items():
            first = len(self.instructions)
            graph = self.add_graph(function, snapshot, seen)
            graph.bars = self.add_bars(function, snapshot, first)

    def node_of(self, instruction: Any, function: Any, seen: Sightings) -> int:
        """What lowering adds of its own accord, such as a last return, is the function's."""
        return self.forest.numbers.get(seen.origin(instruction), self.roots[function])

    def add_graph(self, function: Any, snapshot: Snapshot, seen: Sightings) -> Graph:
        plain = [text for text, instruction in snapshot.lines if instruction is None]
        heading, labels = plain[: -len(snapshot.blocks)], plain[-len(snapshot.blocks) :]
        graph = Graph(name_of(function), heading, [])
        self.graphs.append(graph)
        start = len(self.instructions)
        for text, instruction in snapshot.lines:
            if instruction:
                self.numbers[instruction] = len(self.instructions)
                node = self.node_of(instruction, function, seen)
                if instruction.op == "copy" and instruction not in seen.origins:
                    node = NONE  # It stands for a phi, and has only borrowed a neighbour's token.
                self.instructions.append(Instruction(text.strip(), node))
        for label, (count, successors) in zip(labels, snapshot.blocks, strict=True):
            is_branch = self.instructions[start + count - 1].text.startswith("branch")
            graph.blocks.append(Block(label, range(start, start + count), successors, is_branch))
            start += count
        return graph

    def add_bars(self, function: Any, snapshot: Snapshot, first: int) -> range:
        start, numbers = len(self.bars), {}
        variables = self.number_variables(function)
        for register, stretches in snapshot.lifetimes.items():
            numbers[id(register)] = number = len(self.values)
            variable = variables.get(register, variables.get(register.name, NONE))
            name = snapshot.printer.operand(register)
            self.values.append(Value(name, home_of(register), variable))
            self.bars += [Bar(number, *stretch) for stretch in stretches]
        for number, operands in enumerate(snapshot.operands, first):
            self.instructions[number].result = numbers.get(id(operands[0]), NONE)
            for operand in numbers.keys() & map(id, operands):
                self.values[numbers[operand]].users.append(number)
        return range(start, len(self.bars))

    def number_variables(self, function: Any) -> dict[Any, int]:
        """Give each a number, which the nodes that name it share with the values that it has.

        The optimiser makes many registers of one, which keep nothing of it but its name.
        """
        numbers: dict[Any, int] = {}
        for home, variable in self.variables[function].items():
            key = variable.name if getattr(function, "is_optimized", False) and home.name else home
            number = numbers.setdefault(key, next(self.counter))
            for node in self.forest.named.get(variable, []):
                node.variable = number
        return numbers


def home_of(register: Any) -> str:
    in_frame = IN_FRAME.search(register.text)
    return in_frame[1] if in_frame else str(getattr(register, "home", ""))
