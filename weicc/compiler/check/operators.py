"""The operators that compute a value from other values."""

from __future__ import annotations

from .. import arithmetic, tree, types
from ..arithmetic import CONDITIONS, OPERATIONS
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..tree import Expression
from ..types import INT, VOID, Type
from . import pointers
from .conversions import as_condition, common_type, convert, converted, promote, value_of

INTEGERS_ONLY = {"%", "&", "|", "^", "<<", ">>"}


def unary(operand: Expression, token: Token) -> Expression:
    operand = value_of(operand)
    operator, type = token.text, operand.type
    has_truth = type.is_scalar or type.is_wide
    if not {"!": has_truth, "~": type.is_integer}.get(operator, type.is_arithmetic):
        raise CompileError(f"'{operator}' cannot be used on '{type}'", token)
    if operator == "!":
        zero = convert(tree.Number(0, INT, token), type.unqualified)
        return folded("==", operand, zero, token)
    operand = promote(operand)
    if operator == "+":  # It does nothing, except that the result is no lvalue.
        return converted(operand, operand.type.unqualified, token)
    node = tree.Unary(operator, operand, token)
    if operand.constant is not None:
        operation = "neg" if operator == "-" else "not"
        node.constant = arithmetic.unary(operation, operand.constant, node.type.scalar)
    return node


def binary(
    report: Reporter, operator: str, left: Expression, right: Expression, token: Token
) -> Expression:
    if operator == "&&" or operator == "||":
        return logical(operator, as_condition(left), as_condition(right), token)
    left, right = value_of(left), value_of(right)
    if not (left.type.is_integer and right.type.is_integer):
        if not (left.type.is_arithmetic and right.type.is_arithmetic):
            if node := pointers.binary(report, operator, left, right, token):
                return node
            raise wrong_operands(operator, left, right, token)
        if operator in INTEGERS_ONLY:
            raise wrong_operands(operator, left, right, token)
    if operator == "<<" or operator == ">>":
        count = convert(right, INT) if right.type.is_wide else promote(right)
        return folded(operator, promote(left), count, token)
    type = common_type(left, right)
    return folded(operator, convert(left, type), convert(right, type), token)


def wrong_operands(operator: str, left: Expression, right: Expression, token: Token) -> Exception:
    return CompileError(f"'{operator}' cannot be used on '{left.type}' and '{right.type}'", token)


def folded(operator: str, left: Expression, right: Expression, token: Token) -> Expression:
    """The node for operands that are already converted, with its value if both have one."""
    type = INT if operator in CONDITIONS else left.type.unqualified
    node = tree.Binary(operator, left, right, type, token)
    if right.constant is not None and left.constant is not None:
        if operator in CONDITIONS:
            node.constant = arithmetic.compare(CONDITIONS[operator], left.constant, right.constant)
        else:
            operation = OPERATIONS[operator]
            node.constant = arithmetic.binary(operation, left.constant, right.constant, type.scalar)
    return node


def logical(operator: str, left: Expression, right: Expression, token: Token) -> Expression:
    node = tree.Logical(operator, left, right, INT, token)
    if left.constant is not None:
        decider = left if (left.constant != 0) == (operator == "||") else right
        node.constant = None if decider.constant is None else int(decider.constant != 0)
    return node


def conditional(
    report: Reporter, condition: Expression, then: Expression, otherwise: Expression, token: Token
) -> Expression:
    condition, then, otherwise = as_condition(condition), value_of(then), value_of(otherwise)
    type = conditional_type(report, then, otherwise, token)
    node = tree.Conditional(condition, convert(then, type), convert(otherwise, type), token)
    if condition.constant is not None:
        node.constant = (node.then if condition.constant else node.otherwise).constant
    return node


def conditional_type(
    report: Reporter, then: Expression, otherwise: Expression, token: Token
) -> Type:
    a, b = then.type.unqualified, otherwise.type.unqualified
    if a.is_arithmetic and b.is_arithmetic:
        return common_type(then, otherwise)
    if a is b:
        return a
    if VOID in (a, b):
        report.extension("a '?:' with only one void side", token)
        return VOID
    if type := pointers.common_pointer(report, then, otherwise, token):
        return type
    raise CompileError(f"the two sides of '?:' do not agree: '{a}' and '{b}'", token)


def size_of(report: Reporter, type: Type, token: Token) -> Expression:
    return pointers.size_in_bytes(report, type, "the operand of sizeof", token)


def align_of(report: Reporter, type: Type, token: Token) -> Expression:
    pointers.size_in_bytes(report, type, "the operand of _Alignof", token)
    return tree.Number(type.align, types.SIZE_T, token)
