"""Calls. Which registers carry what is the back end's business."""

from __future__ import annotations

from .. import tree, types
from ..ir import code
from ..ir.code import NO_RESULT, Operand, Register
from ..model import STACK_ALIGNMENT
from ..scalars import NOTHING, Scalar
from . import expressions, places
from .context import Context

EXITS = {"abort", "exit", "_Exit", "_exit"}  # Old programs declare these for themselves.


def call(context: Context, node: tree.Call) -> Operand:
    args = [expressions.value(context, node.function)]
    parameters = []
    for argument in node.arguments:
        operand = expressions.value(context, argument)
        if not argument.type.is_scalar:
            operand = places.in_slot(context, operand, argument.type)
        args.append(operand)
        parameters.append(context.statics.passed_as(argument.type))
    returned = context.statics.passed_as(node.type)
    if isinstance(returned, code.Shape):
        args.append(context.slot(returned.size, min(returned.align, STACK_ALIGNMENT)))
    type = returned if isinstance(returned, Scalar) else NOTHING
    instruction = code.Call("call", type, NO_RESULT if type is NOTHING else Register(type), args)
    instruction.signature = code.Signature(tuple(parameters), returned, may_be_variadic(node))
    context.token = node.token
    result = context.emit(instruction)
    if never_returns(node.function):
        context.finish(code.Instruction("trap", NOTHING, NO_RESULT, []), [])
    if isinstance(returned, code.Shape):
        return args[-1]
    return received(context, result, node.type.scalar)


def never_returns(function: tree.Expression) -> bool:
    name = function.operand if isinstance(function, tree.AddressOf) else None
    if not isinstance(name, tree.Name):
        return False
    variable = name.variable
    return "noreturn" in variable.attributes or variable.name in EXITS and not variable.is_defined


def may_be_variadic(node: tree.Call) -> bool:
    pointer = node.function.type
    assert isinstance(pointer, types.PointerType) and isinstance(pointer.target, types.FunctionType)
    return pointer.target.is_variadic or pointer.target.parameters is None


def received(context: Context, register: Register, scalar: Scalar) -> Register:
    """Other compilers may leave anything in the upper bits of a narrow argument or result."""
    if scalar.size == register.type.size:
        return register
    return context.convert(register, register.type, scalar)
