"""Expressions. This is their grammar; what each operator means is in the check package."""

from __future__ import annotations

from .. import literals, tree, types
from ..arithmetic import OPERATIONS, PRECEDENCE
from ..check import calls, lvalues, operators
from ..check.compatibility import compatible
from ..check.conversions import bit_width, cast, convert, promote, require_complete, value_of
from ..errors import CompileError, did_you_mean
from ..lexer import Token
from ..tree import Expression, Variable
from ..types import ArrayType, Type
from . import builtins, declarations, declarators, initializers, specifiers, statements
from .keywords import KEYWORDS
from .state import Parser

ASSIGNMENTS = {"=", *(f"{operator}=" for operator in OPERATIONS)}
PREFIXES = {
    "(", "*", "&", "-", "+", "!", "~", "++", "--", "&&", "sizeof", "_Alignof", "__extension__",
}  # fmt: skip
SUFFIXES = {"(", "[", ".", "->", "++", "--"}
RETURNS_TWICE = {"setjmp", "sigsetjmp", "vfork", "getcontext"}


def expression(parser: Parser) -> Expression:
    """expression = assignment ("," assignment)*"""
    node = assignment(parser)
    while parser.text == ",":
        token = parser.advance()
        node = tree.Comma(value_of(node), value_of(assignment(parser)), token)
    return node


def assignment(parser: Parser) -> Expression:
    """assignment = conditional (("=" | "+=" | "-=" | ...) assignment)?"""
    target = conditional(parser)
    if parser.text not in ASSIGNMENTS:
        return target
    token = parser.advance()
    value = assignment(parser)
    if token.text == "=":
        return lvalues.assign(parser.report, target, value, token)
    return lvalues.update(parser.report, target, token.text[:-1], value, token)


def conditional(parser: Parser) -> Expression:
    """conditional = binary ("?" expression? ":" conditional)?"""
    condition = binary(parser, 1)
    if parser.text != "?":
        return condition
    token = parser.advance()
    if parser.accept(":"):
        return condition_or_else(parser, value_of(condition), token)
    then = expression(parser)
    parser.expect(":")
    return operators.conditional(parser.report, condition, then, conditional(parser), token)


def condition_or_else(parser: Parser, condition: Expression, token: Token) -> Expression:
    """GNU's `a ?: b` is `a ? a : b`, with `a` computed once."""
    parser.report.extension("'?:' with nothing in the middle", token)
    condition, otherwise = promote(condition), conditional(parser)
    if condition.constant is not None:
        return operators.conditional(parser.report, condition, condition, otherwise, token)
    first = tree.Placeholder(condition.type.unqualified, token)
    choice = operators.conditional(parser.report, first, first, otherwise, token)
    return tree.Let(first, condition, choice)


def binary(parser: Parser, lowest: int) -> Expression:
    """binary = unary (operator unary)*, with the operators that bind at least as `lowest` does"""
    left = unary(parser)
    while parser.text in PRECEDENCE and (precedence := PRECEDENCE[parser.text]) >= lowest:
        token = parser.advance()
        right = binary(parser, precedence + 1)
        left = operators.binary(parser.report, token.text, left, right, token)
    return left


def unary(parser: Parser) -> Expression:
    """unary = prefix-operator unary | "(" type-name ")" unary | sizeof | "&&" name | postfix"""
    text = parser.text
    if text not in PREFIXES or text == "(" and not at_parenthesised_type(parser):
        node = primary(parser)
        return postfix(parser, node) if parser.text in SUFFIXES else node
    if text == "(":
        return cast_or_literal(parser)
    token = parser.advance()
    if text == "sizeof" or text == "_Alignof":
        return size_or_alignment(parser, text, token)
    if text == "&&":
        return label_address(parser, token)
    operand = unary(parser)
    if text == "*":
        return lvalues.dereference(operand, token)
    if text == "&":
        return lvalues.address_of(parser.report, operand, token)
    if text == "++" or text == "--":
        return increment(parser, operand, token, is_postfix=False)
    return operand if text == "__extension__" else operators.unary(operand, token)


def increment(parser: Parser, target: Expression, token: Token, is_postfix: bool) -> Expression:
    one = tree.Number(1, types.INT, token)
    return lvalues.update(parser.report, target, token.text[0], one, token, is_postfix)


def at_parenthesised_type(parser: Parser) -> bool:
    return specifiers.starts_specifiers(parser, parser.texts[parser.index + 1])


def parenthesised_type(parser: Parser) -> tuple[Type, list[Expression]]:
    parser.expect("(")
    found = type_and_sizes(parser)
    parser.expect(")")
    return found


def type_and_sizes(parser: Parser) -> tuple[Type, list[Expression]]:
    """A type name, and the sizes in it that must be worked out at run time."""
    outer_sizes, parser.sizes = parser.sizes, []
    type = declarators.type_name(parser)
    sizes, parser.sizes = parser.sizes, outer_sizes
    return type, sizes


def after(sizes: list[Expression], node: Expression) -> Expression:
    for size in reversed(sizes):
        node = tree.Comma(size, value_of(node), node.token)
    return node


def cast_or_literal(parser: Parser) -> Expression:
    token = parser.token
    type, sizes = parenthesised_type(parser)
    if parser.text == "{":
        return after(sizes, postfix(parser, compound_literal(parser, type, token)))
    return after(sizes, cast(parser.report, unary(parser), type, token))


def compound_literal(parser: Parser, type: Type, token: Token) -> Expression:
    """compound-literal = "(" type-name ")" "{" initializer,* "}" """
    variable = Variable("", type, token, is_static=parser.body is None)
    initializers.initialize(parser, variable)
    declarations.require_storable(variable)
    if variable.is_static:
        declarations.define_static_local(parser, variable)
    return tree.CompoundLiteral(variable, token)


def size_or_alignment(parser: Parser, keyword: str, token: Token) -> Expression:
    """sizeof = ("sizeof" | "_Alignof") ("(" type-name ")" | unary)"""
    if parser.text == "(" and at_parenthesised_type(parser):
        type, evaluated = parenthesised_type(parser)
        if parser.text == "{":
            type = postfix(parser, compound_literal(parser, type, token)).type
    else:
        operand = unary(parser)
        if isinstance(operand, tree.Member) and bit_width(operand) is not None:
            raise CompileError(f"'{token.text}' cannot be used on a bit-field", token)
        type, evaluated = operand.type, [operand]
        if keyword == "_Alignof":
            return tree.Number(alignment_of(parser, operand, token), types.SIZE_T, token)
    if keyword == "_Alignof":
        return operators.align_of(parser.report, type, token)
    size = operators.size_of(parser.report, type, token)
    # The operand is evaluated only if it is a variable-length array (6.5.3.4).
    return size if size.constant is not None else after([*map(value_of, evaluated)], size)


def alignment_of(parser: Parser, operand: Expression, token: Token) -> int:
    if token.text == "_Alignof":
        parser.report.extension("_Alignof of an expression", token)
    operators.align_of(parser.report, operand.type, token)  # Refuses an incomplete type.
    if isinstance(operand, tree.Member):
        return max(1 if operand.field.is_packed else operand.type.align, operand.field.align)
    return max(operand.type.align, operand.variable.align if isinstance(operand, tree.Name) else 0)


def label_address(parser: Parser, token: Token) -> Expression:
    if not parser.body:
        raise CompileError("there are no labels outside a function", token)
    parser.report.extension("taking the address of a label", token)
    label = statements.jump_to(parser.body, parser.name("the name of a label")).label
    label.is_address_taken = True
    return tree.LabelAddress(label, types.pointer_to(types.VOID), token)


def postfix(parser: Parser, node: Expression) -> Expression:
    """postfix = primary (arguments | "[" expression "]" | ("." | "->") name | "++" | "--")*"""
    while (text := parser.text) in SUFFIXES:
        if text == "(":
            node = calls.call(parser.report, node, arguments(parser), node.token)
            continue
        token = parser.advance()
        if text == "->":
            node = lvalues.member(lvalues.dereference(node, token), parser.name("a member's name"))
        elif text == ".":
            node = lvalues.member(node, parser.name("a member's name"))
        elif text == "[":
            node = lvalues.subscript(parser.report, node, expression(parser), token)
            parser.expect("]")
        else:
            node = increment(parser, node, token, is_postfix=True)
    return node


def arguments(parser: Parser) -> list[Expression]:
    """arguments = "(" assignment,* ")" """
    parser.expect("(")
    found = [] if parser.text == ")" else [assignment(parser)]
    while parser.accept(","):
        found.append(assignment(parser))
    parser.expect(")")
    return found


def primary(parser: Parser) -> Expression:
    """primary = name | number | character | string+ | "(" expression ")" | "(" block ")" """
    kind = parser.token.kind
    if kind == "name":
        return name(parser)
    if parser.text == "(":
        token = parser.advance()
        node = statement_expression(parser, token) if parser.text == "{" else expression(parser)
        parser.expect(")")
        return node
    if kind == "number" or kind == "character":
        read = literals.number if kind == "number" else literals.character
        value, type = read(parser.token, parser.report)
        return tree.Number(value, type, parser.advance())
    if kind == "string":
        return string(parser)
    raise parser.expected("an expression")


def string(parser: Parser) -> tree.String:
    tokens = []
    while parser.token.kind == "string":
        tokens.append(parser.advance())
    data, element = literals.string(tokens, parser.report)
    return tree.String(data, ArrayType(element, len(data) // element.size), tokens[0])


def name(parser: Parser) -> Expression:
    meaning = parser.scopes.visible.get(parser.text)
    if isinstance(meaning, Variable):
        meaning.is_used = True
        if meaning.linkage and parser.body and meaning.name.lstrip("_") in RETURNS_TWICE:
            parser.body.function.calls_setjmp = True
        if parser.text == "alloca" and meaning.linkage == "external" and parser.peek() == "(":
            return builtins.alloca(parser, parser.advance())  # No library could have it.
        return tree.Name(meaning, parser.advance())
    if isinstance(meaning, tree.Number) and meaning.constant is not None:
        return tree.Number(meaning.constant, meaning.type, parser.advance())
    if isinstance(meaning, tree.Placeholder):  # A parameter of a built-in's formula.
        parser.advance()
        return meaning
    if parser.text == "_Generic":
        return generic_selection(parser)
    if meaning or parser.text in KEYWORDS:
        raise parser.expected("an expression")
    if parser.at_c23_keyword():
        return unary(parser)
    return builtins.builtin(parser) or undeclared(parser)


def undeclared(parser: Parser) -> Expression:
    token = parser.token
    hint = did_you_mean(token.text, [*parser.scopes.visible, *sorted(KEYWORDS)])
    if not hint and parser.peek() == "(":
        hint = "a function must be declared or defined above its first call"
    error = CompileError(f"'{token.text}' is not declared", token, hint, token.text)
    if parser.peek() != "(" or not parser.body:
        raise error
    # In old C, calling an unknown name declares it as a function that returns int.
    parser.report.outdated(error)
    from .library import assumed_type

    variable = Variable(token.text, assumed_type(parser, token), token, is_static=True)
    variable.linkage = "external"
    parser.scopes.declare(token.text, parser.linked.setdefault(token.text, variable))
    return name(parser)


def statement_expression(parser: Parser, token: Token) -> Expression:
    """GNU's ({ ... }) has the value of its last statement."""
    if not parser.body or parser.prototype_depth:
        raise CompileError("a block can be an expression only inside a function", token)
    parser.report.extension("a block inside an expression", token)
    outer_sizes, parser.sizes = parser.sizes, []
    outer_vlas = parser.body.vlas
    parser.body.vlas += (Variable("", types.VOID, token),)  # As with a VLA, no jump may come in.
    block = statements.block(parser, parser.body)
    parser.sizes, parser.body.vlas = outer_sizes, outer_vlas
    items = block.statements
    while items and isinstance(last := items[-1], tree.Labelled):
        items[-1:] = [tree.Labelled(last.label, tree.Block([])), last.statement]
    value = convert(tree.Number(0, types.INT, token), types.VOID)
    if items and isinstance(last := items[-1], tree.Evaluate):
        value = last.expression
        items.pop()
    return tree.StatementExpression(block, value, token)


def generic_selection(parser: Parser) -> Expression:
    """generic = "_Generic" "(" assignment ("," (type-name | "default") ":" assignment)+ ")" """
    token = parser.advance()
    parser.expect("(")
    wanted = value_of(assignment(parser)).type.unqualified
    choices: dict[Type | None, Expression] = {}
    while parser.accept(","):
        start = parser.token
        type = None if parser.accept("default") else declarators.type_name(parser)
        if type:
            require_complete(type, "a choice of _Generic", start)
            if type.is_variably_modified:
                raise CompileError("a choice of _Generic cannot depend on a variable", start)
        if type in choices or any(type and other and compatible(type, other) for other in choices):
            raise CompileError(f"_Generic already has a choice for '{type or 'default'}'", start)
        parser.expect(":")
        choices[type] = assignment(parser)
    parser.expect(")")
    chosen = next((type for type in choices if type and compatible(type, wanted)), None)
    if chosen not in choices:
        raise CompileError(f"_Generic has no choice for '{wanted}'", token)
    return choices[chosen]
