"""The second half of a declaration: the name, with the *, [] and () around it.

A declarator reads inside out. In `int *(*table[4])(void)` the steps from `int` are: pointer,
function, pointer, array. So the steps are collected first, and applied afterwards.
"""

from __future__ import annotations

from collections.abc import Callable

from .. import tree, types
from ..check import operators
from ..check.conversions import convert, refuse_vector, require_complete, value_of
from ..errors import CompileError
from ..lexer import Token
from ..model import LARGEST_TYPE
from ..types import QUALIFIERS, ArrayType, FunctionType, Type
from . import attributes, expressions, specifiers
from .scopes import Meaning
from .state import Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tree import Attributes

Step = Callable[[Type], Type]


class Parameters:
    """What a function's definition needs from its parameter list, beyond the types."""

    def __init__(self) -> None:
        self.variables: list[tree.Variable] = []
        self.scope: dict[str, Meaning] = {}
        self.sizes: list[tree.Expression] = []
        self.star: Token | None = None  # The * in a parameter `int a[*]`.
        self.old_style: list[Token] = []  # The bare names in `f(a, b)`.


class Declarator:
    def __init__(self, token: Token, type: Type, role: str) -> None:
        self.token = token
        self.type = type
        self.role = role  # "declaration" needs a name, "parameter" may have one, "type" has none.
        self.name = ""
        self.attributes: Attributes = {}
        self.parameters: Parameters | None = None
        self.star: Token | None = None  # The * in `int a[*]`.
        self.array_qualifiers = 0  # The `const` in the parameter `int a[const]`.


def declarator(parser: Parser, base: Type, role: str = "declaration") -> Declarator:
    result = Declarator(parser.token, base, role)
    for step in steps(parser, result):
        result.type = step(result.type)
    if result.attributes:
        result.type = attributes.applied(result.attributes, result.type)
    return result


def type_name(parser: Parser) -> Type:
    """type-name = specifiers declarator, with no name in it"""
    given = specifiers.specifiers(parser)
    if given.storage or given.modifiers:
        given.refuse_extras("a type name")
    type = declarator(parser, given.type, "type").type
    return types.qualified(type, 0, attributes.alignment_in(given.attributes))


def steps(parser: Parser, result: Declarator) -> list[Step]:
    """declarator = pointer* (name | "(" declarator ")")? (array | parameters)*"""
    pointers = []
    while parser.text == "*":
        pointers.append(pointer(parser, result))
    inner: list[Step] = []
    if result.role != "type" and parser.at_name():
        result.token = parser.advance()
        result.name = result.token.text
    elif parser.text == "(" and (result.role == "declaration" or not starts_parameters(parser)):
        parser.advance()
        attributes.attributes(parser, result.attributes)
        inner = steps(parser, result)
        parser.expect(")")
    elif result.role == "declaration":
        raise parser.expected("a name to declare")
    suffixes: list[Step] = []
    while parser.text in ("(", "[", "__attribute__"):
        is_outermost = not inner and not suffixes
        if parser.text == "(":
            suffixes.append(function(parser, result, is_outermost))
        elif attributes.at_attribute(parser):
            attributes.attributes(parser, result.attributes)
        else:
            suffixes.append(array(parser, result, is_outermost))
    return pointers + suffixes[::-1] + inner


def starts_parameters(parser: Parser) -> bool:
    """Where the name may be left out, "(" opens either parameters or a nested declarator."""
    text = parser.peek()
    return text == ")" or text != "__attribute__" and specifiers.starts_specifiers(parser, text)


def pointer(parser: Parser, result: Declarator) -> Step:
    """pointer = "*" qualifier*"""
    token = parser.advance()
    bits = qualifiers(parser, result)
    if not bits:
        return types.pointer_to
    return lambda target: specifiers.qualify(types.pointer_to(target), bits, token)


def qualifiers(parser: Parser, result: Declarator) -> int:
    bits = 0
    while parser.text in QUALIFIERS or attributes.at_attribute(parser):
        if parser.text in QUALIFIERS:
            bits |= QUALIFIERS[parser.text]
            parser.advance()
        attributes.attributes(parser, result.attributes)
    return bits


def array(parser: Parser, result: Declarator, is_outermost: bool) -> Step:
    """array = "[" ("static" | qualifier)* (assignment | "*")? "]" """
    token = parser.advance()
    if parser.text == "static" or parser.text in QUALIFIERS:
        if result.role != "parameter" or not is_outermost:
            raise CompileError(f"'{parser.text}' can stand in [] only in a parameter", parser.token)
        is_static = parser.accept("static")
        result.array_qualifiers = qualifiers(parser, result)
        if (is_static or parser.accept("static")) and parser.text == "]":
            raise parser.expected("a length after 'static'")
    length: tree.Expression | None = None
    if parser.text == "*" and parser.peek() == "]" and parser.prototype_depth:
        result.star = parser.advance()
        length = tree.Name(tree.Variable("*", types.SIZE_T, token), result.star)
    elif parser.text != "]":
        length = value_of(expressions.assignment(parser))
    parser.expect("]")
    return lambda element: array_of(parser, element, length, token)


def array_of(parser: Parser, element: Type, length: tree.Expression | None, token: Token) -> Type:
    require_complete(element, "an array's element", token)
    if types.ends_in_flexible_array(element):
        parser.report.extension("an element that ends in a flexible array", token)
    if length is None:
        return ArrayType(element, None)
    if not length.type.is_integer:
        message = f"an array's length must be an integer, but this is '{length.type}'"
        raise CompileError(message, length.token)
    if isinstance(length.constant, int):
        if length.constant < 0:
            raise CompileError(f"an array cannot have the length {length.constant}", length.token)
        if length.constant == 0:
            parser.report.extension("an array of length 0", length.token)
        if length.constant * element.size > LARGEST_TYPE:
            message = f"this array is too large: the limit is {LARGEST_TYPE:,} bytes"
            raise CompileError(message, length.token)
        if not (isinstance(element, ArrayType) and element.sized_by):
            return ArrayType(element, length.constant)
    return variable_array(parser, element, length, token)


def variable_array(parser: Parser, element: Type, length: tree.Expression, token: Token) -> Type:
    """Its size is worked out once, where the declarator stands, and kept in a hidden variable."""
    if not parser.body and not parser.prototype_depth:
        raise CompileError("outside a function, an array's length must be a constant", length.token)
    size = tree.Variable("", types.SIZE_T, token)
    element_size = operators.size_of(parser.report, element, token)
    product = convert(length, types.SIZE_T)
    if element_size.constant != 1:
        product = operators.folded("*", product, element_size, token)
    parser.sizes.append(tree.Assign(tree.Name(size, token), product, token))
    return ArrayType(element, None, size)


def function(parser: Parser, result: Declarator, is_outermost: bool) -> Step:
    """parameters = "(" ("void" | parameter,+ ("," "...")? | name,*) ")" """
    token = parser.advance()
    found = Parameters()
    listed: list[Type] | None = None
    is_variadic = False
    if at_old_style_names(parser) and is_outermost and result.role == "declaration":
        found.old_style.append(parser.name())
        while parser.accept(","):
            found.old_style.append(parser.name("the name of a parameter"))
    elif parser.text != ")":
        is_variadic = prototype(parser, found)
        listed = [variable.type.unqualified for variable in found.variables]
    elif parser.options.standard >= 2023:
        listed = []
    parser.expect(")")
    if is_outermost:
        result.parameters = found
    return lambda returned: function_of(returned, listed, is_variadic, token)


def at_old_style_names(parser: Parser) -> bool:
    is_name = parser.at_name() and not specifiers.starts_specifiers(parser, parser.text)
    return is_name and parser.peek() in (",", ")")


def function_of(result: Type, parameters: list[Type] | None, variadic: bool, token: Token) -> Type:
    if isinstance(result, ArrayType | FunctionType):
        refuse_vector(types.innermost_element(result), token)
        raise CompileError(f"a function cannot return '{result}', only a pointer to one", token)
    return FunctionType(result.unqualified, parameters, variadic)


def prototype(parser: Parser, found: Parameters) -> bool:
    """Parse the parameters, in a scope of their own. Is there a "..." at the end?"""
    outer_sizes, parser.sizes = parser.sizes, found.sizes
    parser.prototype_depth += 1
    parser.scopes.enter()
    while not (is_variadic := parser.accept("...")):
        variable = parameter(parser, found)
        if variable.type.unqualified is not types.VOID:
            found.variables.append(variable)
        elif variable.name or variable.type.qualifiers or found.variables or parser.text != ")":
            raise CompileError("a parameter cannot have the type 'void'", variable.token)
        if not parser.accept(","):
            break
    if is_variadic and not found.variables:
        parser.report.extension("'...' with no parameter before it", parser.token, since=2023)
    found.scope = parser.scopes.leave()
    parser.prototype_depth -= 1
    found.sizes, parser.sizes = parser.sizes, outer_sizes
    return is_variadic


def parameter(parser: Parser, found: Parameters) -> tree.Variable:
    """parameter = specifiers declarator"""
    if parser.text == "[":
        attributes.attributes(parser, {})
    if not specifiers.starts_specifiers(parser, parser.text):
        specifiers.refuse_unknown_type(parser)
        raise parser.expected("the type of a parameter")
    given = specifiers.specifiers(parser)
    declared = declarator(parser, given.type, "parameter")
    found.star = found.star or declared.star
    return declare_parameter(parser, given, declared)


def declare_parameter(
    parser: Parser, given: specifiers.Specifiers, declared: Declarator
) -> tree.Variable:
    if given.storage or given.modifiers:
        given.refuse_extras("a parameter", allowed=("register",))
    type = declared.type
    if isinstance(type, ArrayType):  # Arrays and functions are passed as pointers (6.7.6.3).
        refuse_vector(type.element, declared.token)
        type = types.qualified(types.pointer_to(type.element), declared.array_qualifiers)
    elif isinstance(type, FunctionType):
        type = types.pointer_to(type)
    variable = tree.Variable(declared.name, type, declared.token)
    variable.typedef = given.typedef
    variable.is_register = given.storage == "register"
    if declared.name:
        if parser.scopes.innermost(declared.name):
            raise CompileError(f"there are two parameters named '{declared.name}'", declared.token)
        parser.scopes.declare(declared.name, variable)
    return variable
