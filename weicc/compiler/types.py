"""C's types.

A basic type, a struct or an enum is one object, so `is` compares them. A qualified type such as
`const int` is a copy whose `unqualified` leads back to the original.
"""

from __future__ import annotations

from . import model, scalars
from .errors import CompileError
from .scalars import Scalar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .lexer import Token
    from .tree import Number, Variable

CONST, VOLATILE, RESTRICT, ATOMIC = 1, 2, 4, 8
QUALIFIERS = {"const": CONST, "volatile": VOLATILE, "restrict": RESTRICT, "_Atomic": ATOMIC}
DEEPEST_DESCRIPTION = 12  # A few typedefs can make a type that would take pages to spell out.


class Type:
    is_integer = is_arithmetic = is_scalar = False
    is_wide = False  # Is it __int128?
    is_lane = False  # Is it the element of an array that stands in for a vector?
    is_transparent = False  # Is it a union that a call makes out of any of its members?
    is_variably_modified = False  # Is there a variable-length array anywhere in it?

    def __init__(self, name: str, size: int, align: int, scalar: Scalar = scalars.NOTHING) -> None:
        self.name = name
        self.size = size
        self.align = align
        self.scalar = scalar
        self.is_complete = True
        self.qualifiers = 0
        self.unqualified = self
        self.variants: dict[tuple[int, int], Type] = {}
        self.pointer: PointerType | None = None

    def __str__(self) -> str:
        return describe(self, "")


class IntegerType(Type):
    is_integer = is_arithmetic = is_scalar = True

    def __init__(self, name: str, scalar: Scalar, rank: int) -> None:
        super().__init__(name, scalar.size, min(scalar.size, model.STACK_ALIGNMENT), scalar)
        self.rank = rank


class WideType(IntegerType):
    """No register holds one, so to the later stages it is no scalar but a small struct."""

    is_wide, is_scalar = True, False


class EnumType(IntegerType):
    def __init__(self, name: str) -> None:
        super().__init__(name, UNSIGNED_INT.scalar, UNSIGNED_INT.rank)
        self.underlying = UNSIGNED_INT
        self.constants: list[tuple[int, Number]] = []
        self.is_complete = False


class FloatType(Type):
    is_arithmetic = is_scalar = True

    def __init__(self, name: str, scalar: Scalar) -> None:
        super().__init__(name, scalar.size, scalar.size, scalar)


class PointerType(Type):
    is_scalar = True

    def __init__(self, target: Type) -> None:
        super().__init__("", model.POINTER_SIZE, model.POINTER_SIZE, SIZE_T.scalar)
        self.target = target
        self.is_variably_modified = target.is_variably_modified


class ArrayType(Type):
    def __init__(self, element: Type, length: int | None, sized_by: Variable | None = None) -> None:
        super().__init__("", element.size * (length or 0), element.align)
        self.element = element
        self.length = length
        self.sized_by = sized_by  # Holds the size in bytes, if that is known only at run time.
        self.is_complete = length is not None or sized_by is not None
        self.is_variably_modified = sized_by is not None or element.is_variably_modified
        self.qualifiers = element.qualifiers


class FunctionType(Type):
    def __init__(self, result: Type, parameters: list[Type] | None, is_variadic: bool) -> None:
        super().__init__("", 1, 1)
        self.result = result
        self.parameters = parameters  # None in `int f()`, which says nothing about them.
        self.is_variadic = is_variadic
        self.is_complete = False


class Field:
    def __init__(self, name: str, type: Type, token: Token) -> None:
        self.name = name  # Empty for padding bits and anonymous structs.
        self.type = type
        self.token = token
        self.typedef: Variable | None = None
        self.offset = 0
        self.align = 0  # What _Alignas or an attribute asked for.
        self.is_packed = False
        self.width: int | None = None  # A bit-field starts `bit` bits into the byte at `offset`.
        self.bit = 0


class RecordType(Type):
    """A struct or a union."""

    def __init__(self, name: str, is_union: bool) -> None:
        super().__init__(name, 0, 1)
        self.is_union = is_union
        self.is_complete = False
        self.is_open = False  # Is the parser between its braces?
        self.fields: list[Field] = []
        # From a member's name to the anonymous members around it, and then the member itself.
        self.paths: dict[str, tuple[Field, ...]] = {}
        self.has_const_member = False
        self.has_volatile_member = False


def holds_volatile(type: Type) -> bool:
    has_member = isinstance(type, RecordType) and type.has_volatile_member
    return has_member or bool(type.qualifiers & VOLATILE)


def integer_pair(name: str, size: int, rank: int) -> tuple[IntegerType, IntegerType]:
    signed = IntegerType(name, scalars.SIGNED[size], rank)
    unsigned_name = "unsigned " + name.removeprefix("signed ")
    return signed, IntegerType(unsigned_name, scalars.UNSIGNED[size], rank)


VOID = Type("void", 1, 1)
VOID.is_complete = False
INFERRED = Type("__auto_type", 0, 1)  # It stands in until an initialiser has been read.
INFERRED.is_complete = False
BOOL = IntegerType("_Bool", scalars.U8, 0)
CHAR = IntegerType("char", scalars.I8, 1)
SIGNED_CHAR, UNSIGNED_CHAR = integer_pair("signed char", 1, 1)
SHORT, UNSIGNED_SHORT = integer_pair("short", model.SHORT_SIZE, 2)
INT, UNSIGNED_INT = integer_pair("int", model.INT_SIZE, 3)
LONG, UNSIGNED_LONG = integer_pair("long", model.LONG_SIZE, 4)
LONG_LONG, UNSIGNED_LONG_LONG = integer_pair("long long", model.LONG_LONG_SIZE, 5)
INT128 = WideType("__int128", Scalar("i128", 16), 6)
UNSIGNED_INT128 = WideType("unsigned __int128", Scalar("u128", 16), 6)
FLOAT = FloatType("float", scalars.F32)
DOUBLE = FloatType("double", scalars.F64)
LONG_DOUBLE = FloatType("long double", scalars.F80)
# The signed and the unsigned type of each size. Where several have one size, the last counts.
SIGNED = {each.size: each for each in (SIGNED_CHAR, SHORT, LONG_LONG, LONG, INT)}
UNSIGNED = {
    each.size: each
    for each in (UNSIGNED_CHAR, UNSIGNED_SHORT, UNSIGNED_LONG_LONG, UNSIGNED_LONG, UNSIGNED_INT)
}
SIZE_T, PTRDIFF_T, WCHAR_T = UNSIGNED[model.POINTER_SIZE], SIGNED[model.POINTER_SIZE], SIGNED[4]

# Only the back end looks inside a va_list. It is an array, so that it is passed by reference.
VA_LIST_STATE = RecordType("struct __va_list_tag", is_union=False)
VA_LIST_STATE.size, VA_LIST_STATE.align = model.VA_LIST_SIZE, model.POINTER_SIZE
VA_LIST_STATE.is_complete = True
VA_LIST = ArrayType(VA_LIST_STATE, 1)


def is_missing(type: Type) -> bool:
    return type.name.removeprefix("unsigned ") in model.MISSING_TYPES


def available(type: Type, token: Token) -> Type:
    """`type`, if the machine has it."""
    if model.MISSING_TYPES and is_missing(type):
        kind = "integers of more than 32 bits" if type.is_integer else "floating point"
        raise CompileError(f"{model.MACHINE} has no {kind}, and this is '{type}'", token)
    return type


def pointer_to(target: Type) -> PointerType:
    if target.pointer is None:
        target.pointer = PointerType(target)
    return target.pointer


def innermost_element(type: Type) -> Type:
    """What is left of `type` without its array dimensions, if it has any."""
    while isinstance(type, ArrayType):
        type = type.element
    return type


def ends_in_flexible_array(type: Type) -> bool:
    fields = type.fields if isinstance(type, RecordType) else []
    return bool(fields) and not fields[-1].type.is_complete


def qualified(type: Type, qualifiers: int, align: int = 0) -> Type:
    """`type` with more qualifiers, and perhaps with an alignment of its own."""
    qualifiers |= type.qualifiers
    if qualifiers == type.qualifiers and not align:
        return type
    if isinstance(type, ArrayType):  # An array's qualifiers belong to its elements (6.7.3).
        array = ArrayType(qualified(type.element, qualifiers), type.length, type.sized_by)
        array.align = align or type.align
        return array
    if (qualifiers, align) not in type.variants:
        type.variants[qualifiers, align] = object.__new__(type.__class__)
        refresh_variant(type, qualifiers, align)
    return type.variants[qualifiers, align]


def refresh_variant(type: Type, qualifiers: int, align: int) -> None:
    variant = type.variants[qualifiers, align]
    own: dict[str, object] = {"variants": {}, "pointer": None} | vars(variant)
    vars(variant).update(vars(type), variants=own["variants"], pointer=own["pointer"])
    variant.qualifiers = qualifiers
    variant.align = align or type.align
    if qualifiers & ATOMIC and type.size in scalars.SIGNED:
        variant.align = max(variant.align, type.size)


def complete(type: Type) -> None:
    """A struct or enum has got its body, so the qualified copies made before then get it too."""
    type.is_complete = True
    for key, variant in type.variants.items():
        refresh_variant(type, *key)
        complete(variant)


def describe(type: Type, inner: str, depth: int = 0) -> str:
    """The type as C spells it, around the declarator `inner`."""
    if depth > DEEPEST_DESCRIPTION:
        return f"... {inner}"
    words = [word for word, bit in QUALIFIERS.items() if type.qualifiers & bit]
    if isinstance(type, PointerType):
        inner = "*" + " ".join([*words, inner]).strip()
        needs_parentheses = isinstance(type.target, ArrayType | FunctionType)
        return describe(type.target, f"({inner})" if needs_parentheses else inner, depth + 1)
    if isinstance(type, ArrayType):
        length = "*" if type.sized_by else "" if type.length is None else type.length
        return describe(type.element, f"{inner}[{length}]", depth + 1)
    if isinstance(type, FunctionType):
        parameters = [describe(parameter, "", depth + 1) for parameter in type.parameters or []]
        parameters += ["..."] * type.is_variadic
        listed = "" if type.parameters is None else ", ".join(parameters) or "void"
        return describe(type.result, f"{inner}({listed})", depth + 1)
    return " ".join([*words, type.name, inner]).strip()
