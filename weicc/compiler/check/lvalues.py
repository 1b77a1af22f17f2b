"""Expressions that name an object: * & [] . -> and the ones that assign to an object."""

from __future__ import annotations

from .. import tree, types
from ..errors import CompileError, Reporter, did_you_mean
from ..lexer import Token
from ..tree import Expression
from ..types import ArrayType, Field, FunctionType, PointerType, RecordType, Type
from . import operators, pointers
from .conversions import as_if_assigned, promote, require_complete, take_address, value_of

LVALUES = (tree.Name, tree.Dereference, tree.String, tree.CompoundLiteral)


def is_lvalue(node: Expression) -> bool:
    while isinstance(node, tree.Member):
        node = node.record
    return isinstance(node, LVALUES)


def address_of(report: Reporter, operand: Expression, token: Token) -> Expression:
    if not is_lvalue(operand):
        raise CompileError("'&' needs a variable or another object, not just a value", token)
    if isinstance(operand, tree.Member) and operand.field.width is not None:
        raise CompileError(f"the bit-field '{operand.field.name}' has no address", token)
    if operand.type is types.VOID and not isinstance(operand, tree.Dereference):
        report.extension("taking the address of 'void'", token)
    return take_address(operand, operand.type, token)


def dereference(pointer: Expression, token: Token) -> Expression:
    pointer = value_of(pointer)
    if not isinstance(pointer.type, PointerType):
        message = f"'{token.text}' needs a pointer, but this is '{pointer.type}'"
        wants_dot = token.text == "->" and isinstance(pointer.type, RecordType)
        raise CompileError(message, token, "use '.' instead" if wants_dot else "")
    return tree.Dereference(pointer, pointer.type.target, token)


def subscript(report: Reporter, array: Expression, index: Expression, token: Token) -> Expression:
    array, index = value_of(array), value_of(index)
    if array.type.is_integer and isinstance(index.type, PointerType):
        array, index = index, array
    if not isinstance(array.type, PointerType):
        raise CompileError(f"'[]' needs an array or a pointer, but this is '{array.type}'", token)
    if not index.type.is_integer:
        raise CompileError(f"an index must be an integer, but this is '{index.type}'", token)
    element = array.type.target
    require_complete(element, "an element", token)
    address = pointers.offset(report, array, element, index, 1, token)
    return tree.Dereference(address, element, token)


def member(record: Expression, name: Token) -> Expression:
    for field in member_path(record.type, name):
        type = types.qualified(field.type, record.type.qualifiers & ~types.ATOMIC)
        record = tree.Member(record, field, type, name)
    return record


def member_path(type: Type, name: Token) -> tuple[Field, ...]:
    if not isinstance(type, RecordType):
        hint = "use '->' to reach a member through a pointer" * isinstance(type, PointerType)
        raise CompileError(f"'{type}' is not a struct or union, so has no members", name, hint)
    if name.text not in type.paths:
        require_complete(type, f"the owner of '{name.text}'", name)
        hint = did_you_mean(name.text, type.paths)
        raise CompileError(f"'{type.unqualified}' has no member named '{name.text}'", name, hint)
    return type.paths[name.text]


def require_modifiable(target: Expression, token: Token) -> None:
    type = target.type
    if isinstance(type, ArrayType):
        hint = "copy its elements instead, with strcpy, memcpy or a loop"
        raise CompileError("an array cannot be assigned to", token, hint)
    if not is_lvalue(target) or isinstance(type, FunctionType):
        raise CompileError(f"'{token.text}' needs a variable or another object to change", token)
    if type.qualifiers & types.CONST:
        what = f"'{target.variable.name}'" if isinstance(target, tree.Name) else f"this '{type}'"
        raise CompileError(f"{what} is const, so cannot be changed", token)
    if isinstance(type, RecordType) and type.has_const_member:
        raise CompileError(f"'{type}' has a const member, so cannot be assigned to", token)
    if not type.is_complete:
        require_complete(type, "the target of an assignment", token)


def assign(report: Reporter, target: Expression, value: Expression, token: Token) -> Expression:
    require_modifiable(target, token)
    return tree.Assign(target, as_if_assigned(report, value, target.type, "the assignment"), token)


def update(
    report: Reporter,
    target: Expression,
    operator: str,
    operand: Expression,
    token: Token,
    is_postfix: bool = False,
) -> Expression:
    """`target operator= operand`, which is also what ++ and -- mean."""
    require_modifiable(target, token)
    operand = value_of(operand)
    if not operand.type.is_arithmetic:
        raise operators.wrong_operands(token.text, target, operand, token)
    if operand.constant is None and not isinstance(operand, tree.Placeholder):
        # A call in the operand may change the target, so it must run before the target is read.
        operand = promote(operand)
        amount = tree.Placeholder(operand.type.unqualified, token)
        return tree.Let(amount, operand, update(report, target, operator, amount, token))
    is_bit_field = isinstance(target, tree.Member) and target.field.width is not None
    old = tree.Placeholder(target.type.unqualified, token)
    left = tree.Cast(old, promote(target).type.unqualified, token) if is_bit_field else old
    result = operators.binary(report, operator, left, operand, token)
    value = as_if_assigned(report, result, target.type, "the assignment")
    return tree.Update(target, old, value, is_postfix)
