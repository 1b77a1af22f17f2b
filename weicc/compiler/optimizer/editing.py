"""The edits that many passes make.

In SSA form a register has one definition, so replacing it by an equal operand is always safe.
A pass collects such replacements in a dictionary as it goes, instead of hunting for the uses.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

from ..ir.builder import Builder
from ..ir.code import NO_RESULT, Block, Function, Instruction, Operand, Phi, Register
from ..lexer import Token
from .graph import graph_of

Replacements = dict[Operand, Operand]
# Gives an operand that makes the instruction needless, or None. It may change the instruction,
# and use the builder to put new ones before it.
Rule = Callable[[Builder, Instruction], Operand | None]

# These do nothing but give a result, which depends on their operands alone.
PURE = {
    "copy", "neg", "not", "add", "sub", "mul", "div", "rem", "and", "or", "xor", "shl", "shr",
    "mulhi", "compare", "convert", "address", "thread_address",
    "select", "reinterpret", "rotate", "sqrt", "clz", "ctz", "bswap",
}  # fmt: skip


def may_run_early(instruction: Instruction) -> bool:
    """Is it harmless to run this where the program would not have? A division may trap."""
    is_division = instruction.op in ("div", "rem") and not instruction.type.is_float
    return instruction.op in PURE and not is_division


def rewrite(function: Function, rules: dict[str, Rule]) -> None:
    """Show each instruction to the rule for its op. Definitions are met before their uses."""
    builder = Builder(function)
    replacements: Replacements = {}
    replaced = replacements.get
    for block in graph_of(function).order:
        builder.block, builder.code = block, []
        for phi in block.phis:
            phi.result.definition, phi.result.block = phi, block
        for instruction in block.instructions:
            if replacements:
                instruction.args = [replaced(arg, arg) for arg in instruction.args]
            if instruction.op in rules:
                builder.token = instruction.token
                better = rules[instruction.op](builder, instruction)
                if better is not None:
                    replacements[instruction.result] = better
                    continue
            builder.code.append(instruction)
            instruction.result.definition, instruction.result.block = instruction, block
        block.instructions = builder.code
    replace_in_phis(function, replacements)


def replace_in_phis(function: Function, replacements: Replacements) -> None:
    for block in function.blocks if replacements else []:
        for phi in block.phis:
            phi.incoming = {
                source: replacements.get(value, value) for source, value in phi.incoming.items()
            }


def replace(function: Function, replacements: Replacements) -> None:
    """Make the replacements everywhere. One may lead to another."""
    if not replacements:
        return
    for register in reversed(replacements):
        while replacements[register] in replacements:
            replacements[register] = replacements[replacements[register]]
    for block in function.blocks:
        for instruction in block.instructions:
            instruction.args = [replacements.get(arg, arg) for arg in instruction.args]
    replace_in_phis(function, replacements)


def note_definitions(function: Function) -> None:
    for block in function.blocks:
        for instruction in (*block.phis, *block.instructions):
            instruction.result.definition, instruction.result.block = instruction, block


def made_by(operand: Operand, op: str) -> Instruction | None:
    """The instruction that computes `operand`, if that is an `op`."""
    definition = operand.definition if type(operand) is Register else None
    return definition if definition and definition.op == op else None


def count_uses(function: Function) -> Counter[Operand]:
    uses: list[Operand] = []
    for block in function.blocks:
        for phi in block.phis:
            uses += phi.incoming.values()
        for instruction in block.instructions:
            uses += instruction.args
    return Counter(uses)


def new_instruction(op: str, result: Register, args: list[Operand], token: Token) -> Instruction:
    instruction = Instruction(op, result.type, result, args)
    instruction.token = token
    return instruction


def clone(instruction: Instruction) -> Instruction:
    twin = object.__new__(type(instruction))
    for name, value in vars(instruction).items():
        setattr(twin, name, value)
    twin.args = instruction.args[:]
    return twin


def end_with_jump(block: Block, target: Block) -> None:
    block.instructions[-1] = new_instruction("jump", NO_RESULT, [], block.instructions[-1].token)
    block.successors = [target]


def redirect(source: Block, old: Block, new: Block) -> None:
    source.successors = [new if each is old else each for each in source.successors]


def hand_over_edges(old: Block, new: Block) -> None:
    """`new` takes the place of `old` as a predecessor."""
    new.successors = old.successors
    for successor in dict.fromkeys(old.successors):
        for phi in successor.phis:
            phi.incoming[new] = phi.incoming.pop(old)


def split_after(block: Block, index: int) -> Block:
    """Move what follows an instruction to a new block. `block` is left without an end."""
    rest = Block()
    rest.instructions = block.instructions[index + 1 :]
    del block.instructions[index + 1 :]
    hand_over_edges(block, rest)
    return rest


def insert_block(function: Function, sources: Iterable[Block], target: Block) -> Block:
    """Put a new, empty block on the edges from `sources` to `target`."""
    block, sources = Block(), list(sources)
    token = sources[0].instructions[-1].token
    block.instructions = [new_instruction("jump", NO_RESULT, [], token)]
    block.successors = [target]
    for source in sources:
        redirect(source, target, block)
    for phi in target.phis:
        incoming = {source: phi.incoming.pop(source) for source in sources}
        phi.incoming[block] = incoming[sources[0]]
        if len(sources) > 1:
            block.phis.append(Phi(Register(phi.type, phi.result.name), incoming))
            phi.incoming[block] = block.phis[-1].result
    function.blocks.append(block)
    return block


def duplicate_for(function: Function, block: Block, source: Block) -> Block:
    """Give `source` its own copy of `block`. Registers get a second definition: rebuild SSA."""
    twin = Block()
    twin.instructions = [clone(instruction) for instruction in block.instructions]
    twin.successors = block.successors[:]
    for successor in dict.fromkeys(block.successors):
        for phi in successor.phis:
            phi.incoming[twin] = phi.incoming[block]
    twin.phis = [Phi(phi.result, {source: phi.incoming.pop(source)}) for phi in block.phis]
    redirect(source, block, twin)
    function.blocks.append(twin)
    return twin
