"""Expressions: `value` emits the code for one, and returns the operand that holds its result."""

from __future__ import annotations

from collections.abc import Callable

from .. import tree, types
from ..arithmetic import CONDITIONS, OPERATIONS, wrap
from ..ir.builder import expect
from ..ir.code import Block, Operand, Real, Register
from ..scalars import ADDRESS, WORD, Scalar
from ..tree import Expression
from . import atomics, builtins, calls, places, statements, wide
from .context import Context
from .conversions import convert

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..floats import Constant


def value(context: Context, node: Expression) -> Operand:
    if node.type.is_wide and wide.is_computed(node):
        return wide.value(context, node)
    known = node.constant
    # The sign of a NaN that arithmetic produces is the machine's to choose.
    if known is not None and (
        type(node) is not tree.Binary or context.folds_arithmetic and known == known
    ):
        return constant(known, node.type.scalar)
    return RULES[type(node)](context, node)


def constant(known: Constant, scalar: Scalar) -> Operand:
    if scalar.is_float:
        return Real(known, scalar)
    assert isinstance(known, int)
    return known if known <= scalar.register.highest else wrap(known, scalar.register)


def effect(context: Context, node: Expression) -> None:
    """Emit the code for an expression whose value nobody wants."""
    if type(node) is tree.Update:
        update(context, node, is_wanted=False)
    elif type(node) is tree.Comma:
        effect(context, node.left)
        effect(context, node.right)
    elif type(node) is tree.Cast:
        effect(context, node.operand)
    else:
        context.mention(node, reads=False)  # `(void)x` does not care what x holds.
        value(context, node)


def name(context: Context, node: tree.Name) -> Operand:
    if node.variable in context.mentions:
        context.mention(node, reads=True)
    home = context.homes.get(node.variable)
    return home if type(home) is Register else lvalue(context, node)


def lvalue(context: Context, node: Expression) -> Operand:
    place = places.place_of(context, node)
    return places.read(context, place, node.type, places.bit_field_of(node))


def pointer(context: Context, node: Expression) -> Operand:
    return context.pointer(places.address_in(context, node))


def unary(context: Context, node: tree.Unary) -> Operand:
    operand = value(context, node.operand)
    return context.compute("neg" if node.operator == "-" else "not", node.type.scalar, operand)


def binary(context: Context, node: tree.Binary) -> Operand:
    if node.left.type.is_wide:
        return wide.compare(context, node)
    left, right = value(context, node.left), value(context, node.right)
    context.token = node.token
    if node.operator in CONDITIONS:
        return context.compare(CONDITIONS[node.operator], compared_as(node.left), left, right)
    if node.operator in ("<<", ">>"):
        right = convert(context, right, node.right.type.scalar, WORD)
    return context.compute(OPERATIONS[node.operator], node.type.scalar, left, right)


def compared_as(node: Expression) -> Scalar:
    scalar = node.type.scalar
    return scalar if scalar.size >= WORD.size else WORD


def cast(context: Context, node: tree.Cast) -> Operand:
    if node.type is types.VOID:
        effect(context, node.operand)
        return 0
    if node.operand.type.is_wide:
        return wide.narrowed(context, node.operand, node.type)
    operand = value(context, node.operand)
    if node.type is types.BOOL:
        if isinstance(node.operand, tree.Binary) and node.operand.operator in CONDITIONS:
            return operand  # It is 1 or 0 already.
        source = compared_as(node.operand)
        return context.compare("ne", source, operand, constant(0, source))
    return convert(context, operand, node.operand.type.scalar, node.type.scalar)


def branch(context: Context, node: Expression, yes: Block, no: Block) -> None:
    """Go to `yes` or `no`, without making a 1 or a 0 on the way."""
    if node.constant is not None:
        context.jump(yes if node.constant != 0 else no)
    elif type(node) is tree.AddressOf and type(node.operand) is tree.String:
        context.jump(yes)  # As in assert(!"this cannot happen").
    elif type(node) is tree.Logical:
        middle, is_and = Block(), node.operator == "&&"
        branch(context, node.left, middle if is_and else yes, no if is_and else middle)
        context.start(middle)
        branch(context, node.right, yes, no)
    elif type(node) is tree.Binary and node.operator in CONDITIONS:
        branch_on_comparison(context, node, yes, no)
    elif type(node) is tree.Builtin and node.name == "expect":
        branch_as_expected(context, node, yes, no)
    elif type(node) is tree.Cast and keeps_truth(node):
        branch(context, node.operand, yes, no)
    elif node.type.is_wide:
        context.branch("ne", WORD, wide.narrowed(context, node, types.BOOL), 0, yes, no)
    else:
        scalar = compared_as(node)
        context.branch("ne", scalar, value(context, node), constant(0, scalar), yes, no)


def branch_on_comparison(context: Context, node: tree.Binary, yes: Block, no: Block) -> None:
    if node.right.constant == 0 and node.operator == "!=":
        branch(context, node.left, yes, no)
    elif node.right.constant == 0 and node.operator == "==":
        branch(context, node.left, no, yes)
    elif node.left.type.is_wide:
        context.branch("ne", WORD, wide.compare(context, node), 0, yes, no)
    else:
        left, right = value(context, node.left), value(context, node.right)
        context.branch(CONDITIONS[node.operator], compared_as(node.left), left, right, yes, no)


def branch_as_expected(context: Context, node: tree.Builtin, yes: Block, no: Block) -> None:
    condition, usual = node.arguments
    first = len(context.function.blocks) - 1
    branch(context, condition, yes, no)
    for block in context.function.blocks[first:]:
        expect(block, no if usual.constant else yes, False)


def keeps_truth(node: tree.Cast) -> bool:
    source, type = node.operand.type, node.type
    return type is types.BOOL or source.is_integer and type.is_integer and type.size >= source.size


def choose(
    context: Context, condition: Expression, then: Expression, otherwise: Expression
) -> Operand:
    type = then.type
    result = Register(type.scalar.register if type.is_scalar else ADDRESS)
    yes, no, end = Block(), Block(), Block()
    branch(context, condition, yes, no)
    for block, arm in ((yes, then), (no, otherwise)):
        context.start(block)
        if type.unqualified is types.VOID:
            effect(context, arm)
        else:
            places.assign_register(context, result, value(context, arm))
        context.jump(end)
    context.start(end)
    return result


def conditional(context: Context, node: tree.Conditional) -> Operand:
    return choose(context, node.condition, node.then, node.otherwise)


def logical(context: Context, node: tree.Logical) -> Operand:
    one, zero = tree.Number(1, types.INT, node.token), tree.Number(0, types.INT, node.token)
    return choose(context, node, one, zero)


def comma(context: Context, node: tree.Comma) -> Operand:
    effect(context, node.left)
    return value(context, node.right)


def assign(context: Context, node: tree.Assign) -> Operand:
    target = node.target
    result = value(context, node.value)
    place = places.place_of(context, target)
    return places.write(context, place, target.type, result, places.bit_field_of(target))


def update(context: Context, node: tree.Update, is_wanted: bool = True) -> Operand:
    target, field = node.target, places.bit_field_of(node.target)
    context.mention(target, reads=True)
    place = places.place_of(context, target)
    if target.type.qualifiers & types.ATOMIC and not isinstance(place, Register):
        return atomics.update(context, place, node)
    old = context.placeholders[node.old] = places.read(context, place, target.type, field)
    if node.is_postfix and is_wanted:
        old = wide.value(context, node.old) if node.type.is_wide else snapshot(context, old)
    new = places.write(context, place, target.type, value(context, node.value), field)
    return old if node.is_postfix else new


def snapshot(context: Context, operand: Operand) -> Operand:
    """The present value of what may be a variable's own register."""
    if isinstance(operand, Register) and operand.name:
        return context.compute("copy", operand.type, operand)
    return operand


def let(context: Context, node: tree.Let) -> Operand:
    context.placeholders[node.placeholder] = value(context, node.value)
    return value(context, node.body)


def statement_expression(context: Context, node: tree.StatementExpression) -> Operand:
    outer = statements.enter(context, node.block)
    result = snapshot(context, value(context, node.value))
    # A value that is an address may change or go.
    if isinstance(node.type, types.RecordType | types.WideType):
        result = places.copy_to_slot(context, result, node.type)
    statements.release(context, node.block.vlas)
    context.scope = outer
    return result


RULES: dict[type[Expression], Callable[[Context, Any], Operand]] = {
    tree.Name: name,
    tree.Member: lvalue,
    tree.Dereference: lvalue,
    tree.String: lvalue,
    tree.CompoundLiteral: lvalue,
    tree.AddressOf: pointer,
    tree.Offset: pointer,
    tree.Unary: unary,
    tree.Binary: binary,
    tree.Cast: cast,
    tree.Logical: logical,
    tree.Conditional: conditional,
    tree.Comma: comma,
    tree.Assign: assign,
    tree.Update: update,
    tree.Let: let,
    tree.Placeholder: lambda context, node: context.placeholders[node],
    tree.Call: lambda context, node: calls.call(context, node),
    tree.Builtin: lambda context, node: builtins.builtin(context, node),
    tree.StatementExpression: statement_expression,
    tree.LabelAddress: lambda context, node: context.statics.label_symbol(node.label),
}
