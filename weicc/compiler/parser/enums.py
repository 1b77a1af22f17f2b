"""enum."""

from __future__ import annotations

from .. import tree, types
from ..check.conversions import integer_constant
from ..errors import CompileError
from ..lexer import Token
from ..types import EnumType, IntegerType, Type
from . import attributes, declarations, expressions, specifiers
from .state import Parser
from .tags import new_type, tagged_type

PACKED_CHOICES = [types.UNSIGNED_CHAR, types.SIGNED_CHAR, types.UNSIGNED_SHORT, types.SHORT]
CHOICES = [types.UNSIGNED_INT, types.INT, types.UNSIGNED_LONG, types.LONG]


def enum(parser: Parser) -> Type:
    """enum = "enum" name? (":" specifiers)? ("{" enumerator,+ "}")?"""
    keyword = parser.advance()
    found = attributes.attributes(parser, {})
    type = new_type("enum", "(unnamed)") if parser.text == ":" else tagged_type(parser, "enum")
    assert isinstance(type, EnumType)
    choices = CHOICES
    if parser.text == ":" and specifiers.starts_specifiers(parser, parser.peek()):
        parser.report.extension("an enum with a type of its own", parser.advance(), since=2023)
        choices = [underlying_type(parser)]
        settle(type, choices[0])
    if not parser.accept("{"):
        if not type.is_complete:
            parser.report.extension(f"using '{type}' before it is defined", keyword)
        return type
    constants = type.constants = enumerators(parser)
    if type.name.endswith("(unnamed)"):  # No one can name it, but a debugger must find it.
        parser.scopes.declare(f"tag ({parser.index})", type)
    if type.is_complete and choices is CHOICES:
        raise CompileError(f"'{type}' is defined inside its own definition", keyword)
    if "packed" in attributes.attributes(parser, found):
        choices = PACKED_CHOICES + choices
    if "mode" in found:
        size = found["mode"][-1].constant
        choices = [each for each in PACKED_CHOICES + CHOICES if each.size == size] or choices
    settle(type, first_to_hold([value for value, _ in constants], choices, keyword))
    for value, node in constants:
        if len(choices) == 1 or not fits(value, types.INT):
            node.type = type
    return type


def underlying_type(parser: Parser) -> IntegerType:
    given = specifiers.specifiers(parser)
    if not isinstance(given.type.unqualified, IntegerType) or given.type.is_wide:
        raise CompileError(f"an enum needs an integer type, not '{given.type}'", given.token)
    return given.type.unqualified


def enumerators(parser: Parser) -> list[tuple[int, tree.Number]]:
    """enumerator = name ("=" conditional)?"""
    constants: list[tuple[int, tree.Number]] = []
    value = 0
    while parser.text != "}" or not constants:
        name = parser.name("the name of an enumerator")
        attributes.attributes(parser, {})
        if parser.accept("="):
            value = integer_constant(expressions.conditional(parser), "an enumerator's value")
        if not fits(value, types.INT):
            parser.report.extension("an enumerator that does not fit an int", name, since=2023)
        node = tree.Number(value, first_to_hold([value], [types.INT, *CHOICES], name), name)
        declarations.refuse_redeclaration(parser, name)
        parser.scopes.declare(name.text, node)
        constants.append((value, node))
        value += 1
        if not parser.accept(","):
            break
    parser.expect("}")
    return constants


def fits(value: int, type: Type) -> bool:
    return type.scalar.lowest <= value <= type.scalar.highest


def first_to_hold(values: list[int], choices: list[IntegerType], token: Token) -> IntegerType:
    for type in choices:
        if fits(min(values), type) and fits(max(values), type):
            return type
    raise CompileError(f"the values of this enum do not fit '{choices[-1]}'", token)


def settle(type: EnumType, underlying: IntegerType) -> None:
    type.underlying, type.scalar, type.rank = underlying, underlying.scalar, underlying.rank
    type.size, type.align = underlying.size, underlying.align
    types.complete(type)
