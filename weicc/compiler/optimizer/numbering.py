"""Value numbering: what a dominating block has already computed, or tested, is not done again."""

from __future__ import annotations

from ..ir.code import (
    COMMUTATIVE,
    OPPOSITE,
    Access,
    Block,
    Comparison,
    Conversion,
    Function,
    Instruction,
    Operand,
)
from .editing import PURE, Replacements, end_with_jump, replace_in_phis
from .graph import graph_of


def key_of(instruction: Instruction) -> tuple[object, ...]:
    """Equal for instructions that must give equal results."""
    args = instruction.args
    if isinstance(instruction, Comparison):
        return instruction.condition, instruction.type, *args
    if isinstance(instruction, Access):
        return instruction.scale, instruction.offset, *args
    if isinstance(instruction, Conversion):
        return instruction.op, instruction.type, instruction.source, *args
    if instruction.op in COMMUTATIVE:
        return instruction.op, instruction.type, frozenset(args)
    return instruction.op, instruction.type, *args


def number_values(function: Function) -> None:
    graph = graph_of(function)
    computed: dict[tuple[object, ...], tuple[Operand, Block]] = {}
    tested: dict[tuple[object, ...], tuple[int, Block]] = {}
    replacements: Replacements = {}
    decided = []
    for block in graph.tree_order:
        if len(graph.predecessors[block]) == 1:
            learn_from_branch(graph.parent[block], block, tested)
        kept = []
        for instruction in block.instructions:
            if replacements:
                instruction.args = [replacements.get(arg, arg) for arg in instruction.args]
            if instruction.op in PURE:
                # A select between constants has no operand that says how wide it is.
                key = instruction.result.type, *key_of(instruction)
                if key in computed and graph.dominates(computed[key][1], block):
                    replacements[instruction.result] = computed[key][0]
                    continue
                computed[key] = instruction.result, block
            kept.append(instruction)
        block.instructions = kept
        answer = tested.get(key_of(kept[-1])) if kept[-1].op == "branch" else None
        if answer and graph.dominates(answer[1], block):
            decided.append((block, block.successors[1 - answer[0]]))
    for block, target in decided:
        end_with_jump(block, target)
    replace_in_phis(function, replacements)


def learn_from_branch(
    source: Block, block: Block, tested: dict[tuple[object, ...], tuple[int, Block]]
) -> None:
    """The only way into `block` is from `source`, so we know how the test there came out."""
    branch = source.instructions[-1]
    if isinstance(branch, Comparison) and source.successors[0] is not source.successors[1]:
        holds = int(block is source.successors[0])
        tested[key_of(branch)] = holds, block
        if not branch.type.is_float:
            tested[OPPOSITE[branch.condition], branch.type, *branch.args] = 1 - holds, block
