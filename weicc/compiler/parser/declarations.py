"""Declarations: giving a meaning to a name, in a block or in the file."""

from __future__ import annotations

from .. import tree, types
from ..check.compatibility import compatible
from ..check.conversions import integer_constant, require_complete, value_of
from ..errors import CompileError
from ..lexer import Token
from ..model import LARGEST_VARIABLE
from ..tree import Statement, Variable
from ..types import ArrayType, FunctionType, RecordType, Type
from . import (
    attributes,
    cleanups,
    declarators,
    expressions,
    functions,
    initializers,
    linkage,
    specifiers,
    symbols,
)
from .state import Parser


def at_declaration(parser: Parser) -> bool:
    text = parser.text
    if text == "__extension__":
        distance = 2 if parser.peek() == "__extension__" else 1  # A macro may bring a second.
        return specifiers.starts_specifiers(parser, parser.peek(distance))
    if specifiers.starts_specifiers(parser, text):
        return parser.peek() != ":"  # A label may have the same name as a typedef.
    return text == "_Static_assert" or parser.at_c23_keyword() and at_declaration(parser)


def declaration(parser: Parser) -> list[Statement]:
    """declaration = specifiers (declarator ("=" initializer)?),* ";"
    | specifiers declarator function-body | static-assert

    Returns what must happen at run time, which in the file's scope is nothing.
    """
    while parser.text == "__extension__":
        parser.advance()
    parser.at_c23_keyword()
    if parser.text == "_Static_assert":
        static_assert(parser)
        return []
    given = leading_specifiers(parser)
    statements: list[Statement] = []
    if parser.text == ";" and not declares_tag_or_constants(given.type):
        parser.report.violation("this declaration declares nothing", given.token)
    is_first = True
    while parser.text != ";" or not is_first:
        declared = full_declarator(parser, given)
        if is_first and functions.at_body(parser, declared):
            functions.definition(parser, given, declared)
            return []
        statements += init_declarator(parser, given, declared)
        is_first = False
        if not parser.accept(","):
            break
    parser.expect(";")
    return statements


def declares_tag_or_constants(type: Type) -> bool:
    has_tag = isinstance(type, RecordType) and not type.name.endswith("(unnamed)")
    return has_tag or isinstance(type, types.EnumType)


def leading_specifiers(parser: Parser) -> specifiers.Specifiers:
    """Specifiers, with any [[attributes]] before them."""
    if parser.text != "[":
        return specifiers.specifiers(parser)
    found = attributes.attributes(parser, {})
    given = specifiers.specifiers(parser)
    given.attributes = attributes.merged(given.attributes, found)
    return given


def full_declarator(parser: Parser, given: specifiers.Specifiers) -> declarators.Declarator:
    found = dict(given.attributes)
    if parser.text == "__attribute__":
        attributes.attributes(parser, found)
    declared = declarators.declarator(parser, given.type)
    if parser.text == "__asm__":
        symbols.asm_label(parser, declared.attributes)
    if found:
        declared.attributes = attributes.merged(declared.attributes, found)
    return declared


def init_declarator(
    parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator
) -> list[Statement]:
    statements: list[Statement] = []
    if parser.sizes:
        statements = [tree.Evaluate(size) for size in parser.sizes]
        parser.sizes = []
    if declared.parameters and declared.parameters.old_style:
        name = declared.parameters.old_style[0]
        message = f"the parameter '{name.text}' has no type"
        parser.report.outdated(CompileError(message, name, unknown_name=name.text))
    if given.type.unqualified is types.INFERRED:
        statements += inferred_variable(parser, given, declared)
    elif given.storage == "typedef":
        typedef(parser, given, declared)
    elif isinstance(declared.type, FunctionType):
        linkage.declare_function(parser, given, declared)
    elif not parser.body or given.storage == "extern":
        global_variable(parser, given, declared)
    else:
        statements += local_variable(parser, given, declared)
    if parser.text == "=":
        raise CompileError(f"'{declared.name}' cannot be given a value here", parser.token)
    return statements


def typedef(parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator) -> None:
    if given.modifiers:
        given.refuse_extras("a typedef", allowed=("typedef",))
    type = declared.type
    old = parser.scopes.innermost(declared.name)
    is_repeat = isinstance(old, Type) and compatible(old, type) and old.size == type.size
    if not is_repeat or type.is_variably_modified:
        refuse_redeclaration(parser, declared.token)
    if align := attributes.alignment_in(declared.attributes):
        type = types.qualified(type, 0, align)
    if type.is_variably_modified and parser.body:
        parser.body.vlas += (Variable(declared.name, types.pointer_to(type), declared.token),)
    parser.scopes.declare(declared.name, type)
    if (declared.name, type) not in parser.typedefs:
        name = parser.typedefs[declared.name, type] = Variable(declared.name, type, declared.token)
        name.typedef, name.attributes = given.typedef, declared.attributes


def refuse_redeclaration(parser: Parser, name: Token) -> None:
    if parser.scopes.innermost(name.text):
        raise CompileError(f"'{name.text}' is already declared in this scope", name)


def global_variable(
    parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator
) -> None:
    given.refuse_extras("a global variable", ("extern", "static", "_Thread_local", "_Alignas"))
    variable = linkage.declare_linked(parser, given, declared)
    set_alignment(variable, given, declared)
    if parser.text == "=" and not parser.body:
        if variable.initializer is not None:
            raise CompileError(f"'{variable.name}' is already defined", declared.token)
        initialize(parser, variable)
    elif given.storage == "extern":
        return
    elif given.storage == "static" and not isinstance(variable.type, ArrayType):
        require_complete(variable.type, f"'{variable.name}'", declared.token)
    elif given.storage == "static" and not variable.type.is_complete:
        parser.report.extension("a static array with no length", declared.token)
    # Without an initialiser the definition is tentative: a later one may still give it a value.
    if not variable.is_defined:
        variable.is_defined = True
        parser.unit.variables.append(variable)


def local_variable(
    parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator
) -> list[Statement]:
    assert parser.body
    is_static = given.storage == "static"
    if given.modifiers:
        allowed = (given.storage, "_Alignas", "_Thread_local" if is_static else "")
        given.refuse_extras("a local variable", allowed)
    refuse_redeclaration(parser, declared.token)
    variable = Variable(declared.name, declared.type, declared.token, is_static)
    variable.typedef, variable.attributes = given.typedef, declared.attributes
    variable.is_register = given.storage == "register"
    variable.is_thread_local = "_Thread_local" in given.modifiers
    set_alignment(variable, given, declared)
    parser.scopes.declare(variable.name, variable)
    parser.body.locals.append(variable)
    if variable.type.is_variably_modified:
        if is_static and isinstance(variable.type, ArrayType) and variable.type.sized_by:
            raise CompileError("the length of a static array must be a constant", variable.token)
        parser.body.vlas += (variable,)
    if parser.text == "=":
        initialize(parser, variable)
    require_storable(variable)
    if not is_static:
        if "cleanup" in variable.attributes:
            cleanups.schedule(parser, parser.body, variable)
        return [tree.Declare(variable)]
    define_static_local(parser, variable)
    return []


def inferred_variable(
    parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator
) -> list[Statement]:
    """`__auto_type name = value` has the type of the value, so the value is read first."""
    if declared.type is not given.type or given.storage in ("typedef", "extern"):
        raise CompileError("only a plain variable can take its type from a value", declared.token)
    parser.expect("=")
    value = value_of(expressions.assignment(parser))
    declared.type = types.qualified(value.type.unqualified, given.type.qualifiers)
    statements = (local_variable if parser.body else global_variable)(parser, given, declared)
    variable = parser.scopes.visible[declared.name]
    assert isinstance(variable, Variable)
    if variable.initializer:
        raise CompileError(f"'{variable.name}' is already defined", declared.token)
    variable.initializer = [tree.Piece(0, value.type.size, value)]
    return statements or []


def define_static_local(parser: Parser, variable: Variable) -> None:
    variable.is_defined = True
    variable.owner = parser.body.function.variable if parser.body else None
    parser.unit.variables.append(variable)


def set_alignment(
    variable: Variable, given: specifiers.Specifiers, declared: declarators.Declarator
) -> None:
    align = attributes.alignment_in(declared.attributes)
    if "_Alignas" in given.modifiers:
        if variable.is_register:
            raise CompileError("a register variable cannot be '_Alignas'", declared.token)
        refuse_weaker_alignment(variable.type, align, declared.token)
    variable.align = max(variable.align, align)


def refuse_weaker_alignment(type: Type, align: int, token: Token) -> None:
    if 0 < align < type.align:
        raise CompileError(f"'{type}' needs an alignment of at least {type.align}", token)


def initialize(parser: Parser, variable: Variable) -> None:
    parser.expect("=")
    initializers.initialize(parser, variable)


def require_storable(variable: Variable) -> None:
    if not variable.type.is_complete:
        require_complete(variable.type, f"'{variable.name}'", variable.token)
    if variable.type.size > LARGEST_VARIABLE:
        message = f"'{variable.name}' is larger than the limit of {LARGEST_VARIABLE:,} bytes"
        raise CompileError(message, variable.token, "malloc can give you more")


def static_assert(parser: Parser) -> None:
    """static-assert = "_Static_assert" "(" conditional ("," string)? ")" ";" """
    token = parser.advance()
    parser.expect("(")
    holds = integer_constant(expressions.conditional(parser), "a static assertion")
    reason = ""
    if parser.accept(","):
        if parser.token.kind != "string":
            raise parser.expected("a string")
        reason = ": " + expressions.string(parser).data.decode("utf-8", "replace").rstrip("\0")
    parser.expect(")")
    parser.expect(";")
    if not holds:
        raise CompileError(f"static assertion failed{reason}", token)
