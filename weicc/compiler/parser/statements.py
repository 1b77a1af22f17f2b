"""Statements."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable

from .. import arithmetic, tree, types
from ..check.conversions import as_condition, as_if_assigned, integer_constant, promote, value_of
from ..errors import CompileError, did_you_mean
from ..lexer import Token
from ..tree import Expression, Label, Statement
from . import attributes, cleanups, declarations, expressions, locals, specifiers
from .state import Body, Parser


def block(parser: Parser, body: Body) -> tree.Block:
    """block = "{" block-item* "}" """
    parser.expect("{")
    outer_vlas = open_scope(parser, body)
    items = block_items(parser, "}")
    parser.expect("}")
    return close_scope(parser, body, items, outer_vlas)


def open_scope(parser: Parser, body: Body) -> tuple[tree.Variable, ...]:
    parser.scopes.enter()
    return body.vlas


def close_scope(
    parser: Parser, body: Body, items: list[Statement], outer_vlas: tuple[tree.Variable, ...]
) -> tree.Block:
    block = tree.Block(items, body.vlas[len(outer_vlas) :])
    block.names, body.vlas = parser.scopes.leave(), outer_vlas
    return block


def block_items(parser: Parser, closing: str) -> list[Statement]:
    assert parser.body
    opening = parser.tokens[parser.index - 1]
    outer_labels = parser.body.local_labels
    while parser.text == "__label__":
        local_labels(parser, parser.body)
    items: list[Statement] = []
    while parser.text != closing:
        if parser.token.kind == "end":
            error = parser.missing(closing)
            error.hint = f"the '{{' on line {opening.position()[1]} is still open"
            raise error
        items += block_item(parser, parser.body)
    parser.body.local_labels = outer_labels
    return items


def block_item(parser: Parser, body: Body) -> list[Statement]:
    """block-item = declaration | statement"""
    start, depth = parser.index, len(parser.scopes.hidden)
    before = body.break_label, body.continue_label, body.switch, body.vlas
    try:
        if at_declaration(parser):
            return declarations.declaration(parser)
        return [statement(parser, body)]
    except CompileError as error:
        from .recovery import recover

        body.break_label, body.continue_label, body.switch, body.vlas = before
        if any(not each.name for each in body.vlas):
            raise  # This block is in an expression, which would be left with no value.
        recover(parser, error, start, depth)
        return []


def local_labels(parser: Parser, body: Body) -> None:
    """local-labels = "__label__" name,+ ";". They belong to the block, so a macro can have some."""
    parser.report.extension("a local label", parser.advance())
    while True:
        name = parser.name("the name of a label").text
        body.local_labels = body.local_labels | {name: f"{name}.{parser.index}"}
        if not parser.accept(","):
            break
    parser.expect(";")


def at_declaration(parser: Parser) -> bool:
    """Attributes such as [[fallthrough]] are passed over, unless a declaration owns them."""
    if parser.text != "__attribute__" and parser.text != "[":
        return declarations.at_declaration(parser)
    start = parser.index
    attributes.attributes(parser, {})
    if not declarations.at_declaration(parser):
        return False
    parser.index = start - 1
    parser.advance()
    return True


def statement(parser: Parser, body: Body) -> Statement:
    """statement = block | if | while | do | for | switch | jump | labelled | expression? ";" """
    if parser.text in ("if", "while", "do", "switch"):
        return in_own_scope(parser, body, STATEMENTS[parser.text])
    if parser.text in STATEMENTS:
        return STATEMENTS[parser.text](parser, body)
    if parser.peek() == ":" and parser.at_name():
        return named_label(parser, body)
    return expression_statement(parser, body)


def in_own_scope(
    parser: Parser, body: Body, rule: Callable[[Parser, Body], Statement]
) -> Statement:
    """Even without braces, a tag or an enumerator declared in here stays in here (6.8.4)."""
    parser.scopes.enter()
    node = rule(parser, body)
    parser.scopes.leave()
    return node


def substatement(parser: Parser, body: Body) -> Statement:
    """The statement that an `if`, an `else` or a loop controls."""
    if parser.text == "{":
        return block(parser, body)
    if declarations.at_declaration(parser) and parser.text != "__attribute__":
        raise CompileError("a declaration cannot stand here without { } around it", parser.token)
    return in_own_scope(parser, body, statement)


def expression_statement(parser: Parser, body: Body) -> Statement:
    if parser.text not in parser.scopes.visible and parser.peek().isidentifier():
        specifiers.refuse_unknown_type(parser)
    expression = value_of(expressions.expression(parser))
    # A one-liner's last expression needs no semicolon.
    if parser.token.kind != "end" or not body.is_one_liner:
        parser.expect(";")
    return tree.Evaluate(expression)


def empty(parser: Parser, body: Body) -> Statement:
    parser.advance()
    return tree.Block([])


def attributed(parser: Parser, body: Body) -> Statement:
    """attributed = attributes statement"""
    if not attributes.at_attribute(parser):
        raise parser.expected("an expression")
    attributes.attributes(parser, {})
    return statement(parser, body)


def condition(parser: Parser) -> Expression:
    parser.expect("(")
    node = truth_value(parser)
    parser.expect(")")
    return node


def truth_value(parser: Parser) -> Expression:
    """An assignment here may be a slip for ==, unless it has parentheses of its own."""
    start = parser.index
    node = as_condition(expressions.expression(parser))
    if type(node) is tree.Assign and node.token in (tokens := parser.tokens[start : parser.index]):
        before = parser.texts[start : start + tokens.index(node.token)]
        if before.count("(") == before.count(")") and parser.texts[start - 2] != "switch":
            value = node.value.operand if type(node.value) is tree.Cast else node.value
            is_sure = value.constant is not None or type(value) is tree.Name
            hint = "write '==' to compare, or put the assignment in parentheses if you mean it"
            error = CompileError("this condition assigns", node.token, hint)
            parser.report.suspect("parentheses", error, node.token, is_sure)
    return node


def if_statement(parser: Parser, body: Body) -> Statement:
    """if = "if" "(" expression ")" statement ("else" statement)?"""
    parser.advance()
    test = condition(parser)
    then = substatement(parser, body)
    return tree.If(test, then, substatement(parser, body) if parser.accept("else") else None)


def stray_else(parser: Parser, body: Body) -> Statement:
    hint = "look for a ';' straight after 'if (...)', or for statements that need { } around them"
    raise CompileError("this 'else' has no 'if' before it", parser.token, hint)


def new_loop(body: Body, tests_first: bool = True) -> tree.Loop:
    return tree.Loop(Label(vlas=body.vlas), Label(vlas=body.vlas), tests_first)


def loop_body(parser: Parser, body: Body, loop: tree.Loop) -> None:
    outer = body.break_label, body.continue_label
    body.break_label, body.continue_label = loop.exit, loop.next
    loop.body = substatement(parser, body)
    body.break_label, body.continue_label = outer


def while_statement(parser: Parser, body: Body) -> Statement:
    """while = "while" "(" expression ")" statement"""
    parser.advance()
    loop = new_loop(body)
    loop.condition = condition(parser)
    loop_body(parser, body, loop)
    return loop


def do_statement(parser: Parser, body: Body) -> Statement:
    """do = "do" statement "while" "(" expression ")" ";" """
    parser.advance()
    loop = new_loop(body, tests_first=False)
    loop_body(parser, body, loop)
    parser.expect("while")
    loop.condition = condition(parser)
    parser.expect(";")
    return loop


def for_statement(parser: Parser, body: Body) -> Statement:
    """for = "for" "(" (declaration | expression? ";") expression? ";" expression? ")" statement"""
    parser.advance()
    parser.expect("(")
    outer_vlas = open_scope(parser, body)
    start = for_start(parser, body)
    loop = new_loop(body)
    if parser.text != ";":
        loop.condition = truth_value(parser)
    parser.expect(";")
    if parser.text != ")":
        loop.step = value_of(expressions.expression(parser))
    parser.expect(")")
    loop_body(parser, body, loop)
    return close_scope(parser, body, [*start, loop], outer_vlas)


def for_start(parser: Parser, body: Body) -> list[Statement]:
    token = parser.token
    if not at_declaration(parser):
        return [] if parser.accept(";") else [expression_statement(parser, body)]
    start = declarations.declaration(parser)
    for name in parser.scopes.hidden[-1]:
        meaning = parser.scopes.visible[name]
        if not isinstance(meaning, tree.Variable) or meaning.is_static:
            raise CompileError("only ordinary local variables can be declared in a 'for'", token)
    return start


def switch_statement(parser: Parser, body: Body) -> Statement:
    """switch = "switch" "(" expression ")" statement"""
    token = parser.advance()
    value = condition(parser)
    if not value.type.is_integer:
        raise CompileError(f"'switch' needs an integer, but this is '{value.type}'", token)
    if value.type.is_wide:
        raise CompileError(f"a 'switch' on '{value.type}' is not supported", token)
    switch = tree.Switch(promote(value), Label(vlas=body.vlas))
    outer = body.break_label, body.switch
    body.break_label, body.switch = switch.exit, switch
    switch.body = substatement(parser, body)
    body.break_label, body.switch = outer
    return switch


def case_label(parser: Parser, body: Body) -> Statement:
    """labelled = ("case" conditional ("..." conditional)? | "default") ":" statement"""
    token = parser.advance()
    switch = body.switch
    if switch is None:
        raise CompileError(f"'{token.text}' must be inside a switch", token)
    if body.vlas != switch.exit.vlas:
        raise forbidden_jump(body.vlas[-1], token)
    label = Label(vlas=body.vlas)
    if token.text == "case":
        low = high = case_value(parser, switch)
        if parser.text == "...":
            parser.report.extension("a range of cases", parser.advance())
            high = case_value(parser, switch)
        add_case(switch, low, high, label, token)
    elif switch.default:
        raise CompileError("this switch already has a 'default'", token)
    else:
        switch.default = label
    return labelled(parser, body, label)


def case_value(parser: Parser, switch: tree.Switch) -> int:
    value = integer_constant(expressions.conditional(parser), "a case")
    return arithmetic.wrap(value, switch.value.type.scalar)


def add_case(switch: tree.Switch, low: int, high: int, label: Label, token: Token) -> None:
    index = bisect_left(switch.cases, low, key=lambda case: case[1])
    if low > high:
        return
    if index < len(switch.cases) and switch.cases[index][0] <= high:
        value = max(low, switch.cases[index][0])
        raise CompileError(f"this switch already has a case for {value}", token)
    switch.cases.insert(index, (low, high, label))


def named_label(parser: Parser, body: Body) -> Statement:
    """labelled = name ":" statement"""
    token = parser.advance()
    label = find_label(body, token)
    if label.is_defined:
        raise CompileError(f"this function already has a label '{token.text}'", token)
    label.is_defined, label.vlas = True, body.vlas
    return labelled(parser, body, label)


def labelled(parser: Parser, body: Body, label: Label) -> Statement:
    parser.expect(":")
    if at_declaration(parser) or parser.text == "}":
        parser.report.extension("a label with no statement after it", parser.token, since=2023)
        return tree.Labelled(label, tree.Block([]))
    return tree.Labelled(label, statement(parser, body))


def find_label(body: Body, name: Token) -> Label:
    key = body.local_labels.get(name.text, name.text)
    return body.function.labels.setdefault(key, Label(name.text))


def jump_to(body: Body, name: Token) -> tree.Goto:
    """A label may come after the goto, so the check waits for the end of the function."""
    body.gotos.append(tree.Goto(find_label(body, name), body.vlas, name))
    return body.gotos[-1]


def check_goto(goto: tree.Goto, body: Body) -> None:
    label = goto.label
    if not label.is_defined:
        known = [name for name, other in body.function.labels.items() if other.is_defined]
        hint = did_you_mean(label.name, known)
        raise CompileError(f"this function has no label '{label.name}'", goto.token, hint)
    if goto.vlas[: len(label.vlas)] != label.vlas and not label.is_address_taken:
        raise forbidden_jump(label.vlas[-1], goto.token)


def forbidden_jump(barrier: tree.Variable, token: Token) -> CompileError:
    if barrier.cleanup:
        return CompileError(f"this jumps past '{barrier.name}', which has a cleanup", token)
    if not barrier.name:
        return CompileError("this jumps into a block that is inside an expression", token)
    return CompileError(f"this jumps past the variable-length array '{barrier.name}'", token)


def goto_statement(parser: Parser, body: Body) -> Statement:
    """jump = "goto" (name | "*" expression) ";" """
    parser.advance()
    node: Statement
    if parser.text == "*":
        parser.report.extension("'goto *'", parser.advance())
        pointer = types.pointer_to(types.qualified(types.VOID, types.CONST))
        address = expressions.expression(parser)
        node = tree.ComputedGoto(as_if_assigned(parser.report, address, pointer, "'goto *'"))
    else:
        node = jump_to(body, parser.name("the name of a label"))
    parser.expect(";")
    return node


def break_or_continue(parser: Parser, body: Body) -> Statement:
    """jump = ("break" | "continue") ";" """
    token = parser.advance()
    label = body.break_label if token.text == "break" else body.continue_label
    if label is None:
        place = "a loop or a switch" if token.text == "break" else "a loop"
        raise CompileError(f"'{token.text}' must be inside {place}", token)
    parser.expect(";")
    return tree.Goto(label, body.vlas, token)


def return_statement(parser: Parser, body: Body) -> Statement:
    """jump = "return" expression? ";" """
    token = parser.advance()
    value = None if parser.text == ";" else value_of(expressions.expression(parser))
    parser.expect(";")
    name, result = body.function.variable.name, body.function.result
    if result is not types.VOID:
        if value:
            value = as_if_assigned(parser.report, value, result, "'return'")
            locals.check_returned(parser.report, value, token)
            return cleanups.before_return(body, tree.Return(value, token))
        parser.report.outdated(CompileError(f"'{name}' must return a value", token))
    elif value:
        if value.type is not types.VOID:
            parser.report.outdated(CompileError(f"'{name}' is void, so returns no value", token))
        parser.report.extension("'return' with an expression in a void function", token)
        leave = cleanups.before_return(body, tree.Return(None, token))
        return tree.Block([tree.Evaluate(value), leave])
    return cleanups.before_return(body, tree.Return(None, token))


def inline_assembly(parser: Parser, body: Body) -> Statement:
    from .assembly import assembly

    return assembly(parser)


STATEMENTS = {
    "{": block,
    ";": empty,
    "[": attributed,
    "__attribute__": attributed,
    "if": if_statement,
    "else": stray_else,
    "while": while_statement,
    "do": do_statement,
    "for": for_statement,
    "switch": switch_statement,
    "case": case_label,
    "default": case_label,
    "goto": goto_statement,
    "break": break_or_continue,
    "continue": break_or_continue,
    "return": return_statement,
    "__asm__": inline_assembly,
}
