"""gcc's built-ins beyond those that the standard headers need. Most programs use none."""

from __future__ import annotations

from collections.abc import Callable

from .. import tree, types
from ..check.compatibility import alike
from ..check.conversions import convert, integer_constant, value_of
from ..errors import CompileError
from ..lexer import Token
from ..tree import Expression
from . import declarators, expressions, formulas, library
from .state import Parser

# x86 has an instruction for these, so there their formulas serve only for constants.
INSTRUCTIONS = {
    f"__builtin_{op}{suffix}": (op, types.UNSIGNED_LONG if suffix else types.UNSIGNED_INT)
    for op in ("clz", "ctz")
    for suffix in ("", "l", "ll")
}
INSTRUCTIONS["__builtin_bswap32"] = "bswap", types.UNSIGNED_INT
INSTRUCTIONS["__builtin_bswap64"] = "bswap", types.UNSIGNED_LONG


def builtin(parser: Parser) -> Expression:
    token = parser.advance()
    name = token.text
    if name in formulas.FORMULAS:
        given = expressions.arguments(parser)
        if "_overflow" in name:
            check_overflow_operands(token, given)
        result = formulas.expand(parser, token, formulas.FORMULAS[name], given)
        is_x86 = parser.report.options.backend == "x86"
        if result.constant is None and name in INSTRUCTIONS and is_x86:
            op, type = INSTRUCTIONS[name]
            operand = convert(value_of(given[0]), type)
            return convert(tree.Builtin(op, [operand], type, token), result.type)
        return result
    if name in QUESTIONS:
        return QUESTIONS[name](parser, token)
    if name in library.FUNCTIONS:
        return library.function(parser, token)
    raise CompileError(f"{name} is not supported", token)


def check_overflow_operands(token: Token, given: list[Expression]) -> None:
    for index, node in enumerate(given):
        type = value_of(node).type
        type = type.target if index == 2 and isinstance(type, types.PointerType) else type
        if not type.is_integer or type.is_wide:
            raise CompileError(f"{token.text} is not supported on '{type}'", node.token)
        if index == 2 and isinstance(node, tree.Member) and node.field.width:
            raise CompileError(f"{token.text} is not supported on a bit-field", node.token)


def is_known(name: str) -> bool:
    return name in formulas.FORMULAS or name in QUESTIONS or name in library.FUNCTIONS


def operands(parser: Parser, token: Token, count: int) -> list[Expression]:
    given = expressions.arguments(parser)
    if len(given) != count:
        raise CompileError(f"{token.text} takes {count} argument(s)", token)
    return given


def constant_p(parser: Parser, token: Token) -> Expression:
    (node,) = operands(parser, token, 1)
    is_constant = node.constant is not None or isinstance(node, tree.String)
    return tree.Number(int(is_constant), types.INT, token)


def choose_expr(parser: Parser, token: Token) -> Expression:
    """Unlike ?:, it gives the chosen side as it is, with its own type."""
    condition, then, otherwise = operands(parser, token, 3)
    return then if integer_constant(condition, "this condition") else otherwise


def types_compatible_p(parser: Parser, token: Token) -> Expression:
    """ "(" type-name "," type-name ")" """
    parser.expect("(")
    first = declarators.type_name(parser)
    parser.expect(",")
    second = declarators.type_name(parser)
    parser.expect(")")
    return tree.Number(int(alike(first, second)), types.INT, token)


def classify_type(parser: Parser, token: Token) -> Expression:
    """The numbers are gcc's."""
    type = value_of(operands(parser, token, 1)[0]).type
    if isinstance(type, types.RecordType):
        return tree.Number(13 if type.is_union else 12, types.INT, token)
    number = 1 if type.is_integer else 8 if type.is_arithmetic else 5 if type.is_scalar else 0
    return tree.Number(number, types.INT, token)


def object_size(parser: Parser, token: Token) -> Expression:
    """It may always answer that it does not know: at most everything, or at least nothing."""
    wants_least = integer_constant(operands(parser, token, 2)[1], "the kind of size") & 2
    return tree.Number(0 if wants_least else types.SIZE_T.scalar.highest, types.SIZE_T, token)


def strlen(parser: Parser, token: Token) -> Expression:
    if parser.text == "(" and parser.peek().startswith('"') and parser.peek(2) == ")":
        (text,) = operands(parser, token, 1)
        assert isinstance(text, tree.String)
        return tree.Number(text.data.index(0), types.SIZE_T, token)
    return library.function(parser, token)


def frame_word(parser: Parser, token: Token) -> Expression:
    """A function with asm in it always has a frame, with the return address just above it."""
    if integer_constant(operands(parser, token, 1)[0], "the level"):
        raise CompileError(f"{token.text} is not supported for levels other than 0", token)
    source = "%%rbp" if "frame" in token.text else "8(%%rbp)"
    formula = f"""() ({{ void *found; __asm__("mov {source}, %0" : "=r"(found)); found; }})"""
    return formulas.expand(parser, token, formula, [])


def line(parser: Parser, token: Token) -> Expression:
    operands(parser, token, 0)
    return tree.Number(token.position()[1], types.INT, token)


# These look at their operands while compiling, and do not run them.
QUESTIONS: dict[str, Callable[[Parser, Token], Expression]] = {
    "__builtin_constant_p": constant_p,
    "__builtin_choose_expr": choose_expr,
    "__builtin_types_compatible_p": types_compatible_p,
    "__builtin_classify_type": classify_type,
    "__builtin_object_size": object_size,
    "__builtin_dynamic_object_size": object_size,
    "__builtin_strlen": strlen,
    "__builtin_frame_address": frame_word,
    "__builtin_return_address": frame_word,
    "__builtin_LINE": line,
}
