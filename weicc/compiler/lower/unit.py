"""A whole file: its functions and its static variables."""

from __future__ import annotations

from .. import tree, types
from ..check.conversions import integer_constant
from ..errors import Reporter
from ..ir import code
from ..ir.code import Block, Operand, Register, Slot
from ..ir.scopes import Site
from ..model import STACK_ALIGNMENT
from ..options import EVERYTHING
from . import calls, data, places, statements
from .context import Context, ScopedContext, Statics
from .linking import wrap_on_overflow
from .paths import check_paths

LAST_PRIORITY = 65535
INLINING = {"noinline": "never", "always_inline": "always", "inline": "asked"}


def lower(unit: tree.Unit, report: Reporter, folds_arithmetic: bool) -> code.Module:
    options = report.options
    statics = Statics(options)
    for_inlining = options.optimize > 1
    pinned = {function.variable for function in unit.functions if is_pinned(function)}
    # Headers are full of inline functions, so those wait until something mentions them.
    for function in unit.functions:
        if not function.variable.is_inline or "used" in function.variable.attributes:
            statics.symbol(function.variable)
    statics.module.assembly, statics.module.names = unit.assembly, unit.names
    for alias, target in unit.aliases:
        statics.module.aliases.append((statics.symbol(alias), statics.symbol(target)))
    variables: dict[tree.Variable | None, list[tree.Variable]] = {}
    for variable in unit.variables:
        variables.setdefault(variable.owner, []).append(variable)

    def define_variables(owner: tree.Variable | None) -> None:
        for variable in variables.get(owner, []):
            statics.module.data.append(data.define(statics, variable))

    define_variables(None)
    definitions = {function.variable: function for function in unit.functions}
    for variable in statics.mentioned:  # It grows as we go.
        is_wanted = for_inlining and variable not in pinned or statics.symbol(variable).is_defined
        if variable in definitions and is_wanted:
            define_variables(variable)
            lowered = lower_function(statics, report, definitions[variable], folds_arithmetic)
            statics.module.functions.append(lowered)
            add_hooks(statics, variable)
    return statics.module


def lower_function(
    statics: Statics, report: Reporter, source: tree.Function, folds_arithmetic: bool
) -> code.Function:
    type = source.variable.type
    signature = code.Signature(
        tuple(statics.passed_as(parameter.type) for parameter in source.parameters),
        statics.passed_as(source.result),
        isinstance(type, types.FunctionType) and type.is_variadic,
    )
    function = code.Function(statics.symbol(source.variable), signature, source.token)
    function.align = source.variable.align
    describe_to_optimizer(function, source)
    kind = ScopedContext if statics.options.debug == EVERYTHING else Context
    context = kind(statics, source, function, folds_arithmetic)
    prologue(context, function)
    statements.statement(context, source.body)
    result = implied_result(source)
    check_paths(report, context, must_return=source.result is not types.VOID and not result)
    if context.is_watched:
        context.start(context.block_at(context.exit))
        result = None if source.result is types.VOID else tree.Name(context.result, source.end)
    statements.leave(context, tree.Return(result, source.end))
    for label in source.labels.values():
        if label.is_address_taken and not context.block_at(label).instructions:
            context.start(context.block_at(label))  # It is in code that a constant ruled out.
            statements.leave(context, tree.Return(None, source.token))
    if statics.options.wraps:
        wrap_on_overflow(function)
    return function


def implied_result(source: tree.Function) -> tree.Expression | None:
    """Running off the end of main returns 0 (5.1.2.2.3)."""
    is_main = source.variable.name == "main" and source.result is types.INT
    return tree.Number(0, types.INT, source.end) if is_main else None


def prologue(context: Context, function: code.Function) -> None:
    """All of it gets the function's own token, which tells a debugger not to stop yet."""
    context.start(Block())
    function.parameters = [receive(context, parameter) for parameter in context.source.parameters]
    statements.statement(context, tree.Block(context.source.prologue))
    if context.is_watched:
        statements.keep_result(context, implied_result(context.source))
    if isinstance(context, ScopedContext):
        function.token = Site(function.token, context.scope)
    for instruction in context.code:
        instruction.token = function.token


def is_pinned(source: tree.Function) -> bool:
    """The address of a label may be kept anywhere, so its function cannot be copied or dropped."""
    return any(label.is_address_taken for label in source.labels.values())


def describe_to_optimizer(function: code.Function, source: tree.Function) -> None:
    symbol, attributes = function.symbol, source.variable.attributes
    function.is_needed = symbol.is_global and symbol.is_defined or "used" in attributes
    function.is_needed |= is_pinned(source)
    function.calls_setjmp = source.calls_setjmp
    function.inlining = next((wish for word, wish in INLINING.items() if word in attributes), "")


def receive(context: Context, parameter: tree.Variable) -> Register | Slot:
    """Where the caller's value arrives. That is the parameter's own home, if it can be."""
    type, home = parameter.type, places.home_of(context, parameter)
    arrival: Register | Slot
    value: Operand
    if not type.is_scalar:
        if places.alignment_of(parameter) <= STACK_ALIGNMENT:
            return home
        value = arrival = context.slot(type.size, STACK_ALIGNMENT)
    elif isinstance(home, Register) and home.type.size == type.size:
        return home
    else:
        arrival = Register(type.scalar.register)
        value = calls.received(context, arrival, type.scalar)
    places.write(context, places.variable_place(context, parameter), type.unqualified, value)
    return arrival


def add_hooks(statics: Statics, function: tree.Variable) -> None:
    for kind in ("constructor", "destructor"):
        if kind in function.attributes:
            given = [integer_constant(node, "a priority") for node in function.attributes[kind]]
            priority = min([*given, LAST_PRIORITY])
            statics.module.hooks.append((kind, priority, statics.symbol(function)))
