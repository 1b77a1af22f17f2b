"""The options that change what a program means to the linker, and what its overflows mean."""

from __future__ import annotations

from .. import tree
from ..ir.code import Function, Symbol
from ..options import Options
from ..scalars import UNSIGNED


def describe_for_linker(symbol: Symbol, variable: tree.Variable, options: Options) -> None:
    # -fvisibility says nothing of what is only declared here, since that may be the C library's.
    usual = options.visibility if symbol.is_defined else "default"
    symbol.visibility = variable.visibility or usual
    symbol.is_preemptible = options.shared and symbol.visibility == "default"
    is_tentative = symbol.is_defined and not symbol.is_function and variable.initializer is None
    wants_common = options.common or "common" in variable.attributes
    if is_tentative and wants_common and "nocommon" not in variable.attributes:
        symbol.is_common = not (symbol.is_thread_local or symbol.is_weak or symbol.section)


def wrap_on_overflow(function: Function) -> None:
    """-fwrapv. The machine wraps anyway, but the optimiser trusts signed arithmetic not to."""
    for block in function.blocks:
        for instruction in block.instructions:
            if (
                instruction.op in ("add", "sub", "mul", "neg", "shl")
                and not instruction.type.is_float
            ):
                instruction.type = UNSIGNED[instruction.type.size]
