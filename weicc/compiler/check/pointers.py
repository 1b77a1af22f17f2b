"""Arithmetic on pointers, and comparing them."""

from __future__ import annotations

from .. import tree, types
from ..arithmetic import CONDITIONS
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..tree import Expression
from ..types import PTRDIFF_T, VOID, ArrayType, FunctionType, PointerType, Type
from . import operators
from .addresses import address_in
from .compatibility import alike, composite
from .conversions import convert, is_null_pointer, require_complete


def size_in_bytes(report: Reporter, type: Type, what: str, token: Token) -> Expression:
    if not type.is_complete:
        if type.unqualified is VOID or isinstance(type, FunctionType):
            report.extension(f"using the size of '{type}'", token)
        else:
            require_complete(type, what, token)
    if isinstance(type, ArrayType) and type.sized_by:
        return tree.Cast(tree.Name(type.sized_by, token), types.SIZE_T, token)
    return tree.Number(type.size, types.SIZE_T, token)


def binary(
    report: Reporter, operator: str, left: Expression, right: Expression, token: Token
) -> Expression | None:
    """None if the operator makes no sense for these operands."""
    a, b = left.type, right.type
    if operator in CONDITIONS:
        return comparison(report, operator, left, right, token)
    if operator == "+" and a.is_integer and isinstance(b, PointerType):
        return offset(report, right, b.target, left, 1, token)
    if operator in ("+", "-") and isinstance(a, PointerType) and b.is_integer:
        return offset(report, left, a.target, right, 1 if operator == "+" else -1, token)
    if isinstance(a, PointerType) and isinstance(b, PointerType):
        is_difference = operator == "-" and alike(a.target, b.target)
        return difference(report, left, right, a.target, token) if is_difference else None
    return None


def offset(
    report: Reporter, pointer: Expression, target: Type, index: Expression, sign: int, token: Token
) -> Expression:
    size = size_in_bytes(report, target, "what this pointer points to", token)
    index = convert(index, PTRDIFF_T)
    if isinstance(size.constant, int):
        return tree.Offset(pointer, index, sign * size.constant, token)
    distance = operators.folded("*", index, convert(size, PTRDIFF_T), token)
    return tree.Offset(pointer, distance, sign, token)


def difference(
    report: Reporter, left: Expression, right: Expression, target: Type, token: Token
) -> Expression:
    size = size_in_bytes(report, target, "what this pointer points to", token)
    distance = operators.folded("-", convert(left, PTRDIFF_T), convert(right, PTRDIFF_T), token)
    first, second = address_in(left), address_in(right)
    if first and second and first[0] is second[0]:
        distance.constant = first[1] - second[1]
    if isinstance(size.constant, int) and size.constant.bit_count() == 1:
        # The distance is a whole number of elements, so nothing is rounded away.
        shift = tree.Number(size.constant.bit_length() - 1, types.INT, token)
        return operators.folded(">>", distance, shift, token) if shift.constant else distance
    return operators.folded("/", distance, convert(size, PTRDIFF_T), token)


def comparison(
    report: Reporter, operator: str, left: Expression, right: Expression, token: Token
) -> Expression | None:
    a, b = left.type, right.type
    is_equality = operator in ("==", "!=")
    if isinstance(a, PointerType) and isinstance(b, PointerType):
        with_void = is_equality and VOID in (a.target.unqualified, b.target.unqualified)
        if not with_void and not alike(a.target, b.target):
            report.violation(f"comparing different kinds of pointer, '{a}' and '{b}'", token)
        elif not is_equality and isinstance(a.target, FunctionType):
            report.extension(f"'{operator}' between pointers to functions", token)
    elif not (a.is_scalar and b.is_scalar and (a.is_integer or b.is_integer)):
        return None
    elif not is_null_pointer(left if a.is_integer else right):
        report.violation(f"comparing a pointer with an integer: '{a}' and '{b}'", token)
    elif not is_equality:
        report.extension(f"'{operator}' between a pointer and 0", token)
    type = (b if a.is_integer else a).unqualified
    return operators.folded(operator, convert(left, type), convert(right, type), token)


def common_pointer(
    report: Reporter, then: Expression, otherwise: Expression, token: Token
) -> Type | None:
    """The type of a ?: with a pointer on one side or both (6.5.15)."""
    a, b = then.type.unqualified, otherwise.type.unqualified
    if isinstance(a, PointerType) and is_null_pointer(otherwise):
        return a
    if isinstance(b, PointerType) and is_null_pointer(then):
        return b
    error = CompileError(f"the two sides of '?:' do not agree: '{a}' and '{b}'", token)
    if isinstance(a, PointerType) and isinstance(b, PointerType):
        target = VOID
        if alike(a.target, b.target):
            target = composite(a.target, b.target)
        elif VOID not in (a.target.unqualified, b.target.unqualified):
            report.outdated(error)
        return types.pointer_to(types.qualified(target, a.target.qualifiers | b.target.qualifiers))
    if a.is_scalar and b.is_scalar and (a.is_integer or b.is_integer):
        report.outdated(error)
        return b if a.is_integer else a
    return None
