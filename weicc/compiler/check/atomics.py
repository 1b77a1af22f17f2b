"""gcc's __atomic built-ins, on which <stdatomic.h> is built.

Each becomes an ordinary expression on an _Atomic object. Every access is sequentially
consistent, which satisfies any weaker order that the program asks for.
"""

from __future__ import annotations

from .. import tree, types
from ..arithmetic import OPERATIONS
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..tree import Expression
from ..types import BOOL, VOID, IntegerType, PointerType
from . import lvalues, operators
from .compatibility import promoted
from .conversions import (
    UNSIGNED_TWIN,
    as_if_assigned,
    convert,
    converted,
    require_complete,
    value_of,
)

OPERATORS = {name: operator for operator, name in OPERATIONS.items() if operator in "+-&|^"}
OPERATORS["nand"] = "&"
# How many arguments each takes before the ones that only choose a memory order.
OPERANDS = {
    "load_n": 1, "store_n": 2, "exchange_n": 2, "compare_exchange_n": 3,
    "load": 2, "store": 2, "exchange": 3, "compare_exchange": 3,
    "test_and_set": 1, "clear": 1, "thread_fence": 0, "signal_fence": 0,
    **{f"fetch_{name}": 2 for name in OPERATORS},
    **{f"{name}_fetch": 2 for name in OPERATORS},
}  # fmt: skip
ANY_POINTER = types.pointer_to(types.qualified(VOID, types.VOLATILE))
NAMES = {f"__atomic_{name}" for name in OPERANDS}


def builtin(report: Reporter, token: Token, arguments: list[Expression]) -> Expression:
    name = token.text.removeprefix("__atomic_")
    count = OPERANDS[name]
    wanted = count + (3 if name.startswith("compare") else 1)
    if len(arguments) != wanted:
        raise CompileError(f"{token.text} takes {wanted} arguments", token)
    arguments = [value_of(argument) for argument in arguments]
    node = operation(report, name, arguments[:count], token)
    for order in arguments[count:]:
        if order.constant is None:
            node = tree.Comma(order, node, token)
    return node


def operation(report: Reporter, name: str, operands: list[Expression], token: Token) -> Expression:
    if name.endswith("fence"):
        return tree.Builtin("fence", [], VOID, token)
    if name in ("test_and_set", "clear"):
        flag = as_if_assigned(report, operands[0], ANY_POINTER, token.text)
        pointer = convert(flag, types.pointer_to(BOOL))
        value = tree.Number(int(name != "clear"), BOOL, token)
        general_form = "store_n" if name == "clear" else "exchange_n"
        return operation(report, general_form, [pointer, value], token)
    if name in ("load", "store", "exchange", "compare_exchange"):
        return through_pointers(report, name, operands, token)
    target = atomic_object(operands[0], token)
    if name == "load_n":
        return converted(target, target.type.unqualified, token)
    if name == "store_n":
        return convert(lvalues.assign(report, target, operands[1], token), VOID)
    lvalues.require_modifiable(target, token)
    if name == "compare_exchange_n":
        wanted = types.pointer_to(target.type.unqualified)
        expected = as_if_assigned(report, operands[1], wanted, token.text)
        desired = as_if_assigned(report, operands[2], target.type, token.text)
        return tree.Builtin("compare_exchange", [operands[0], expected, desired], BOOL, token)
    return exchange(report, name, target, operands[1], token)


def through_pointers(
    report: Reporter, name: str, operands: list[Expression], token: Token
) -> Expression:
    """The forms without _n take and give their values through pointers."""
    pointer, *values = operands
    result = lvalues.dereference(values.pop(), token) if name in ("load", "exchange") else None
    if values:
        values[-1] = lvalues.dereference(values[-1], token)
    node = operation(report, name + "_n", [pointer, *values], token)
    return convert(lvalues.assign(report, result, node, token), VOID) if result else node


def atomic_object(pointer: Expression, token: Token) -> Expression:
    type = pointer.type
    if not isinstance(type, PointerType) or isinstance(type.target, types.ArrayType):
        raise CompileError(f"{token.text} needs a pointer to a value, not '{type}'", token)
    require_complete(type.target, "an atomic object", token)
    return tree.Dereference(pointer, types.qualified(type.target, types.ATOMIC), token)


def exchange(
    report: Reporter, name: str, target: Expression, operand: Expression, token: Token
) -> Expression:
    """Store `operand`, or combine it with what is there. On a pointer, it counts in bytes."""
    type = target.type.unqualified
    operator = OPERATORS.get(name.replace("fetch", "").strip("_"))
    if operator and (not type.is_scalar or type.scalar.is_float):
        raise CompileError(f"{token.text} needs an integer or a pointer, not '{type}'", token)
    working = type
    if operator:  # Even a signed atomic wraps round (7.17.7.5), so the arithmetic is unsigned.
        full = promoted(type)
        working = UNSIGNED_TWIN.get(full, full) if isinstance(full, IntegerType) else types.SIZE_T
    old, amount = tree.Placeholder(type, token), tree.Placeholder(working, token)
    value: Expression = amount
    if operator:
        value = operators.binary(report, operator, convert(old, working), amount, token)
    if "nand" in name:
        value = operators.unary(value, token.replaced("punctuator", "~"))
    update = tree.Update(target, old, convert(value, type), not name.endswith("_fetch"))
    return tree.Let(amount, as_if_assigned(report, operand, working, token.text), update)
