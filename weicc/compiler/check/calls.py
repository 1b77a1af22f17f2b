"""Checking a call against the type of the function (6.5.2.2)."""

from __future__ import annotations

from .. import tree
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..tree import Expression
from ..types import VOID, FunctionType, PointerType
from .compatibility import promoted_argument
from .conversions import convert, promote, require_complete, value_of
from .unions import as_argument


def call(
    report: Reporter, function: Expression, arguments: list[Expression], token: Token
) -> Expression:
    name = f"'{function.variable.name}'" if isinstance(function, tree.Name) else "this"
    pointer = value_of(function)
    type = pointer.type.target if isinstance(pointer.type, PointerType) else None
    if not isinstance(type, FunctionType):
        raise CompileError(f"{name} is '{function.type}', not a function to call", token)
    if type.result is not VOID and not type.result.is_complete:
        require_complete(type.result, f"the result of {name}", token)
    parameters = type.parameters or []
    takes_more = type.is_variadic or type.parameters is None
    if len(arguments) < len(parameters) or len(arguments) > len(parameters) and not takes_more:
        takes = "takes at least" if takes_more else "takes"
        wanted = "1 argument" if len(parameters) == 1 else f"{len(parameters)} arguments"
        raise CompileError(f"{name} {takes} {wanted}, but is given {len(arguments)}", token)
    passed = [
        as_argument(report, arguments[index], parameter, f"argument {index + 1} of {name}")
        for index, parameter in enumerate(parameters)
    ]
    for argument in arguments[len(parameters) :]:
        passed.append(with_default_promotions(argument))
    if type.is_variadic and isinstance(function, tree.Name):
        from . import formats

        formats.check_call(report, function.variable, passed)
    return tree.Call(pointer, passed, type.result, token)


def with_default_promotions(argument: Expression) -> Expression:
    """With no parameter to go by, small integers travel as int and a float as a double."""
    argument = value_of(argument)
    require_complete(argument.type, "an argument", argument.token)
    argument = promote(argument)
    return convert(argument, promoted_argument(argument.type))
