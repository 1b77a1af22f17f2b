"""Linkage (6.2.2): when several declarations, in any scopes, are of one and the same thing."""

from __future__ import annotations

from ..check.compatibility import compatible, composite
from ..errors import CompileError
from ..tree import Variable
from ..types import FunctionType, Type
from . import declarations, declarators, specifiers
from .state import Parser
from .visibility import visibility_in

# Specifiers that the later stages treat as they do attributes.
HINTS = {"inline": "inline", "_Noreturn": "noreturn"}


def declare_linked(
    parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator
) -> Variable:
    name, token, type = declared.name, declared.token, declared.type
    if type.is_variably_modified:
        raise CompileError(f"the type of '{name}' cannot depend on a variable", token)
    linkage = linkage_of(parser, given, declared)
    is_thread_local = "_Thread_local" in given.modifiers
    variable = parser.linked.get(name)
    if variable is None or parser.scopes.innermost(name) is not variable:
        declarations.refuse_redeclaration(parser, token)
    if variable is None:
        variable = parser.linked[name] = Variable(name, type, token, is_static=True)
        variable.linkage = linkage
        variable.is_thread_local = is_thread_local
    elif not compatible(earlier := known_type(parser, variable), type):
        file, line, _ = variable.token.position()
        hint = f"it is '{earlier}' at {file}:{line}"
        raise CompileError(f"'{name}' is declared again with another type, '{type}'", token, hint)
    elif variable.linkage != linkage:
        raise CompileError(f"'{name}' is 'static' in one declaration but not in another", token)
    elif variable.is_thread_local != is_thread_local:
        raise CompileError(f"'{name}' is thread-local in one declaration but not in another", token)
    else:
        variable.type = composite(variable.type, type)
    variable.typedef = given.typedef
    variable.attributes |= declared.attributes
    implied = variable.visibility or parser.visibilities.get(token, "")
    variable.visibility = visibility_in(declared.attributes) or implied
    parser.scopes.declare(name, variable)
    return variable


def known_type(parser: Parser, variable: Variable) -> Type:
    """An old-style definition is no prototype, but a later prototype must agree with it."""
    type = variable.type
    if variable.is_defined and isinstance(type, FunctionType) and type.parameters is None:
        for function in parser.unit.functions:
            if function.variable is variable:
                return FunctionType(type.result, [p.type for p in function.parameters], False)
    return type


def linkage_of(
    parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator
) -> str:
    if given.storage == "static":
        return "internal"
    if given.storage == "extern" or isinstance(declared.type, FunctionType):
        earlier = parser.scopes.visible.get(declared.name)
        if isinstance(earlier, Variable) and earlier.linkage:
            return earlier.linkage
    return "external"


def declare_function(
    parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator
) -> Variable:
    if parser.body:
        given.refuse_extras("a function declared in a block", ("extern", "inline", "_Noreturn"))
    elif given.modifiers or given.storage != "extern":
        given.refuse_extras("a function", ("extern", "static", "inline", "_Noreturn"))
    if declared.name == "main" and given.modifiers:
        parser.report.violation(f"'main' cannot be '{min(given.modifiers)}'", declared.token)
    is_first = declared.name not in parser.linked
    variable = declare_linked(parser, given, declared)
    declarations.set_alignment(variable, given, declared)
    variable.attributes |= {HINTS[word]: [] for word in HINTS if word in given.modifiers}
    says_inline, says_extern = "inline" in given.modifiers, given.storage == "extern"
    if variable.linkage == "internal":
        variable.is_inline |= says_inline
    elif parser.options.standard < 1999 or "gnu_inline" in variable.attributes:
        gnu_inline(parser, variable, says_inline, says_extern)
    elif not parser.body:
        # The definition is for others to use, unless every declaration is plain `inline` (6.7.4).
        variable.is_inline = says_inline and not says_extern and (is_first or variable.is_inline)
    return variable


def gnu_inline(parser: Parser, variable: Variable, says_inline: bool, says_extern: bool) -> None:
    """Before C99, `extern inline` gave a body for inlining only. A real one may follow it."""
    is_definition = parser.text == "{"
    if says_inline and says_extern:
        variable.is_inline |= not variable.is_defined
    elif says_inline or is_definition:
        if variable.is_inline and is_definition:
            functions = parser.unit.functions
            functions[:] = [each for each in functions if each.variable is not variable]
            variable.is_defined = False
        variable.is_inline = False
