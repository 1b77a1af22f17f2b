"""A whole program: a file, or a one-liner that stands for the body of main."""

from __future__ import annotations

import re

from .. import tree, types
from ..check.conversions import convert
from ..errors import CompileError, GivingUp, Reporter
from ..lexer import Token
from ..source import ONE_LINER
from ..types import ArrayType, FunctionType
from . import declarations, functions, statements, symbols
from .keywords import C23_SPELLINGS, KEYWORDS
from .state import Parser


def parse(tokens: list[Token], report: Reporter) -> tree.Unit:
    """unit = declaration*"""
    parser = Parser(tokens, report)
    parser.scopes.declare("__builtin_va_list", types.VA_LIST)
    if not types.is_missing(types.INT128):
        parser.scopes.declare("__int128_t", types.INT128)
        parser.scopes.declare("__uint128_t", types.UNSIGNED_INT128)
    is_body = tokens[-1].source.name == ONE_LINER and not defines_function(parser)
    if parser.token.kind == "end" and not is_body:
        report.extension("a file with nothing in it", parser.token)
    try:
        while parser.token.kind != "end" and not (is_body and is_typed_in(parser.token)):
            file_item(parser)
        if is_body:
            one_liner_body(parser)
    except (GivingUp, RecursionError):
        if not report.errors:
            raise
    report.stop_if_wrong()
    for token in tokens if len(tokens) > len(parser.tokens) else []:
        if token.text.startswith("#pragma weak"):
            symbols.weak_pragma(parser, token)
    symbols.resolve_aliases(parser)
    finish_tentative_definitions(parser)
    check_static_functions(parser)
    parser.unit.names = parser.scopes.visible
    return parser.unit


def file_item(parser: Parser) -> None:
    start = parser.index
    try:
        if parser.text == ";":
            parser.report.extension("an extra ';' outside a function", parser.advance())
        elif parser.text == "}":
            raise CompileError("this '}' has no '{' to close", parser.token)
        elif parser.text == "__asm__":
            from .assembly import file_assembly

            file_assembly(parser)
        else:
            declarations.declaration(parser)
    except CompileError as error:
        from .recovery import recover

        parser.body = None
        recover(parser, error, start, depth=1)


def is_typed_in(token: Token) -> bool:
    """Is it the one-liner's own, rather than a header's?"""
    return token.root().source.name == ONE_LINER


def defines_function(parser: Parser) -> bool:
    """Is there a `name(...) {`, or an old-style `name(...) int a; {`, outside all brackets?"""
    outermost = []
    depth, previous = 0, ""
    for token, text in zip(parser.tokens, parser.texts, strict=True):
        if not is_typed_in(token):
            continue
        depth -= text in (")", "]", "}")
        if depth == 0 or text == "*" and previous == "(" and depth == 1:
            is_name = token.kind == "name" and text not in KEYWORDS and text not in C23_SPELLINGS
            outermost.append("name" if is_name else text)
        depth += text in ("(", "[", "{")
        previous = text
    # Of the words that may follow `name(...)`, only __attribute__ and __asm__ start no declaration.
    body = r" (\{|(?!__a)\w.* ; \{)"
    # In `int (*f(void))(int) {`, the name is inside brackets.
    head = r"(name \( \)|(?<!if )(?<!while )(?<!switch )(?<!for )\( \* \)( [([] [])])+)"
    return bool(re.search(head + body, " ".join(outermost)))


def one_liner_body(parser: Parser) -> None:
    token = parser.token
    if token.kind == "end":
        raise parser.expected("an expression")
    main = tree.Variable("main", FunctionType(types.INT, [], False), token, is_static=True)
    main.linkage = "external"
    parser.linked["main"] = main
    functions.begin(parser, main, types.INT, token)
    assert parser.body
    parser.body.is_one_liner = True
    body = statements.block_items(parser, closing="")
    last = body[-1] if body else None
    if isinstance(last, tree.Evaluate) and last.expression.type.is_arithmetic:
        body[-1] = tree.Return(convert(last.expression, types.INT), last.expression.token)
    functions.end(parser, body)


def check_static_functions(parser: Parser) -> None:
    """No other file can define a static function, so this one must."""
    for variable in parser.linked.values():
        if variable.linkage == "internal" and variable.is_address_taken and not variable.is_defined:
            parser.report.warn(f"'{variable.name}' is used, but never defined", variable.token)


def finish_tentative_definitions(parser: Parser) -> None:
    for variable in parser.unit.variables:
        if isinstance(variable.type, ArrayType) and not variable.type.is_complete:
            message = f"'{variable.name}' has no length, so gets one element"
            parser.report.warn(message, variable.token)
            variable.type = ArrayType(variable.type.element, 1)
        declarations.require_storable(variable)
