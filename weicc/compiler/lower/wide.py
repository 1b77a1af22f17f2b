"""__int128. No register holds one, so it lives in memory and travels like a struct of two words.

Within one expression the two words stay in registers, as a Pair. What would take many
instructions is a call to a helper, which has the name that it has in gcc's library.
"""

from __future__ import annotations

from .. import tree, types
from ..arithmetic import CONDITIONS, OPERATIONS, wrap
from ..check.conversions import convert as converted
from ..ir.builder import Address
from ..ir.code import Operand
from ..scalars import I64, U64, WORD
from ..tree import Expression
from . import expressions
from .context import Context
from .conversions import convert

Pair = tuple[Operand, Operand]  # The low word, and the high one.
FLOAT_MODES = {4: "sf", 8: "df", 16: "xf"}


def is_computed(node: Expression) -> bool:
    return node.constant is not None or type(node) in (tree.Unary, tree.Binary, tree.Cast)


def value(context: Context, node: Expression) -> Operand:
    """The address of a computed value."""
    words, slot = pair(context, node), context.slot(node.type.size, node.type.size)
    context.store(I64, Address(slot), words[0])
    context.store(I64, Address(slot, 8), words[1])
    return slot


def pair(context: Context, node: Expression) -> Pair:
    if isinstance(node.constant, int):
        return wrap(node.constant, I64), wrap(node.constant >> 64, I64)
    if isinstance(node, tree.Cast):
        return widened(context, node.operand, node.type)
    if isinstance(node, tree.Binary):
        return binary(context, node)
    if isinstance(node, tree.Unary):  # -x is 0 - x, and ~x is -1 - x.
        start = 0 if node.operator == "-" else -1
        return subtract(context, (start, start), pair(context, node.operand))
    address = expressions.value(context, node)
    is_volatile = bool(node.type.qualifiers & types.VOLATILE)
    low, high = (context.load(I64, Address(address, offset), is_volatile) for offset in (0, 8))
    return low, high


def helper(name: str, result: types.Type, *arguments: Expression) -> Expression:
    token, type = arguments[0].token, types.FunctionType(result, [a.type for a in arguments], False)
    function = tree.Variable(name, type, token, is_static=True)
    function.linkage = "external"
    pointer = tree.AddressOf(tree.Name(function, token), types.pointer_to(type), token)
    return tree.Call(pointer, list(arguments), result, token)


def widened(context: Context, node: Expression, type: types.Type) -> Pair:
    source = node.type.scalar
    if node.type.is_wide:
        return pair(context, node)
    if source.is_float:
        name = f"__fix{'' if type.scalar.is_signed else 'uns'}{FLOAT_MODES[source.size]}ti"
        return pair(context, helper(name, type, node))
    low = convert(context, expressions.value(context, node), source, I64)
    has_sign = source.is_signed or not node.type.is_integer  # As in gcc, a pointer has one here.
    return low, context.compute("shr", I64, low, 63) if has_sign else 0


def narrowed(context: Context, node: Expression, type: types.Type) -> Operand:
    if type.scalar.is_float:
        name = f"__float{'' if node.type.scalar.is_signed else 'un'}ti{FLOAT_MODES[type.size]}"
        return expressions.value(context, helper(name, type, node))
    low, high = pair(context, node)
    if type is types.BOOL:
        return context.compare("ne", I64, context.compute("or", I64, low, high), 0)
    return convert(context, low, I64, type.scalar)


def binary(context: Context, node: tree.Binary) -> Pair:
    operation, type = OPERATIONS[node.operator], node.type
    if operation in ("div", "rem"):
        sign = "" if type.scalar.is_signed else "u"
        name = f"__{sign}{'div' if operation == 'div' else 'mod'}ti3"
        return pair(context, helper(name, type, node.left, node.right))
    if operation in ("shl", "shr"):
        return shift(context, node)
    a, b = pair(context, node.left), pair(context, node.right)
    if operation in ARITHMETIC:
        return ARITHMETIC[operation](context, a, b)
    return context.compute(operation, I64, a[0], b[0]), context.compute(operation, I64, a[1], b[1])


def is_below(context: Context, a: Operand, b: Operand) -> Operand:
    return context.convert(context.compare("lt", U64, a, b), WORD, I64)


def add(context: Context, a: Pair, b: Pair) -> Pair:
    """A sum that has wrapped round is less than either operand, and carries 1."""
    low, high = context.compute("add", U64, a[0], b[0]), context.compute("add", U64, a[1], b[1])
    return low, context.compute("add", U64, high, is_below(context, low, a[0]))


def subtract(context: Context, a: Pair, b: Pair) -> Pair:
    low, high = context.compute("sub", U64, a[0], b[0]), context.compute("sub", U64, a[1], b[1])
    return low, context.compute("sub", U64, high, is_below(context, a[0], b[0]))


def multiply(context: Context, a: Pair, b: Pair) -> Pair:
    """Long multiplication of two digits, without the parts that fall off the top."""
    high = context.compute("mulhi", U64, a[0], b[0])
    for x, y in ((a[0], b[1]), (a[1], b[0])):
        if x != 0 and y != 0:
            high = context.compute("add", U64, high, context.compute("mul", U64, x, y))
    return context.compute("mul", U64, a[0], b[0]), high


ARITHMETIC = {"add": add, "sub": subtract, "mul": multiply}


def shift(context: Context, node: tree.Binary) -> Pair:
    is_left, is_signed = node.operator == "<<", node.type.scalar.is_signed
    if not isinstance(node.right.constant, int):
        name = "__ashlti3" if is_left else "__ashrti3" if is_signed else "__lshrti3"
        return pair(context, helper(name, node.type, node.left, converted(node.right, types.INT)))
    low, high = pair(context, node.left)
    count, top = node.right.constant % 128, I64 if is_signed else U64
    if count >= 64 and is_left:
        return 0, context.compute("shl", U64, low, count - 64)
    if count >= 64:
        sign = context.compute("shr", I64, high, 63) if is_signed else 0
        return context.compute("shr", top, high, count - 64), sign
    if count == 0:
        return low, high
    # One word loses bits, which cross into the other.
    op, back = ("shl", "shr") if is_left else ("shr", "shl")
    giver, taker = (low, high) if is_left else (high, low)
    crossing = context.compute(back, U64, giver, 64 - count)
    taker = context.compute("or", I64, context.compute(op, U64, taker, count), crossing)
    giver = context.compute(op, top, giver, count)
    return (giver, taker) if is_left else (taker, giver)


def compare(context: Context, node: tree.Binary) -> Operand:
    """The high words decide, unless they are equal."""
    a, b = pair(context, node.left), pair(context, node.right)
    condition, top = CONDITIONS[node.operator], I64 if node.left.type.scalar.is_signed else U64
    tie = context.compare("eq", I64, a[1], b[1])
    by_low = context.compute("and", WORD, tie, context.compare(condition, U64, a[0], b[0]))
    if condition == "eq":
        return by_low
    strict = {"le": "lt", "ge": "gt"}.get(condition, condition)
    return context.compute("or", WORD, context.compare(strict, top, a[1], b[1]), by_low)
