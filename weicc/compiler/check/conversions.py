"""The conversions that C applies without being asked (6.3), and casts."""

from __future__ import annotations

from .. import arithmetic, tree, types
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..tree import Expression
from ..types import BOOL, INT, VOID, ArrayType, FunctionType, IntegerType, PointerType, Type
from .addresses import address_in
from .compatibility import alike, promoted

UNSIGNED_TWIN = {
    types.INT: types.UNSIGNED_INT,
    types.LONG: types.UNSIGNED_LONG,
    types.LONG_LONG: types.UNSIGNED_LONG_LONG,
    types.INT128: types.UNSIGNED_INT128,
}


def value_of(node: Expression) -> Expression:
    """Used as a value, an array or a function becomes a pointer to its start (6.3.2.1)."""
    type = node.type
    if type.is_scalar and type.is_complete:
        return node
    if isinstance(type, ArrayType):
        refuse_vector(type.element, node.token)
        return take_address(node, type.element, node.token)
    if isinstance(type, FunctionType):
        return take_address(node, type, node.token)
    if type.unqualified is not VOID:
        require_complete(type, "this value", node.token)
    return node


def refuse_vector(element: Type, token: Token) -> None:
    if element.is_lane:
        raise CompileError("a value of a 'vector_size' type is not supported", token)


def take_address(node: Expression, target: Type, token: Token) -> Expression:
    whole = node
    while isinstance(whole, tree.Member):
        whole = whole.record
    if isinstance(whole, tree.Name | tree.CompoundLiteral):
        if whole.variable.is_register:
            raise CompileError(f"'{whole.variable.name}' is a register, so has no address", token)
        whole.variable.is_address_taken = True
    return tree.AddressOf(node, types.pointer_to(target), token)


def require_complete(type: Type, what: str, token: Token) -> None:
    if isinstance(type, FunctionType):
        raise CompileError(f"{what} cannot have the function type '{type}'", token)
    if type.unqualified is VOID:
        raise CompileError(f"{what} cannot have the type 'void'", token)
    if not type.is_complete:
        message = f"{what} has the incomplete type '{type}', whose size is not known"
        raise CompileError(message, token, unknown_name=type.name)


def convert(node: Expression, type: Type) -> Expression:
    if node.type.unqualified is type:
        return node
    return converted(node, type, node.token)


def converted(node: Expression, type: Type, token: Token) -> Expression:
    cast = tree.Cast(node, type, token)
    if node.constant is not None and (type.is_scalar or type.is_wide):
        value = int(node.constant != 0) if type is BOOL else node.constant
        cast.constant = arithmetic.convert(value, type.scalar)
    return cast


def promote(node: Expression) -> Expression:
    return convert(node, promoted_type(node))


def promoted_type(node: Expression) -> Type:
    width = bit_width(node)
    if width is None or width > INT.scalar.bits:
        return promoted(node.type)
    return INT if width < INT.scalar.bits or node.type.scalar.is_signed else types.UNSIGNED_INT


def bit_width(node: Expression) -> int | None:
    """The width of the bit-field that `node` reads or assigns, if it does."""
    if type(node) is tree.Member:
        return node.field.width
    if type(node) is tree.Assign or type(node) is tree.Update:
        return bit_width(node.target)
    if type(node) is tree.Let:
        return bit_width(node.body)
    if type(node) is tree.StatementExpression:
        return bit_width(node.value)
    return bit_width(node.right) if type(node) is tree.Comma else None


def common_type(left: Expression, right: Expression) -> Type:
    """The usual arithmetic conversions (6.3.1.8)."""
    if left.type is INT and right.type is INT:
        return INT
    a, b = promoted_type(left), promoted_type(right)
    if not (isinstance(a, IntegerType) and isinstance(b, IntegerType)):
        return max(a, b, key=lambda type: 0 if type.is_integer else type.size)  # The wider float.
    high, low = (a, b) if a.rank >= b.rank else (b, a)
    if high.scalar.is_signed and not low.scalar.is_signed and high.size == low.size:
        return UNSIGNED_TWIN[high]
    return high


def is_null_pointer(node: Expression) -> bool:
    """Is it an integer constant 0, perhaps cast to void * (6.3.2.3)?"""
    if node.type is types.pointer_to(VOID) and isinstance(node, tree.Cast):
        node = node.operand
    return node.constant == 0 and node.type.is_integer


def as_condition(node: Expression) -> Expression:
    node = value_of(node)
    if not (node.type.is_scalar or node.type.is_wide):
        message = f"a condition must be a number or a pointer, but this is '{node.type}'"
        raise CompileError(message, node.token)
    return node


def integer_constant(node: Expression, what: str) -> int:
    if not node.type.is_integer:
        raise CompileError(f"{what} must be an integer, but this is '{node.type}'", node.token)
    if not isinstance(node.constant, int):
        raise CompileError(f"{what} must be a constant, known while compiling", node.token)
    return node.constant


def as_if_assigned(report: Reporter, node: Expression, type: Type, what: str) -> Expression:
    """Convert as `=`, a call and `return` all do (6.5.16.1). `what` names the destination."""
    node, type = value_of(node), type.unqualified
    source = node.type.unqualified
    if source is type and type is not VOID:
        return node
    if isinstance(type, PointerType) and isinstance(source, PointerType):
        if not is_null_pointer(node):
            check_pointer_conversion(report, source, type, what, node.token)
    elif type.is_arithmetic and source.is_arithmetic or type is BOOL and source.is_scalar:
        pass
    elif not is_castable(source, type):
        raise mismatch(source, type, what, node.token)
    elif not is_null_pointer(node):
        hint = "a pointer and an integer are different things: is a * or an & missing?"
        if node.token.kind in ("character", "string"):
            hint = "single quotes make one character, and double quotes a string"
        report.outdated(mismatch(source, type, what, node.token, hint))
    return converted(node, type, node.token)


def mismatch(source: Type, type: Type, what: str, token: Token, hint: str = "") -> CompileError:
    return CompileError(f"{what} needs '{type}', but this is '{source}'", token, hint)


def check_pointer_conversion(
    report: Reporter, source: PointerType, type: PointerType, what: str, token: Token
) -> None:
    old, new = source.target, type.target
    if VOID in (old.unqualified, new.unqualified):
        if isinstance(old, FunctionType) or isinstance(new, FunctionType):
            report.extension("a conversion between 'void *' and a pointer to a function", token)
    elif not alike(old, new) or (old.qualifiers ^ new.qualifiers) & types.ATOMIC:
        error = mismatch(source, type, what, token)
        if old.is_integer and new.is_integer and differ_in_sign_only(old, new):
            report.extension(f"mixing '{source}' with '{type}'", token)
        else:
            report.outdated(error)
    if old.qualifiers & ~new.qualifiers & ~types.ATOMIC:
        report.violation(f"{what} is '{type}', which drops a qualifier of '{source}'", token)


def differ_in_sign_only(a: Type, b: Type) -> bool:
    return isinstance(a, IntegerType) and isinstance(b, IntegerType) and a.rank == b.rank


def is_castable(source: Type, type: Type) -> bool:
    """Scalars convert to each other, except that pointers and floating point do not mix."""
    if source.is_integer or type.is_integer:
        return (source.is_scalar or source.is_wide) and (type.is_scalar or type.is_wide)
    return source.is_scalar and type.is_scalar and source.is_arithmetic == type.is_arithmetic


def cast(report: Reporter, node: Expression, type: Type, token: Token) -> Expression:
    node, type = value_of(node), type.unqualified
    if type is not VOID:
        require_complete(type, "a cast", token)
        if isinstance(type, types.RecordType) and type is node.type.unqualified:
            report.extension("a cast to a struct or union", token)
        elif isinstance(type, types.RecordType) and type.is_union:
            from .unions import cast_to_union

            return cast_to_union(report, node, type, token)
        elif not is_castable(node.type, type):
            raise CompileError(f"cannot cast '{node.type}' to '{type}'", token)
    result = converted(node, type, token)
    if type.is_integer and isinstance(node, tree.AddressOf | tree.Offset | tree.Cast):
        # (size_t)&((struct s *)0)->member is the old way to write offsetof.
        address = None if node.type.is_arithmetic else address_in(node)
        if address and address[0] is None:
            result.constant = convert(tree.Number(address[1], types.SIZE_T, token), type).constant
    return result
