"""struct and union."""

from __future__ import annotations

from bisect import bisect_right

from .. import types
from ..check.conversions import integer_constant, require_complete
from ..errors import CompileError
from ..layout import lay_out
from ..model import LARGEST_TYPE
from ..types import ArrayType, Field, RecordType, Type
from . import attributes, declarations, declarators, expressions, specifiers
from .state import Parser
from .tags import tagged_type


def record(parser: Parser) -> Type:
    """record = ("struct" | "union") name? ("{" members* "}")?"""
    keyword = parser.advance()
    found = attributes.attributes(parser, {})
    type = tagged_type(parser, keyword.text)
    assert isinstance(type, RecordType)
    if not parser.accept("{"):
        return type
    type.is_open = True
    while not parser.accept("}"):
        if parser.token.kind == "end":
            raise CompileError(f"'{type}' has no closing '}}'", keyword)
        members(parser, type)
    type.is_open = False
    if not type.paths:
        parser.report.extension(f"a {keyword.text} with no members", keyword)
    check_flexible_array(parser, type)
    attributes.applied(attributes.attributes(parser, found), type)
    for field in type.fields:
        field.is_packed |= "packed" in found
    _, pack = parser.packings[bisect_right(parser.packings, (parser.index,)) - 1]
    lay_out(type, attributes.alignment_in(found) or 1, pack)
    if type.size > LARGEST_TYPE:
        raise CompileError(f"'{type}' is too large", keyword)
    types.complete(type)
    return type


def members(parser: Parser, record: RecordType) -> None:
    """members = specifiers member,* ";" | static-assert"""
    parser.accept("__extension__")
    parser.at_c23_keyword()
    if parser.text == "_Static_assert":
        declarations.static_assert(parser)
        return
    if parser.text == ";":
        parser.report.extension("an extra ';' among the members", parser.advance())
        return
    given = declarations.leading_specifiers(parser)
    given.refuse_extras("a member", allowed=("_Alignas",))
    if parser.text != ";":
        add_field(record, member(parser, record, given))
        while parser.accept(","):
            add_field(record, member(parser, record, given))
    elif is_anonymous(parser, given):
        anonymous = Field("", given.type, given.token)
        anonymous.align = attributes.alignment_in(given.attributes)
        add_field(record, anonymous)
    else:
        parser.report.violation("this declares no member", parser.token)
    parser.expect(";")


def is_anonymous(parser: Parser, given: specifiers.Specifiers) -> bool:
    """Is it a struct or union with no tag, written out here rather than named by a typedef?"""
    has_no_tag = isinstance(given.type, RecordType) and given.type.name.endswith("(unnamed)")
    return has_no_tag and parser.texts[parser.index - 1] not in parser.scopes.visible


def member(parser: Parser, record: RecordType, given: specifiers.Specifiers) -> Field:
    """member = declarator (":" conditional)? | ":" conditional"""
    field = Field("", given.type, parser.token)
    found = dict(given.attributes)
    if parser.text != ":":
        declared = declarators.declarator(parser, given.type)
        field = Field(declared.name, declared.type, declared.token)
        field.typedef = given.typedef
        found = attributes.merged(found, declared.attributes)
    if field.type.is_variably_modified:
        raise CompileError("the size of a member must be a constant", field.token)
    if types.ends_in_flexible_array(field.type) and not record.is_union:
        parser.report.extension("a member that ends in a flexible array", field.token)
    if not isinstance(field.type, ArrayType):
        require_complete(field.type, f"the member '{field.name}'", field.token)
    if parser.accept(":"):
        field.width = bit_field_width(parser, field)
    attributes.attributes(parser, found)
    field.align = attributes.alignment_in(found)
    field.is_packed = "packed" in found
    if "_Alignas" in given.modifiers:
        if field.width is not None:
            raise CompileError("a bit-field cannot be '_Alignas'", field.token)
        declarations.refuse_weaker_alignment(field.type, field.align, field.token)
    return field


def bit_field_width(parser: Parser, field: Field) -> int:
    node = expressions.conditional(parser)
    width = integer_constant(node, "the width of a bit-field")
    if not field.type.is_integer or field.type.qualifiers & types.ATOMIC:
        raise CompileError(f"a bit-field must be an integer, not '{field.type}'", field.token)
    if field.type.is_wide:
        raise CompileError(f"a bit-field of '{field.type}' is not supported", field.token)
    widest = 1 if field.type.unqualified is types.BOOL else 8 * field.type.size
    if not bool(field.name) <= width <= widest:
        message = f"a bit-field of type '{field.type}' has 1 to {widest} bits, not {width}"
        raise CompileError(message, node.token)
    return width


def add_field(record: RecordType, field: Field) -> None:
    record.fields.append(field)
    paths: dict[str, tuple[Field, ...]] = {}
    if field.name:
        paths = {field.name: (field,)}
    elif isinstance(field.type, RecordType):
        paths = {name: (field, *path) for name, path in field.type.paths.items()}
    for name, path in paths.items():
        if name in record.paths:
            raise CompileError(f"'{record}' already has a member named '{name}'", path[-1].token)
        record.paths[name] = path
    element = types.innermost_element(field.type)
    holds_const = isinstance(element, RecordType) and element.has_const_member
    if holds_const or element.qualifiers & types.CONST:
        record.has_const_member = True
    record.has_volatile_member |= types.holds_volatile(element)


def check_flexible_array(parser: Parser, record: RecordType) -> None:
    for field in record.fields:
        if field.type.is_complete:
            continue
        if field is not record.fields[-1] or record.is_union:
            message = f"'{field.name}' has no length, so must be the last member of a struct"
            raise CompileError(message, field.token)
        if len(record.paths) == 1:
            parser.report.extension("a flexible array with no member before it", field.token)
