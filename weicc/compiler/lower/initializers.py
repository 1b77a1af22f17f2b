"""Giving a local variable its first value, each time that its declaration is reached."""

from __future__ import annotations

from .. import tree
from ..ir.builder import Address
from ..ir.code import Block, Register
from ..scalars import ADDRESS
from . import expressions, places
from .context import Context


def initialize(context: Context, variable: tree.Variable) -> None:
    pieces = variable.initializer or []
    place = places.variable_place(context, variable)
    if variable.type.is_scalar:
        assert pieces[0].value
        places.write(context, place, variable.type, expressions.value(context, pieces[0].value))
        return
    assert isinstance(place, Address)
    if not covers(pieces, variable.type.size):
        context.perform("zero_memory", place.base, variable.type.size)
    for piece in pieces:
        target = place.plus(piece.offset)
        if isinstance(piece, tree.Repeat):
            repeat(context, target, piece)
        elif piece.value is None:
            context.perform("zero_memory", context.pointer(target), piece.size)
        elif piece.value.type.is_scalar:
            value = expressions.value(context, piece.value)
            places.write(context, target, piece.value.type.unqualified, value, piece.field)
        else:
            source = expressions.value(context, piece.value)
            context.perform("copy_memory", context.pointer(target), source, piece.size)


def covers(pieces: list[tree.Piece], size: int) -> bool:
    """Do the pieces set every byte, so that there is no need to start from zeros?"""
    end = 0
    for piece in pieces:
        if piece.offset != end or piece.field:
            return False
        end += piece.size
    return end == size


def repeat(context: Context, first: Address, piece: tree.Repeat) -> None:
    source = context.pointer(first)
    distance = Register(ADDRESS, "distance")
    again, done = Block(), Block()
    context.copy(distance, piece.count * piece.stride)
    context.start(again)
    target = context.compute("add", ADDRESS, source, distance)
    context.perform("copy_memory", target, source, piece.size)
    context.copy(distance, context.compute("sub", ADDRESS, distance, piece.stride))
    context.branch("gt", ADDRESS, distance, 0, again, done)
    context.start(done)
