"""_Atomic objects. The machine moves them as unsigned integers, whatever they really are."""

from __future__ import annotations

from .. import tree
from ..errors import CompileError
from ..ir.builder import Address
from ..ir.code import Block, Operand, Register
from ..model import LONG_SIZE
from ..scalars import UNSIGNED, Scalar
from ..types import Type
from . import expressions, places
from .context import Context
from .conversions import convert


def carrier(context: Context, type: Type) -> Scalar:
    if type.size not in UNSIGNED or type.size > LONG_SIZE:
        raise CompileError(f"an atomic object of {type.size} bytes is not supported", context.token)
    return UNSIGNED[type.size]


def to_bits(context: Context, value: Operand, type: Type) -> Operand:
    if type.is_scalar and not type.scalar.is_float:
        return convert(context, value, type.scalar, carrier(context, type))
    return context.load(carrier(context, type), Address(places.in_slot(context, value, type)))


def from_bits(context: Context, bits: Operand, type: Type) -> Operand:
    if type.is_scalar and not type.scalar.is_float:
        return convert(context, bits, carrier(context, type), type.scalar)
    slot = Address(context.slot(type.size, type.size))
    context.store(carrier(context, type), slot, bits)
    return places.read(context, slot, type.unqualified)


def read(context: Context, address: Address, type: Type) -> Operand:
    return from_bits(context, context.load(carrier(context, type), address, is_volatile=True), type)


def write(context: Context, address: Address, type: Type, value: Operand) -> None:
    bits = to_bits(context, value, type)
    context.compute("exchange", carrier(context, type), context.pointer(address), bits)


def update(context: Context, address: Address, node: tree.Update) -> Operand:
    """Work out the new value, and store it if nobody has changed the old one; else try again."""
    type, scalar = node.type, carrier(context, node.type)
    pointer, expected = context.pointer(address), Register(scalar.register, "expected")
    again, done = Block(), Block()
    context.start(again)
    context.copy(expected, context.load(scalar, Address(pointer), is_volatile=True))
    old = context.placeholders[node.old] = from_bits(context, expected, type)
    new = expressions.value(context, node.value)
    bits = to_bits(context, new, type)
    found = context.compute("compare_exchange", scalar, pointer, expected, bits)
    context.branch("eq", scalar.register, found, expected, done, again)
    context.start(done)
    return old if node.is_postfix else new


def compare_exchange(context: Context, node: tree.Builtin) -> Operand:
    pointer, expected_at, desired = [expressions.value(context, each) for each in node.arguments]
    type = node.arguments[2].type
    scalar = carrier(context, type)
    expected = context.load(scalar, Address(expected_at))
    bits = to_bits(context, desired, type)
    found = context.compute("compare_exchange", scalar, pointer, expected, bits)
    failed, done = Block(), Block()
    context.branch("ne", scalar.register, found, expected, failed, done)
    context.start(failed)
    context.store(scalar, Address(expected_at), found)
    context.start(done)
    return context.compare("eq", scalar.register, found, expected)
