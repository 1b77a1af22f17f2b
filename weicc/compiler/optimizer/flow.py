"""Cleaning up the flow graph: needless phis, empty blocks, and blocks that can be one."""

from __future__ import annotations

from ..ir.code import Block, Function, Operand, Phi
from .editing import Replacements, end_with_jump, hand_over_edges, redirect, replace
from .graph import graph_of


def simplify_flow(function: Function) -> None:
    remove_needless_phis(function)
    predecessors = {block: dict(of) for block, of in graph_of(function).predecessors.items()}
    for block in reversed(function.blocks):
        is_empty = len(block.instructions) == 1 and not block.phis and not block.symbol
        if is_empty and block.instructions[0].op == "jump":
            bypass(block, predecessors)
    graph = graph_of(function)
    replacements: Replacements = {}
    for block in graph.order:
        if len(set(block.successors)) == 1 and block.instructions[-1].op in ("branch", "table"):
            end_with_jump(block, block.successors[0])
        while block.instructions and block.instructions[-1].op == "jump":
            next = block.successors[0]
            if len(graph.predecessors[next]) > 1 or next.symbol:
                break
            merge(block, next, replacements)
        if not block.instructions:
            block.successors = []
    function.blocks = [block for block in function.blocks if block.instructions]
    replace(function, replacements)


def remove_needless_phis(function: Function) -> None:
    replacements: Replacements = {}
    for block in graph_of(function).order:
        for phi in block.phis:
            if (value := only_value(phi, replacements)) is not None:
                replacements[phi.result] = value
        if block.phis:
            block.phis = [phi for phi in block.phis if phi.result not in replacements]
    replace(function, replacements)


def only_value(phi: Phi, replacements: Replacements) -> Operand | None:
    values = set()
    for value in phi.incoming.values():
        while value in replacements:
            value = replacements[value]
        values.add(value)
    values.discard(phi.result)
    return values.pop() if len(values) == 1 else None


def bypass(empty: Block, predecessors: dict[Block, dict[Block, None]]) -> None:
    target = empty.successors[0]
    for source in list(predecessors[empty]) if target is not empty else []:
        # A phi tells its inputs apart by block, so two edges from one block must agree.
        if all(
            phi.incoming.get(source, phi.incoming[empty]) == phi.incoming[empty]
            for phi in target.phis
        ):
            redirect(source, empty, target)
            del predecessors[empty][source]
            predecessors[target][source] = None
            for phi in target.phis:
                phi.incoming[source] = phi.incoming[empty]


def merge(block: Block, next: Block, replacements: Replacements) -> None:
    for phi in next.phis:
        replacements[phi.result] = phi.incoming[block]
    block.instructions[-1:] = next.instructions
    hand_over_edges(next, block)
    next.instructions, next.successors = [], []
