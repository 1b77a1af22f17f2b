"""The syntax trees, as one list of nodes in the order that `--emit tree` prints them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from .sightings import Sightings
from .sources import NONE, Sources

DEEPEST = 200  # What lies deeper is shown as one node.


@dataclass
class Node:
    heading: str
    parent: int
    end: int = 0  # Its descendants follow it, up to here.
    first_token: int = NONE
    last_token: int = NONE
    line: int = NONE
    children: list[int] = field(default_factory=list)
    variable: int = NONE  # the local one that it names


class Forest:
    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.nodes: list[Node] = []
        self.roots: list[int] = []
        self.numbers: dict[Any, int] = {}  # from the compiler's own nodes
        self.named: dict[Any, list[Node]] = {}  # from its variables
        self.meanings: dict[str, str] = {}  # of the kinds of node, where their classes say
        self.owners: list[int] = []  # the node that each token stands for

    def add(self, seen: Sightings) -> None:
        start, first_token = len(self.nodes), len(self.owners)
        own_tokens: dict[int, int] = {}
        for root in roots_of(seen):
            self.roots.append(len(self.nodes))
            self.walk(root, seen)
        for original, number in self.numbers.items():
            if number >= start:
                position = seen.positions.get(getattr(original, "token", None), NONE)
                if 0 <= position < len(seen.positions) - 1:
                    own_tokens[number] = first_token + position
                    self.widen(number, own_tokens[number], own_tokens[number])
                if span := seen.spans.get(original):
                    self.widen(number, first_token + span[0], first_token + span[1])
        self.add_declarations(seen, first_token, own_tokens)
        for number in reversed(range(start, len(self.nodes))):
            self.finish(number, own_tokens.get(number, NONE))
        for node in self.nodes[start:]:
            if node.line == NONE and node.parent != NONE:
                node.line = self.nodes[node.parent].line
        self.find_owners(start, own_tokens)

    def walk(self, root: Any, seen: Sightings) -> None:
        pending = [(root, NONE, 0)]
        while pending:
            original, parent, depth = pending.pop()
            number = parent
            if depth <= DEEPEST:
                number = len(self.nodes)
                self.nodes.append(Node(heading(original, seen) if depth < DEEPEST else "…", parent))
                if depth:
                    self.nodes[parent].children.append(number)
                self.meanings[type(original).__name__] = type(original).__doc__ or ""
                variable = getattr(original, "variable", original)
                self.named.setdefault(variable, []).append(self.nodes[number])
            self.numbers.setdefault(original, number)
            pending += [(child, number, depth + 1) for child in children(original, seen)[::-1]]

    def widen(self, number: int, first: int, last: int) -> None:
        node = self.nodes[number]
        node.first_token = first if node.first_token == NONE else min(node.first_token, first)
        node.last_token = max(node.last_token, last)

    def add_declarations(self, seen: Sightings, base: int, own_tokens: dict[int, int]) -> None:
        """The type at the start of a declaration, and the ";" at its end, are in no node."""
        at_token = {own_tokens[root]: root for root in self.roots if root in own_tokens}
        for first, last, statements in seen.declarations:
            first, last = base + first, base + last
            made = [self.numbers[each] for each in statements if each in self.numbers]
            made = made or [at_token[each] for each in range(first, last + 1) if each in at_token]
            if made:
                self.widen(made[0], first, first)
                self.widen(made[-1] if statements else made[0], last, last)

    def finish(self, number: int, own_token: int) -> None:
        """Its children are finished already."""
        node = self.nodes[number]
        node.end = self.nodes[node.children[-1]].end if node.children else number + 1
        if node.first_token != NONE:
            node.line = self.sources.tokens[max(own_token, node.first_token)].line
            if node.parent != NONE:
                self.widen(node.parent, node.first_token, node.last_token)

    def find_owners(self, start: int, own_tokens: dict[int, int]) -> None:
        """A token stands for the smallest piece of the program that it is in."""
        owners = self.owners
        owners += [NONE] * (len(self.sources.tokens) - len(owners))
        for number, node in enumerate(self.nodes[start:], start):
            first, last = node.first_token, node.last_token
            if first == NONE:
                continue
            outer = self.nodes[node.parent] if node.parent != NONE else None
            if not outer or (outer.first_token, outer.last_token) != (first, last):
                owners[first : last + 1] = [number] * (last + 1 - first)
            elif number in own_tokens:
                owners[own_tokens[number]] = number
        # `i++` has a Number and a Placeholder that are made of the same token as itself.
        for number, token in sorted(own_tokens.items(), reverse=True):
            if self.nodes[number].children and self.nodes[number].parent != NONE:
                owners[token] = number

    def closing_line(self, number: int) -> int:
        last = self.nodes[number].last_token
        return NONE if last == NONE else self.sources.tokens[last].line


def roots_of(seen: Sightings) -> list[Any]:
    """What the user wrote, without the inline functions and variables of the standard headers."""
    if not hasattr(seen.tree, "functions"):
        return [seen.tree] if seen.tree else []
    found = [*getattr(seen.tree, "variables", []), *seen.tree.functions]
    return [each for each in found if not hasattr(each, "token") or each.token in seen.positions]


def children(node: Any, seen: Sightings) -> list[Any]:
    if seen.tree_printer:
        return list(seen.tree_printer.children(node))
    return [value for value in vars(node).values() if hasattr(value, "__dict__")]


def heading(node: Any, seen: Sightings) -> str:
    """Its line in `--emit tree`. Step 5 only prints that, and has nothing to ask."""
    if hasattr(seen.tree_printer, "heading"):
        return str(seen.tree_printer.heading(node))
    if seen.tree_printer:
        return str(seen.tree_printer.format_tree(node).partition("\n")[0])
    return f"{type(node).__name__} {next(iter(vars(node).values()))}"
