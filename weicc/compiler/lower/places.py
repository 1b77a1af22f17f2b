"""Where an lvalue is, and reading and writing it there.

A local scalar whose address is never taken lives in a virtual register. All else is in memory.
"""

from __future__ import annotations

from .. import tree, types
from ..arithmetic import wrap
from ..ir.builder import Address
from ..ir.code import LARGEST_OFFSET, SCALES, Operand, Register, Slot
from ..model import STACK_ALIGNMENT
from ..scalars import ADDRESS
from ..tree import Expression, Variable
from ..types import ATOMIC, VOLATILE, ArrayType, Field, Type
from . import atomics, bit_fields, expressions, initializers
from .context import Context

Place = Register | Address


def is_vla(type: Type) -> bool:
    return isinstance(type, ArrayType) and type.sized_by is not None


def home_of(context: Context, variable: Variable) -> Register | Slot:
    if variable in context.homes:
        return context.homes[variable]
    type = variable.type
    home: Register | Slot
    if is_vla(type):
        home = Register(ADDRESS, variable.name)  # It holds the address of the array.
    elif type.is_scalar and not needs_memory(context, variable):
        home = Register(type.scalar.register, variable.name or "size")
    else:
        align = alignment_of(variable)
        slack = align if align > STACK_ALIGNMENT else 0
        home = context.slot(type.size + slack, min(align, STACK_ALIGNMENT), variable.name)
        home.used_size = type.size + slack
        if context.is_watched:
            context.statics.module.slots[variable] = home
    context.homes[variable] = home
    return home


def needs_memory(context: Context, variable: Variable) -> bool:
    is_watched = bool(variable.type.qualifiers & (VOLATILE | ATOMIC)) or context.is_watched
    # longjmp brings back the registers of an earlier time, but leaves memory as it is.
    return variable.is_address_taken or is_watched or context.source.calls_setjmp


def alignment_of(variable: Variable) -> int:
    type = variable.type
    is_large_array = isinstance(type, ArrayType) and type.size >= STACK_ALIGNMENT
    return max(variable.align, type.align, STACK_ALIGNMENT * is_large_array)


def variable_place(context: Context, variable: Variable) -> Place:
    if variable.is_static:
        symbol = context.statics.symbol(variable)
        if symbol.is_thread_local:
            return Address(context.compute("thread_address", ADDRESS, symbol))
        return Address(symbol)
    home = home_of(context, variable)
    if isinstance(home, Register):
        return Address(home) if is_vla(variable.type) else home
    align = max(variable.align, variable.type.align)
    # The frame is not aligned enough for some variables, whose slots have room to round up in.
    return Address(round_up(context, home, align) if align > STACK_ALIGNMENT else home)


def round_up(context: Context, value: Operand, align: int) -> Register:
    beyond = context.compute("add", ADDRESS, value, align - 1)
    return context.compute("and", ADDRESS, beyond, -align)


def place_of(context: Context, node: Expression) -> Place:
    if type(node) is tree.Name:
        context.mention(node, reads=False)
        return variable_place(context, node.variable)
    if type(node) is tree.Member:
        address = address_of(context, node.record)
        address.offset += node.field.offset
        return address if abs(address.offset) < LARGEST_OFFSET else far(context, address)
    if type(node) is tree.Dereference:
        address = address_in(context, node.pointer)
        context.token = node.token
        return address
    if type(node) is tree.String:
        return Address(context.statics.string(node))
    if type(node) is tree.CompoundLiteral:
        if not node.variable.is_static:
            initializers.initialize(context, node.variable)
        return variable_place(context, node.variable)
    return Address(expressions.value(context, node))  # A struct that some expression produced.


def address_of(context: Context, node: Expression) -> Address:
    place = place_of(context, node)
    assert isinstance(place, Address)
    return place


def address_in(context: Context, pointer: Expression) -> Address:
    """The value of `pointer`, with its additions left for the access to do."""
    while type(pointer) is tree.Cast and type(pointer.operand.type) is types.PointerType:
        pointer = pointer.operand
    if type(pointer) is tree.AddressOf:
        return address_of(context, pointer.operand)
    if type(pointer) is not tree.Offset:
        return Address(expressions.value(context, pointer))
    address = address_in(context, pointer.pointer)
    index, scale = expressions.value(context, pointer.index), pointer.scale
    if isinstance(index, int):
        address.offset += index * scale
        return address if abs(address.offset) < LARGEST_OFFSET else far(context, address)
    if address.index != 0:
        address = Address(context.pointer(address))
    if scale not in SCALES:
        index, scale = context.compute("mul", ADDRESS, index, scale), 1
    address.index, address.scale = index, scale
    return address


def far(context: Context, address: Address) -> Address:
    """An offset too large for an instruction's own field is added by itself."""
    offset, address.offset = wrap(address.offset, ADDRESS), 0
    return Address(context.compute("add", ADDRESS, context.pointer(address), offset))


def bit_field_of(node: Expression) -> Field | None:
    return node.field if type(node) is tree.Member and node.field.width is not None else None


def read(context: Context, place: Place, type: Type, field: Field | None = None) -> Operand:
    if isinstance(place, Register):
        return place
    if field:
        return bit_fields.read(context, place, field, bool(type.qualifiers & VOLATILE))
    if type.qualifiers & ATOMIC:
        return atomics.read(context, place, type)
    if type.is_scalar:
        return context.load(type.scalar, place, type.qualifiers & VOLATILE != 0)
    if isinstance(type, types.RecordType) and types.holds_volatile(type):  # Read it now, and once.
        copy = Address(context.slot(type.size, type.align))
        return write(context, copy, type, context.pointer(place))
    return context.pointer(place)


def write(
    context: Context, place: Place, type: Type, value: Operand, field: Field | None = None
) -> Operand:
    """Returns what the place then holds."""
    if isinstance(place, Register):
        assign_register(context, place, value)
        return place
    if field:
        return bit_fields.write(context, place, field, value, bool(type.qualifiers & VOLATILE))
    if type.qualifiers & ATOMIC:
        atomics.write(context, place, type, value)
    elif type.is_scalar:
        context.store(type.scalar, place, value, type.qualifiers & VOLATILE != 0)
    else:
        target = context.pointer(place)
        context.perform("copy_memory", target, value, type.size)
        context.code[-1].is_volatile = types.holds_volatile(type)
        return target
    return value


def assign_register(context: Context, register: Register, value: Operand) -> None:
    """If a temporary has only just been computed, compute it straight into `register`."""
    last = context.code[-1] if context.code else None
    if last and last.result is value and not last.result.name:
        last.result = register
    else:
        context.copy(register, value)


def in_slot(context: Context, value: Operand, type: Type) -> Slot:
    """`value`, in the frame."""
    if isinstance(value, Slot) and not type.is_scalar:
        return value
    return copy_to_slot(context, value, type)


def copy_to_slot(context: Context, value: Operand, type: Type) -> Slot:
    slot = context.slot(type.size, min(type.align, STACK_ALIGNMENT))
    write(context, Address(slot), type.unqualified, value)
    return slot
