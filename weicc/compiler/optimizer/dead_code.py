"""Dead code: keep what has an effect, and what that needs. Everything else goes."""

from __future__ import annotations

from ..ir.code import Access, Function, Instruction, Operand, Phi, Register
from .editing import PURE
from .graph import graph_of


def has_effect(instruction: Instruction) -> bool:
    if isinstance(instruction, Access) and instruction.op == "load":
        return instruction.is_volatile
    return instruction.op not in PURE


def remove_dead_code(function: Function) -> None:
    blocks = graph_of(function).order
    definitions: dict[Operand, Instruction] = {}  # Those that nothing has needed so far.
    needed: list[Operand] = []
    for block in blocks:
        for phi in block.phis:
            definitions[phi.result] = phi
        for instruction in block.instructions:
            if has_effect(instruction):
                needed += instruction.args
            else:
                definitions[instruction.result] = instruction
    for operand in needed:  # It grows as we go.
        if type(operand) is Register and (definition := definitions.pop(operand, None)):
            needed += definition.incoming.values() if type(definition) is Phi else definition.args
    for block in blocks if definitions else []:
        block.phis = [phi for phi in block.phis if phi.result not in definitions]
        block.instructions = [each for each in block.instructions if each.result not in definitions]
    if function.slots:
        used = {*needed, *function.parameters}
        function.slots = [slot for slot in function.slots if slot in used]
