"""Names that the compiler knows without a declaration. The standard headers are built on them."""

from __future__ import annotations

import math
from collections.abc import Callable

from .. import tree, types
from ..check import atomics, lvalues
from ..check.compatibility import promoted_argument
from ..check.conversions import as_if_assigned, cast, convert, require_complete
from ..errors import CompileError
from ..lexer import Token
from ..tree import Expression
from ..types import VOID, ArrayType, FunctionType, Type
from . import declarators, expressions
from .state import Parser

FUNCTION_NAMES = ("__func__", "__FUNCTION__", "__PRETTY_FUNCTION__")
VA_LIST_POINTER = types.pointer_to(types.VA_LIST.element)
FLOAT_CONSTANTS = {
    f"__builtin_{name}{suffix}": (value, type)
    for name, value in [("inf", math.inf), ("huge_val", math.inf), ("nan", math.nan)]
    for suffix, type in [("", types.DOUBLE), ("f", types.FLOAT), ("l", types.LONG_DOUBLE)]
}


def builtin(parser: Parser) -> Expression | None:
    """Parse the built-in that starts here, if one does."""
    text, token = parser.text, parser.token
    if text in FUNCTION_NAMES and parser.body:
        data = parser.body.function.variable.name.encode() + b"\0"
        type = ArrayType(types.qualified(types.CHAR, types.CONST), len(data))
        return tree.String(data, type, parser.advance())
    has_c23_words = parser.options.gnu or parser.options.standard >= 2023
    if text in ("true", "false") and has_c23_words:
        return tree.Number(int(text == "true"), types.BOOL, parser.advance())
    if text == "nullptr" and has_c23_words:
        return convert(tree.Number(0, types.INT, parser.advance()), types.pointer_to(VOID))
    if text in FLOAT_CONSTANTS:
        parser.advance()
        expressions.arguments(parser)
        value, wanted = FLOAT_CONSTANTS[text]
        return tree.Number(value, types.available(wanted, token), token)
    if text in atomics.NAMES:
        parser.advance()
        return atomics.builtin(parser.report, token, expressions.arguments(parser))
    if text in BUILTINS:
        return BUILTINS[text](parser, parser.advance())
    if text.startswith(("__builtin_", "__atomic_", "__sync_")):
        from . import gnu_builtins

        return gnu_builtins.builtin(parser)
    return None


def arguments_as(parser: Parser, token: Token, *wanted: Type) -> list[Expression]:
    given = expressions.arguments(parser)
    if len(given) != len(wanted):
        raise CompileError(f"{token.text} takes {len(wanted)} argument(s)", token)
    return [
        as_if_assigned(parser.report, argument, type, token.text)
        for argument, type in zip(given, wanted, strict=True)
    ]


def va_list_argument(parser: Parser, token: Token) -> Expression:
    parser.expect("(")
    argument = expressions.assignment(parser)
    return as_if_assigned(parser.report, argument, VA_LIST_POINTER, token.text)


def va_start(parser: Parser, token: Token) -> Expression:
    """ "__builtin_va_start" "(" assignment ("," assignment)? ")" """
    type = parser.body.function.variable.type if parser.body else None
    if not (isinstance(type, FunctionType) and type.is_variadic):
        raise CompileError("va_start needs a function whose parameters end in '...'", token)
    state = va_list_argument(parser, token)
    if parser.accept(","):
        expressions.assignment(parser)
    parser.expect(")")
    return tree.Builtin("va_start", [state], VOID, token)


def va_arg(parser: Parser, token: Token) -> Expression:
    """ "__builtin_va_arg" "(" assignment "," type-name ")" """
    state = va_list_argument(parser, token)
    parser.expect(",")
    type, sizes = expressions.type_and_sizes(parser)
    type = type.unqualified
    parser.expect(")")
    require_complete(type, "the result of va_arg", token)
    if isinstance(type, ArrayType):
        raise CompileError("an array is passed as a pointer, so va_arg must ask for one", token)
    passed = promoted_argument(type)
    if passed.size != type.size:
        parser.report.warn(f"'{type}' is passed as '{passed}', so va_arg must ask for that", token)
    return expressions.after(sizes, convert(tree.Builtin("va_arg", [state], passed, token), type))


def va_copy(parser: Parser, token: Token) -> Expression:
    states = arguments_as(parser, token, VA_LIST_POINTER, VA_LIST_POINTER)
    target, source = (lvalues.dereference(state, token) for state in states)
    return convert(tree.Assign(target, source, token), VOID)


def va_end(parser: Parser, token: Token) -> Expression:
    return convert(arguments_as(parser, token, VA_LIST_POINTER)[0], VOID)


def offsetof(parser: Parser, token: Token) -> Expression:
    """ "__builtin_offsetof" "(" type-name "," name ("." name | "[" expression "]")* ")" """
    parser.expect("(")
    pointer = types.pointer_to(declarators.type_name(parser))
    null = convert(tree.Number(0, types.INT, token), pointer)
    parser.expect(",")
    member = lvalues.member(lvalues.dereference(null, token), parser.name("a member's name"))
    address = lvalues.address_of(parser.report, expressions.postfix(parser, member), token)
    parser.expect(")")
    return cast(parser.report, address, types.SIZE_T, token)


def alloca(parser: Parser, token: Token) -> Expression:
    size = arguments_as(parser, token, types.SIZE_T)
    return tree.Builtin("alloca", size, types.pointer_to(VOID), token)


def expect(parser: Parser, token: Token) -> Expression:
    value, likely = arguments_as(parser, token, types.LONG, types.LONG)
    value = cast(parser.report, value, types.LONG, token)
    if likely.constant is None:
        return tree.Comma(likely, value, token)
    return (
        value
        if value.constant is not None
        else tree.Builtin("expect", [value, likely], types.LONG, token)
    )


def trap(parser: Parser, token: Token) -> Expression:
    return tree.Builtin("trap", arguments_as(parser, token), VOID, token)


BUILTINS: dict[str, Callable[[Parser, Token], Expression]] = {
    "__builtin_va_start": va_start,
    "__builtin_va_arg": va_arg,
    "__builtin_va_copy": va_copy,
    "__builtin_va_end": va_end,
    "__builtin_offsetof": offsetof,
    "__builtin_alloca": alloca,
    "__builtin_expect": expect,
    "__builtin_trap": trap,
    "__builtin_unreachable": trap,
}
