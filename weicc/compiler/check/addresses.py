"""Address constants (6.6): something that the linker will place, plus a number of bytes."""

from __future__ import annotations

from .. import tree
from ..model import POINTER_SIZE
from ..tree import Expression

# The base is None where the address is a plain number.
Address = tuple[tree.Variable | tree.String | tree.Label | None, int]


def address_in(node: Expression) -> Address | None:
    """The value of `node`, if that is a constant address."""
    if isinstance(node.constant, int):
        return None, node.constant
    match node:
        case tree.AddressOf():
            return address_of(node.operand)
        case tree.LabelAddress():
            return node.label, 0
        case tree.Cast() if node.type.size == POINTER_SIZE and not node.type.scalar.is_float:
            return address_in(node.operand)
        case tree.Offset() if isinstance(node.index.constant, int):
            return moved(address_in(node.pointer), node.index.constant * node.scale)
        case tree.Binary(operator="+" | "-") if isinstance(node.right.constant, int):
            distance = node.right.constant if node.operator == "+" else -node.right.constant
            return moved(address_in(node.left), distance)
        case tree.Binary(operator="+") if isinstance(node.left.constant, int):
            return moved(address_in(node.right), node.left.constant)
        case tree.Conditional() if node.condition.constant is not None:
            return address_in(node.then if node.condition.constant else node.otherwise)
    return None


def address_of(node: Expression) -> Address | None:
    """Where the lvalue `node` is, if that never changes."""
    match node:
        case tree.Name() | tree.CompoundLiteral():
            variable = node.variable
            return (variable, 0) if variable.is_static and not variable.is_thread_local else None
        case tree.String():
            return node, 0
        case tree.Member():
            return moved(address_of(node.record), node.field.offset)
        case tree.Dereference():
            return address_in(node.pointer)
    return None


def moved(address: Address | None, distance: int) -> Address | None:
    return (address[0], address[1] + distance) if address else None
