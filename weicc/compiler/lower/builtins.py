"""The built-ins that need an instruction of their own."""

from __future__ import annotations

from .. import tree
from ..ir import code
from ..ir.builder import Address
from ..ir.code import NO_RESULT, Instruction, Operand
from ..model import STACK_ALIGNMENT
from ..scalars import ADDRESS, NOTHING
from . import atomics, expressions, places
from .context import Context


def builtin(context: Context, node: tree.Builtin) -> Operand:
    if node.name == "compare_exchange":
        return atomics.compare_exchange(context, node)
    arguments = [expressions.value(context, argument) for argument in node.arguments]
    if node.name == "expect":
        return arguments[0]
    if node.name in ("clz", "ctz", "bswap"):
        return context.compute(node.name, node.type.scalar, *arguments)
    if node.name == "va_arg":
        return va_arg(context, arguments[0], node)
    if node.name == "alloca":
        context.stack_before.clear()  # It must outlast the arrays in scope, so they stay too.
        return alloca(context, arguments[0])
    if node.name == "trap":
        context.finish(Instruction("trap", NOTHING, NO_RESULT, []), [])
    else:
        context.perform(node.name, *arguments)
    return 0


def va_arg(context: Context, state: Operand, node: tree.Builtin) -> Operand:
    slot = context.slot(node.type.size, min(node.type.align, STACK_ALIGNMENT))
    instruction = code.VaArg("va_arg", ADDRESS, NO_RESULT, [state, slot])
    instruction.wanted = context.statics.passed_as(node.type)
    context.emit(instruction)
    return places.read(context, Address(slot), node.type)


def alloca(context: Context, size: Operand, align: int = 1) -> Operand:
    if align > STACK_ALIGNMENT:
        roomy = alloca(context, context.compute("add", ADDRESS, size, align))
        return places.round_up(context, roomy, align)
    if context.statics.options.backend != "ir":  # There, every byte beyond the end is a mistake.
        size = places.round_up(context, size, STACK_ALIGNMENT)
    return context.compute("alloca", ADDRESS, size)
