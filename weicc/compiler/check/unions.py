"""GNU's two ways of making a union out of a plain value: a cast, and transparent_union."""

from __future__ import annotations

from .. import tree
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..tree import Expression
from ..types import VOID, PointerType, RecordType, Type
from .compatibility import alike
from .conversions import as_if_assigned, is_null_pointer, value_of


def cast_to_union(
    report: Reporter, node: Expression, union: RecordType, token: Token
) -> Expression:
    """The value goes into the member that has its type."""
    report.extension("a cast to a union", token)
    for field in union.fields:
        if alike(field.type, node.type) and field.width is None:
            return holding(report, union, field.type, node)
    raise CompileError(f"'{union}' has no member of the type '{node.type}'", token)


def holding(report: Reporter, union: RecordType, member: Type, node: Expression) -> Expression:
    variable = tree.Variable("", union.unqualified, node.token)
    variable.initializer = [
        tree.Piece(0, member.size, as_if_assigned(report, node, member, "this"))
    ]
    return tree.CompoundLiteral(variable, node.token)


def as_argument(report: Reporter, node: Expression, parameter: Type, what: str) -> Expression:
    """A parameter that is a transparent union takes whatever one of its members would."""
    if parameter.is_transparent and isinstance(parameter, RecordType):
        node = value_of(node)
        for field in parameter.fields:
            if suits(node, field.type):
                return holding(report, parameter, field.type, node)
    return as_if_assigned(report, node, parameter, what)


def suits(node: Expression, member: Type) -> bool:
    if not isinstance(member, PointerType):
        return alike(node.type, member)
    if not isinstance(node.type, PointerType):
        return is_null_pointer(node)
    given, wanted = node.type.target.unqualified, member.target.unqualified
    return VOID in (given, wanted) or alike(given, wanted)
