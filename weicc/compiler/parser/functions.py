"""Function definitions."""

from __future__ import annotations

from .. import tree, types
from ..check.compatibility import alike, promoted_argument
from ..check.conversions import convert, require_complete
from ..errors import CompileError
from ..lexer import Token
from ..tree import Statement, Variable
from ..types import FunctionType
from . import cleanups, declarations, declarators, linkage, locals, specifiers, statements
from .state import Body, Parser


def at_body(parser: Parser, declared: declarators.Declarator) -> bool:
    if not declared.parameters:
        return False
    if declared.parameters.old_style and declarations.at_declaration(parser):
        return True
    return parser.text == "{"


def definition(
    parser: Parser, given: specifiers.Specifiers, declared: declarators.Declarator
) -> None:
    """function-body = old-style-parameters? block"""
    type, parameters = declared.type, declared.parameters
    assert isinstance(type, FunctionType) and parameters
    if parser.body:
        message = "a function cannot be defined inside another"
        raise CompileError(message, declared.token, "is a '}' missing before it?")
    if parameters.star:
        raise CompileError("[*] can stand only in a prototype, not a definition", parameters.star)
    variable = linkage.declare_function(parser, given, declared)
    if variable.is_defined:
        raise CompileError(f"'{variable.name}' is already defined", declared.token)
    if type.result is not types.VOID:
        require_complete(type.result, f"the result of '{variable.name}'", declared.token)
    function = begin(parser, variable, type.result, declared.token)
    for name, meaning in parameters.scope.items():
        parser.scopes.declare(name, meaning)
    function.parameters = parameters.variables
    function.prologue = [tree.Evaluate(size) for size in parameters.sizes]
    if type.parameters is None:
        function.prologue += old_style_parameters(parser, function, parameters)
    for parameter in function.parameters:
        if not parameter.name:
            parser.report.extension("a parameter with no name", parameter.token, since=2023)
        require_complete(parameter.type, f"the parameter '{parameter.name}'", parameter.token)
    parser.expect("{")
    body = statements.block_items(parser, "}")
    parser.expect("}")
    end(parser, body)


def begin(parser: Parser, variable: Variable, result: types.Type, token: Token) -> tree.Function:
    variable.is_defined = True
    parser.body = Body(tree.Function(variable, result, token))
    parser.scopes.enter()
    return parser.body.function


def end(parser: Parser, body: list[Statement]) -> None:
    assert parser.body
    for goto in parser.body.gotos:
        statements.check_goto(goto, parser.body)
    for variable in parser.body.locals:
        if not variable.is_used:
            locals.check_used(parser.report, variable)
    parser.body.function.body = tree.Block(body, cleanups.pending(parser.body))
    parser.unit.functions.append(parser.body.function)
    parser.body.function.names = parser.scopes.leave()
    parser.body.function.end = parser.tokens[parser.index - 1]
    parser.body = None


def old_style_parameters(
    parser: Parser, function: tree.Function, parameters: declarators.Parameters
) -> list[Statement]:
    """old-style-parameters = (specifiers declarator,+ ";")*, as in `f(a, b) char a; float b; {`

    Callers promote the arguments, so each arrives in a hidden parameter and is narrowed on entry.
    """
    typed = old_style_types(parser, [name.text for name in parameters.old_style])
    function.parameters = []
    entry: list[Statement] = []
    prototype = getattr(function.variable.type, "parameters", None)
    if prototype is not None and len(prototype) != len(parameters.old_style):
        message = f"'{function.variable.name}' was declared with {len(prototype)} parameter(s)"
        raise CompileError(message, function.token)
    for index, name in enumerate(parameters.old_style):
        variable = typed.pop(name.text, None)
        if variable is None:
            declarations.refuse_redeclaration(parser, name)
            parser.report.outdated(CompileError(f"the parameter '{name.text}' has no type", name))
            variable = Variable(name.text, types.INT, name)
            parser.scopes.declare(name.text, variable)
        passed = prototype[index] if prototype else promoted_argument(variable.type)
        if not alike(promoted_argument(passed), promoted_argument(variable.type)):
            raise CompileError(f"'{name.text}' was declared as '{passed}'", variable.token)
        function.parameters.append(Variable(name.text, passed, name))
        value = convert(tree.Name(function.parameters[-1], name), variable.type.unqualified)
        variable.initializer = [tree.Piece(0, variable.type.size, value)]
        entry.append(tree.Declare(variable))
    sizes, parser.sizes = parser.sizes, []
    return entry + [tree.Evaluate(size) for size in sizes]


def old_style_types(parser: Parser, names: list[str]) -> dict[str, Variable]:
    typed = {}
    while parser.text != "{":
        given = specifiers.specifiers(parser)
        while True:
            declared = declarators.declarator(parser, given.type)
            if declared.name not in names:
                raise CompileError(f"'{declared.name}' is not a parameter", declared.token)
            typed[declared.name] = declarators.declare_parameter(parser, given, declared)
            if not parser.accept(","):
                break
        parser.expect(";")
    return typed
