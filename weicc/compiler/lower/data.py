"""Static variables: their initialisers become bytes now, and addresses for the linker to fill."""

from __future__ import annotations

from .. import floats, tree, types
from ..arithmetic import wrap
from ..check.addresses import address_in
from ..check.conversions import converted
from ..check.operators import folded
from ..errors import CompileError
from ..ir.code import Data
from ..model import POINTER_SIZE
from ..scalars import ADDRESS
from ..tree import Expression, Piece
from ..types import Type
from .context import Statics
from .places import alignment_of


def define(statics: Statics, variable: tree.Variable) -> Data:
    data = Data(statics.symbol(variable), variable.type.size, alignment_of(variable))
    data.is_constant = variable.type.qualifiers & (types.CONST | types.VOLATILE) == types.CONST
    data.is_constant &= not data.symbol.is_common  # Another file may give it a value.
    data.unit = unit_of(variable.type)
    fill(statics, data, variable.initializer or [], 0)
    data.size = max(data.size, len(data.image))  # A flexible array makes it longer than its type.
    return data


def unit_of(type: Type) -> int:
    type = types.innermost_element(type)
    return type.size if type.is_scalar and type.size <= 8 else min(type.unqualified.align, 4)


def fill(statics: Statics, data: Data, pieces: list[Piece], start: int) -> None:
    for piece in pieces:
        offset, end = start + piece.offset, start + piece.offset + piece.size
        if isinstance(piece, tree.Repeat):
            repeat(data, offset, piece)
            continue
        if offset < len(data.image):
            for overwritten in addresses_within(data, offset, end):
                del data.addresses[overwritten]
        data.image += bytes(max(0, end - len(data.image)))
        if not piece.field:
            data.image[offset:end] = bytes(piece.size)
        if piece.value:
            put(statics, data, offset, piece, known_value(piece.value))


def addresses_within(data: Data, start: int, end: int) -> list[int]:
    candidates = range(start, end) if end - start < len(data.addresses) else data.addresses
    return [offset for offset in candidates if start <= offset < end and offset in data.addresses]


def known_value(node: Expression) -> Expression:
    """Like gcc, take a const variable or a compound literal for the value that it starts with."""
    if node.constant is not None:
        return node
    if isinstance(node, tree.Cast):
        return converted(known_value(node.operand), node.type, node.token)
    if isinstance(node, tree.Binary) and not isinstance(node, tree.Logical):
        left, right = known_value(node.left), known_value(node.right)
        if node.operator in ("==", "!=") and (same := are_same(left, right)) is not None:
            return tree.Number(int(same == (node.operator == "==")), types.INT, node.token)
        return folded(node.operator, left, right, node.token)
    if isinstance(node, tree.Dereference) and node.type.is_integer:
        text, at = address_in(node.pointer) or (None, 0)
        if isinstance(text, tree.String) and 0 <= at <= len(text.data) - node.type.size:
            bits = int.from_bytes(text.data[at : at + node.type.size], "little")
            return tree.Number(wrap(bits, node.type.scalar), node.type, node.token)
    if isinstance(node, tree.Name | tree.CompoundLiteral) and node.type.is_scalar:
        is_fixed = isinstance(node, tree.CompoundLiteral) or node.type.qualifiers == types.CONST
        pieces = node.variable.initializer
        if is_fixed and pieces and pieces[0].value and pieces[0].value.constant is not None:
            return pieces[0].value
    return node


def are_same(left: Expression, right: Expression) -> bool | None:
    """Whether two addresses are equal, unless only the linker can tell."""
    a, b = address_in(left), address_in(right)
    if a and b and a[0] is b[0]:
        return a[1] == b[1]
    other = b if a == (None, 0) else a if b == (None, 0) else None
    return False if other and not may_be_absent(other[0]) else None


def may_be_absent(base: object) -> bool:
    return isinstance(base, tree.Variable) and "weak" in base.attributes


def put(statics: Statics, data: Data, offset: int, piece: Piece, node: Expression) -> None:
    where, value = slice(offset, offset + piece.size), node.constant
    if isinstance(value, int):
        if piece.field:
            ones = (1 << (piece.field.width or 0)) - 1
            mask = ones << piece.field.bit
            old = int.from_bytes(data.image[where], "little")
            value = (old & ~mask) | ((value << piece.field.bit) & mask)
        data.image[where] = (value % 256**piece.size).to_bytes(piece.size, "little")
    elif value is not None:
        data.image[where] = floats.encode(value, node.type.scalar)
    elif isinstance(node, tree.String):
        data.image[where] = node.data[: piece.size]
    elif isinstance(node, tree.CompoundLiteral):
        fill(statics, data, node.variable.initializer or [], offset)
    elif (
        node.type.unqualified is types.BOOL
        and isinstance(node, tree.Cast)
        and (address := address_in(node.operand))
        and not may_be_absent(address[0])
    ):
        truth = tree.Number(int(address != (None, 0)), types.BOOL, node.token)
        put(statics, data, offset, piece, truth)
    else:
        put_address(statics, data, offset, piece, node)


def put_address(statics: Statics, data: Data, offset: int, piece: Piece, node: Expression) -> None:
    address = address_in(node) if piece.size == POINTER_SIZE and not piece.field else None
    if address is None:
        message = "a static or global variable must start with a constant, known while compiling"
        raise CompileError(message, node.token)
    base, addend = address[0], wrap(address[1], ADDRESS)
    if base is None:
        put(statics, data, offset, piece, tree.Number(addend, node.type, node.token))
    elif isinstance(base, tree.String):
        data.addresses[offset] = statics.string(base), addend
    elif isinstance(base, tree.Label):
        data.addresses[offset] = statics.label_symbol(base), addend
    else:
        data.addresses[offset] = statics.symbol(base), addend


def repeat(data: Data, offset: int, piece: tree.Repeat) -> None:
    end = offset + piece.stride * piece.count + piece.size
    data.image += bytes(max(0, end - len(data.image)))
    for byte in range(offset, offset + piece.size):
        copies = data.image[byte : byte + 1] * piece.count
        data.image[byte + piece.stride : end : piece.stride] = copies
    for place in addresses_within(data, offset + piece.stride, end):
        if (place - offset) % piece.stride < piece.size:
            del data.addresses[place]
    for place in addresses_within(data, offset, offset + piece.size):
        data.addresses |= dict.fromkeys(range(place, end, piece.stride), data.addresses[place])
