"""Redundant loads: do not read what was just read or written, if nothing can have changed it."""

from __future__ import annotations

from ..ir.builder import Builder
from ..ir.code import Access, Block, Function, Instruction, Operand
from ..scalars import Scalar
from .aliases import HARMLESS, Aliases, Extent
from .editing import Replacements, replace_in_phis
from .graph import graph_of

# From a place and a register type, to where that is, what it holds, and the type it was read as.
Memory = dict[tuple[object, ...], tuple[Extent, Operand, Scalar | None]]
MOST_REMEMBERED = 24


def remove_redundant_loads(function: Function) -> None:
    graph, aliases, builder = graph_of(function), Aliases(function), Builder(function)
    replacements: Replacements = {}
    after: dict[Block, Memory] = {}
    for block in graph.order:
        # Nothing is known about a block that we have not come to, at the far end of a loop.
        memory = after[block] = common_to(
            [after.get(each, {}) for each in graph.predecessors[block]]
        )
        builder.code = []
        for instruction in block.instructions:
            if replacements:
                instruction.args = [replacements.get(arg, arg) for arg in instruction.args]
            if memory and (instruction.op not in HARMLESS or is_volatile(instruction)):
                forget(memory, instruction, aliases)
            if (
                isinstance(instruction, Access)
                and instruction.op != "address"
                and not instruction.is_volatile
            ):
                value = recall(memory, instruction, builder)
                if value is not None:
                    replacements[instruction.result] = value
                    continue
            builder.code.append(instruction)
        block.instructions = builder.code
    replace_in_phis(function, replacements)


def is_volatile(instruction: Instruction) -> bool:
    """An atomic load is a volatile one, and after it another thread's writes may show."""
    return isinstance(instruction, Access) and instruction.is_volatile


def common_to(memories: list[Memory]) -> Memory:
    memory = dict(memories[0]) if memories else {}
    for other in memories[1:]:
        memory = {key: entry for key, entry in memory.items() if other.get(key) is entry}
    return memory


def forget(memory: Memory, instruction: Instruction, aliases: Aliases) -> None:
    written = aliases.written_by(instruction)
    for key, (extent, _, _) in list(memory.items()):
        if aliases.changes(instruction, written, extent):
            del memory[key]


def recall(memory: Memory, access: Access, builder: Builder) -> Operand | None:
    """What a load will find, if that is known. Otherwise remember this access."""
    extent, type = Extent.of(access), access.type
    key = extent.start, extent.offset, type.size, type.register
    if access.op == "load" and key in memory:
        _, value, read_as = memory[key]
        if type.size == type.register.size or read_as is type:
            return value
        builder.token = access.token
        return builder.convert(value, type.register, type)
    memory[key] = (
        (extent, access.result, type) if access.op == "load" else (extent, access.args[2], None)
    )
    if len(memory) > MOST_REMEMBERED:
        del memory[next(iter(memory))]
    return None
