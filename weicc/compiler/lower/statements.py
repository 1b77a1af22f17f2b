"""Statements, as blocks and the jumps between them."""

from __future__ import annotations

from collections.abc import Callable

from .. import tree, types
from ..ir.code import NO_RESULT, Block, Instruction, Operand, Register
from ..ir.scopes import Scope
from ..scalars import ADDRESS, NOTHING, WORD
from . import builtins, expressions, initializers, places
from .context import Context
from .switches import dispatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def statement(context: Context, node: tree.Statement) -> None:
    RULES[type(node)](context, node)


def evaluate(context: Context, node: tree.Evaluate) -> None:
    context.token = node.expression.token
    expressions.effect(context, node.expression)


def declare(context: Context, node: tree.Declare) -> None:
    variable, type = node.variable, node.variable.type
    context.token = variable.token
    if variable.initializer is None and type.is_scalar and "asm" not in variable.attributes:
        context.mentions[variable] = {}
    if variable.initializer is not None:
        initializers.initialize(context, variable)
    elif isinstance(type, types.ArrayType) and type.sized_by:
        context.stack_before[variable] = context.compute("get_stack", ADDRESS)
        size = expressions.value(context, tree.Name(type.sized_by, variable.token))
        home = places.home_of(context, variable)
        assert isinstance(home, Register)
        context.copy(home, builtins.alloca(context, size, places.alignment_of(variable)))
        if context.is_watched:
            context.statics.module.slots[variable] = places.in_slot(context, home, types.SIZE_T)
    elif context.is_watched:
        places.home_of(context, variable)


def release(context: Context, vlas: tuple[tree.Variable, ...]) -> None:
    """Run these variables' cleanups, then take the stack back to before their first array."""
    for variable in reversed(vlas):
        if variable.cleanup:
            expressions.effect(context, variable.cleanup)
    for variable in vlas:
        if variable in context.stack_before:
            context.perform("set_stack", context.stack_before[variable])
            return


def block(context: Context, node: tree.Block) -> None:
    outer = enter(context, node)
    release(context, node.vlas)
    context.scope = outer


def enter(context: Context, node: tree.Block) -> Scope:
    """Lower the statements of a block, and stay in its scope. Returns the one to go back to."""
    outer = context.scope
    if node.names:
        context.scope = Scope(node, outer)
    for inner in node.statements:
        statement(context, inner)
    return outer


def test(context: Context, condition: tree.Expression, yes: Block, no: Block) -> None:
    context.token = condition.token
    expressions.branch(context, condition, yes, no)


def if_statement(context: Context, node: tree.If) -> None:
    then, end = Block(), Block()
    otherwise = Block() if node.otherwise else end
    test(context, node.condition, then, otherwise)
    context.start(then)
    statement(context, node.then)
    if node.otherwise:
        context.jump(end)
        context.start(otherwise)
        statement(context, node.otherwise)
    context.start(end)


def loop(context: Context, node: tree.Loop) -> None:
    """The test goes at the bottom, so that each time round costs one jump rather than two."""
    body, check = Block(), Block()
    exit = context.block_at(node.exit)
    repeats = node.condition is None or node.condition.constant != 0  # Not so `do ... while (0)`.
    if node.condition and node.tests_first:
        context.token = node.condition.token
    context.jump(check if node.tests_first else body)
    context.loop_depth += repeats
    context.start(body)
    statement(context, node.body)
    context.start(context.block_at(node.next))
    if node.step:
        evaluate(context, tree.Evaluate(node.step))
    context.start(check)
    if node.condition:
        test(context, node.condition, body, exit)
    context.jump(body)
    context.loop_depth -= repeats
    context.start(exit)


def switch(context: Context, node: tree.Switch) -> None:
    context.token = node.value.token
    value = expressions.value(context, node.value)
    cases = [(low, high, context.block_at(label)) for low, high, label in node.cases]
    default = context.block_at(node.default or node.exit)
    if isinstance(known := node.value.constant, int):
        default, cases = next((to for low, high, to in cases if low <= known <= high), default), []
    dispatch(context, value, node.value.type.scalar, cases, default)
    statement(context, node.body)
    context.start(context.block_at(node.exit))


def labelled(context: Context, node: tree.Labelled) -> None:
    context.start(context.block_at(node.label))
    statement(context, node.statement)


def goto(context: Context, node: tree.Goto) -> None:
    context.token = node.token
    if context.is_watched:  # The jump may be tidied away, and a breakpoint needs an instruction.
        context.compute("copy", WORD, 0)
    release(context, node.vlas[len(node.label.vlas) :])
    context.jump(context.block_at(node.label))


def computed_goto(context: Context, node: tree.ComputedGoto) -> None:
    context.token = node.address.token
    address = expressions.value(context, node.address)
    labels = context.source.labels.values()
    targets = [context.block_at(label) for label in labels if label.is_address_taken]
    context.finish(Instruction("goto", ADDRESS, NO_RESULT, [address]), targets)


def return_statement(context: Context, node: tree.Return) -> None:
    if context.is_watched:
        context.token = node.token
        keep_result(context, node.value)
        goto(context, tree.Goto(context.exit, (), node.token))
    else:
        leave(context, node)


def keep_result(context: Context, value: tree.Expression | None) -> None:
    if value:
        result = tree.Name(context.result, value.token)
        expressions.effect(context, tree.Assign(result, value, value.token))


def leave(context: Context, node: tree.Return) -> None:
    context.token = node.token
    args: list[Operand] = []
    scalar = NOTHING
    if node.value:
        type = node.value.type
        result = expressions.value(context, node.value)
        args = [result if type.is_scalar else places.in_slot(context, result, type)]
        scalar = type.scalar.register if type.is_scalar else ADDRESS
    context.finish(Instruction("return", scalar, NO_RESULT, args), [])


def inline_assembly(context: Context, node: tree.Assembly) -> None:
    from .assembly import assembly

    assembly(context, node)


RULES: dict[type[tree.Statement], Callable[[Context, Any], None]] = {
    tree.Evaluate: evaluate,
    tree.Declare: declare,
    tree.Block: block,
    tree.If: if_statement,
    tree.Loop: loop,
    tree.Switch: switch,
    tree.Labelled: labelled,
    tree.Goto: goto,
    tree.ComputedGoto: computed_goto,
    tree.Return: return_statement,
    tree.Assembly: inline_assembly,
}
