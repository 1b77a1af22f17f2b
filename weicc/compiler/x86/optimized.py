"""The back end's steps for a function that has been through the optimiser."""

from __future__ import annotations

from ..allocation.packing import Machine, allocate_bundles
from ..ir.code import Function, Register
from ..optimizer.dispatch import keep_labels, unshare_gotos
from ..optimizer.flow import simplify_flow
from ..optimizer.placement import place_blocks
from ..optimizer.ssa import leave_ssa
from ..scalars import I32, I64
from .constraints import BY_A_CALL, constrain
from .folding import fold_instructions
from .frame import needs_rbp
from .registers import HOMES
from .vectors import vectorize

WITH_A_FRAME_POINTER = Machine(HOMES, BY_A_CALL, constrain)
WITHOUT = Machine(HOMES | dict.fromkeys((I32, I64), [*HOMES[I64], "rbp"]), BY_A_CALL, constrain)


def prepare(function: Function) -> list[Register]:
    if "vectors" not in function.skipped:
        vectorize(function)
    if "folding" not in function.skipped:
        fold_instructions(function)
    leave_ssa(function)
    registers = allocate_bundles(function, WITH_A_FRAME_POINTER if needs_rbp(function) else WITHOUT)
    simplify_flow(function)
    if "placement" not in function.skipped:
        place_blocks(function)
    unshare_gotos(function)
    keep_labels(function, function.labels)
    return registers
