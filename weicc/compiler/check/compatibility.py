"""When two types count as the same (6.2.7)."""

from __future__ import annotations

from .. import types
from ..types import ArrayType, EnumType, FunctionType, PointerType, Type


def compatible(a: Type, b: Type) -> bool:
    return a is b or a.qualifiers == b.qualifiers and alike(a, b)


def alike(a: Type, b: Type) -> bool:
    """Compatible, but for the outermost qualifiers."""
    a, b = a.unqualified, b.unqualified
    if a is b:
        return True
    if isinstance(a, PointerType) and isinstance(b, PointerType):
        return compatible(a.target, b.target)
    if isinstance(a, ArrayType) and isinstance(b, ArrayType):
        lengths_agree = a.length == b.length or None in (a.length, b.length)
        return lengths_agree and alike(a.element, b.element)
    if isinstance(a, FunctionType) and isinstance(b, FunctionType):
        return alike(a.result, b.result) and same_parameters(a, b)
    if isinstance(a, EnumType):
        return a.underlying is b
    return isinstance(b, EnumType) and b.underlying is a


def same_parameters(a: FunctionType, b: FunctionType) -> bool:
    if a.is_variadic != b.is_variadic:
        return False
    if a.parameters is None or b.parameters is None:
        # Without a prototype the arguments arrive promoted, so a prototype must expect that.
        pairs = [(type, promoted_argument(type)) for type in a.parameters or b.parameters or []]
    elif len(a.parameters) == len(b.parameters):
        pairs = list(zip(a.parameters, b.parameters, strict=True))
    else:
        return False
    return all([pass_alike(first, second) for first, second in pairs])  # noqa: C419 (see pipeline.py)


def pass_alike(a: Type, b: Type) -> bool:
    """As a parameter, a transparent union counts as any of its members."""
    union, other = (a, b) if a.is_transparent else (b, a)
    members = union.fields if union.is_transparent and isinstance(union, types.RecordType) else []
    return alike(a, b) or any(alike(member.type, other) for member in members)


def composite(old: Type, new: Type) -> Type:
    """What two compatible types know between them."""
    if old is new:
        return new
    if isinstance(old, ArrayType) and isinstance(new, ArrayType):
        sized = old if old.length is not None or not new.is_complete else new
        return ArrayType(composite(old.element, new.element), sized.length, sized.sized_by)
    if isinstance(old, PointerType) and isinstance(new, PointerType):
        return types.qualified(types.pointer_to(composite(old.target, new.target)), new.qualifiers)
    if isinstance(old, FunctionType) and isinstance(new, FunctionType):
        parameters = new.parameters if old.parameters is None else old.parameters
        if old.parameters and new.parameters:
            pairs = zip(old.parameters, new.parameters, strict=True)
            parameters = [composite(first, second) for first, second in pairs]
        return FunctionType(composite(old.result, new.result), parameters, new.is_variadic)
    return new


def promoted(type: Type) -> Type:
    """Arithmetic is never done in anything narrower than int (6.3.1.1)."""
    type = type.unqualified
    if isinstance(type, EnumType):
        type = type.underlying
    if isinstance(type, types.IntegerType) and type.rank < types.INT.rank:
        return types.INT if type.scalar.highest <= types.INT.scalar.highest else types.UNSIGNED_INT
    return type


def promoted_argument(type: Type) -> Type:
    return types.DOUBLE if type.unqualified is types.FLOAT else promoted(type)
