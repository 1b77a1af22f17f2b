"""GNU's __attribute__((...)) and C23's [[...]]. Most are hints, which are safe to pass over."""

from __future__ import annotations

from .. import tree, types
from ..check.conversions import integer_constant
from ..errors import CompileError
from ..model import POINTER_SIZE, STACK_ALIGNMENT
from . import expressions, specifiers, symbols
from .state import Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tree import Attributes

OBEYED = {"aligned", "packed", "weak", "constructor", "destructor", "gnu_inline", "used"}
OBEYED |= {"alias", "weakref", "section"}
OBEYED |= {"cleanup", "mode", "transparent_union"}
OBEYED |= {"noinline", "always_inline", "noreturn", "unused", "maybe_unused"}
OBEYED |= {"visibility", "common", "nocommon"}
# Passing over these would change what the program does.
UNSUPPORTED = {
    "copy", "ext_vector_type", "hardbool", "ifunc", "interrupt", "ms_abi", "ms_struct", "naked",
    "no_caller_saved_registers", "scalar_storage_order", "symver", "vector_size",
}  # fmt: skip
LARGEST_ALIGNMENT = 1 << 20
MODE_SIZES = {"QI": 1, "HI": 2, "SI": 4, "DI": 8, "TI": 16, "SF": 4, "DF": 8, "XF": 16}
MODE_SIZES |= {
    "byte": 1,
    "word": POINTER_SIZE,
    "unwind_word": POINTER_SIZE,
    "pointer": POINTER_SIZE,
}


def at_attribute(parser: Parser) -> bool:
    return parser.text == "__attribute__" or parser.text == "[" and parser.peek() == "["


def attributes(parser: Parser, found: Attributes) -> Attributes:
    """attributes = ("__attribute__" "((" attribute,* "))" | "[[" attribute,* "]]")*"""
    while at_attribute(parser):
        opening, closing = "()" if parser.accept("__attribute__") else "[]"
        parser.expect(opening)
        parser.expect(opening)
        while parser.text != closing:
            if not parser.accept(","):
                attribute(parser, found)
        parser.expect(closing)
        parser.expect(closing)
    return found


def attribute(parser: Parser, found: Attributes) -> None:
    """attribute = (name "::")? name ("(" arguments ")")?"""
    if parser.peek() == parser.peek(2) == ":":
        for _ in range(3):
            parser.advance()
    if parser.token.kind != "name":
        raise parser.expected("the name of an attribute")
    token = parser.advance()
    name = token.text.removeprefix("__").removesuffix("__")
    if name == "vector_size" and token.source.is_system:
        found[name] = expressions.arguments(parser)
    elif name in UNSUPPORTED:
        raise CompileError(f"the attribute '{name}' is not supported", token)
    elif name == "mode":
        found[name] = [mode(parser)]
    elif name == "format" and parser.text == "(":
        found[name] = format_arguments(parser)
    elif name in OBEYED:
        given = expressions.arguments(parser) if parser.text == "(" else []
        if name == "aligned" and not given:
            given = [tree.Number(STACK_ALIGNMENT, types.INT, token)]
        if name in symbols.WORDS:
            symbols.check_word(name, given, token)
        found[name] = found.get(name, []) + given
    elif parser.text == "(":
        parser.skip_brackets()


def format_arguments(parser: Parser) -> list[tree.Expression]:
    """format = "(" name "," conditional "," conditional ")", as in format(printf, 1, 2)"""
    parser.expect("(")
    found: list[tree.Expression] = [tree.Placeholder(types.VOID, parser.name("a kind of format"))]
    for _ in range(2):
        parser.expect(",")
        found.append(expressions.conditional(parser))
    parser.expect(")")
    return found


def merged(first: Attributes, second: Attributes) -> Attributes:
    return {name: first.get(name, []) + second.get(name, []) for name in first | second}


def alignment_in(found: Attributes) -> int:
    """The alignment that `aligned` and _Alignas ask for, or 0."""
    if "aligned" not in found:
        return 0
    return max(map(alignment, found["aligned"]))


def alignment(node: tree.Expression) -> int:
    value = integer_constant(node, "an alignment")
    if value.bit_count() > 1 or not 0 <= value <= LARGEST_ALIGNMENT:
        message = f"an alignment must be a power of two, up to {LARGEST_ALIGNMENT}"
        raise CompileError(message, node.token)
    return value


def mode(parser: Parser) -> tree.Expression:
    """mode = "(" name ")", which is gcc's name for a size"""
    parser.expect("(")
    token = parser.name("a mode")
    parser.expect(")")
    if token.text.strip("_") not in MODE_SIZES:
        raise CompileError(f"the mode '{token.text}' is not supported", token)
    return tree.Number(MODE_SIZES[token.text.strip("_")], types.INT, token)


def applied(found: Attributes, type: types.Type) -> types.Type:
    """`type`, as the attributes that stand beside it change it."""
    if "transparent_union" in found and isinstance(type, types.RecordType) and type.is_union:
        type.is_transparent = type.unqualified.is_transparent = True
    if found.get("vector_size") and type.is_arithmetic:
        # <link.h> has vectors in its structs. An array takes the same room, and can do no more.
        room = alignment(found["vector_size"][0])
        lane = object.__new__(type.__class__)
        vars(lane).update(vars(type), variants={}, pointer=None, is_lane=True)
        return types.qualified(types.ArrayType(lane, room // type.size), 0, room)
    if "mode" not in found:
        return type
    size = found["mode"][-1]
    if isinstance(type, types.PointerType) and size.constant == type.size:
        return type
    wanted = size.constant, "F" in size.token.text, type.scalar.is_signed
    for basic in specifiers.SPELLINGS if type.is_arithmetic else []:
        is_match = (basic.size, basic.scalar.is_float, basic.scalar.is_signed) == wanted
        if is_match and basic not in (types.VOID, types.BOOL, types.CHAR):
            return types.qualified(types.available(basic, size.token), type.qualifiers)
    raise CompileError(f"'{type}' cannot have the mode '{size.token.text}'", size.token)
