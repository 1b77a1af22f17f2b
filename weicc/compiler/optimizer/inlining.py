"""Inlining: put a copy of a function's body where it is called.

That saves the call, but matters more for what the other passes can then see. Callees are
optimised before their callers, so a body is as small as it gets by the time it is weighed.
"""

from __future__ import annotations

from collections import Counter

from ..ir.code import (
    NO_RESULT,
    Block,
    Call,
    Function,
    Instruction,
    Module,
    Operand,
    Phi,
    Register,
    Shape,
    Slot,
    Symbol,
    zero_of,
)
from ..ir.scopes import Site, move_into
from ..lexer import Token
from ..scalars import ADDRESS
from .editing import Replacements, clone, end_with_jump, new_instruction, split_after
from .loops import loops_of

# How many instructions a body may have, to be inlined...
ANYWHERE, IN_A_LOOP, IF_ASKED, IF_CALLED_ONCE = 16, 60, 100, 600
LARGEST_CALLER = 3000
RECURSIVE, RECURSION_LEVELS, LARGEST_UNROLLED = 100, 3, 250
LARGEST_SLOTS = 256  # A recursive caller would pay for these at every level.
TIED_TO_ITS_FRAME = {"alloca", "va_start", "goto"}


def symbols_in(function: Function) -> list[Symbol]:
    operands: list[Operand] = []
    for block in function.blocks:
        for instruction in block.instructions:
            operands += instruction.args
        for phi in block.phis:
            operands += phi.incoming.values()
    return [operand for operand in operands if type(operand) is Symbol]


def roots_of(module: Module) -> list[Symbol]:
    """What is needed whether or not any code here mentions it."""
    roots = [each.symbol for each in module.functions if each.is_needed]
    roots += [symbol for data in module.data for symbol, _ in data.addresses.values()]
    roots += [target for _, target in module.aliases]
    return roots + [symbol for _, _, symbol in module.hooks]


def callees_first(module: Module) -> list[Function]:
    """The functions that can be reached. Each comes after its callees, recursion aside."""
    unseen = {function.symbol: function for function in module.functions}
    order = []

    def visit(symbol: Symbol) -> None:
        if function := unseen.pop(symbol, None):
            for callee in symbols_in(function):
                visit(callee)
            order.append(function)

    for symbol in roots_of(module):
        visit(symbol)
    return order


def remove_unused_functions(module: Module) -> None:
    reached = set(callees_first(module))
    module.functions = [
        each for each in module.functions if each in reached and each.symbol.is_defined
    ]


def size_of(function: Function) -> int:
    return sum([len(block.instructions) for block in function.blocks])


class Inliner:
    def __init__(self, module: Module) -> None:
        self.mentions = Counter(roots_of(module))
        for function in module.functions:
            self.mentions.update(symbols_in(function))
        self.bodies: dict[Operand, tuple[Function, int]] = {}

    def offer(self, function: Function) -> None:
        """From now on, this function may be inlined."""
        if is_inlinable(function):
            self.bodies[function.symbol] = function, size_of(function)

    def inline_calls(self, caller: Function) -> None:
        size = size_of(caller)
        in_loops = loops_of(caller).innermost
        for block in caller.blocks[:]:
            for index in reversed(range(len(block.instructions))):
                call = block.instructions[index]
                if not isinstance(call, Call) or call.args[0] not in self.bodies:
                    continue
                callee, cost = self.bodies[call.args[0]]
                if matches(call, callee) and cost <= self.allowance(
                    callee, size, block in in_loops
                ):
                    inline(caller, block, index, callee)
                    self.mentions.update(symbols_in(callee))
                    size += cost

    def allowance(self, callee: Function, caller_size: int, is_in_loop: bool) -> int:
        if callee.inlining == "always":
            return LARGEST_CALLER
        if sum(slot.size for slot in callee.slots) > LARGEST_SLOTS:
            return 0
        if caller_size > LARGEST_CALLER:
            return ANYWHERE
        if self.mentions[callee.symbol] == 1:
            return IF_CALLED_ONCE
        return IF_ASKED if callee.inlining == "asked" else IN_A_LOOP if is_in_loop else ANYWHERE


def unroll_recursion(function: Function) -> None:
    """Inline a small function into itself, so that most of its calls do several levels' work."""
    size = size_of(function)
    if size > RECURSIVE or function.slots or not is_inlinable(function):
        return
    body = None
    for _ in range(RECURSION_LEVELS):
        calls = [
            (block, index)
            for block in function.blocks
            for index, call in reversed(list(enumerate(block.instructions)))
            if isinstance(call, Call)
            and call.args[0] is function.symbol
            and matches(call, function)
        ]
        if not calls or size_of(function) + len(calls) * size > LARGEST_UNROLLED:
            return
        if body is None:  # The original, which does not grow as we go.
            body = Function(function.symbol, function.signature, function.token)
            body.parameters, body.blocks = function.parameters, copy_blocks(function.blocks, {})
        for block, index in calls:
            inline(function, block, index, body)


def is_inlinable(function: Function) -> bool:
    is_tied = function.labels or any(
        each.op in TIED_TO_ITS_FRAME for block in function.blocks for each in block.instructions
    )
    symbol = function.symbol
    is_replaceable = symbol.is_weak or symbol.is_preemptible and function.inlining == ""
    return not (is_tied or is_replaceable or function.inlining == "never")


def matches(call: Call, callee: Function) -> bool:
    """Without a prototype, a call need not agree with the function that it calls."""
    given, wanted = call.signature, callee.signature
    return given.parameters == wanted.parameters and given.result is wanted.result


def inline(caller: Function, block: Block, index: int, callee: Function) -> None:
    call = block.instructions[index]
    names: Replacements = {slot: Slot(slot.size, slot.align, slot.name) for slot in callee.slots}
    caller.slots += [slot for slot in names.values() if isinstance(slot, Slot)]
    copies = []
    for parameter, argument, type in zip(
        callee.parameters, call.args[1:], callee.signature.parameters, strict=False
    ):
        if isinstance(type, Shape):
            copies.append(copy_struct(names[parameter], argument, type, call.token))
        else:
            names[parameter] = argument
    body = copy_blocks(callee.blocks, names)
    if isinstance(call.token, Site):
        move_into(call.token, body)
    rest = split_after(block, index)
    block.instructions[index:] = [*copies, call]
    end_with_jump(block, body[0])
    returned: dict[Block, Operand] = {}
    for exit in [each for each in body if each.instructions[-1].op == "return"]:
        values = exit.instructions[-1].args
        if values and isinstance(type := callee.signature.result, Shape):
            exit.instructions.insert(-1, copy_struct(call.args[-1], values[0], type, call.token))
        returned[exit] = values[0] if values else zero_of(call.type)
        end_with_jump(exit, rest)
    if call.result is not NO_RESULT:
        rest.phis = [Phi(call.result, returned)]
    caller.blocks += [*body, rest]


def copy_struct(target: Operand, source: Operand, shape: Shape, token: Token) -> Instruction:
    copy = new_instruction("copy_memory", NO_RESULT, [target, source, shape.size], token)
    copy.type = ADDRESS
    return copy


def copy_blocks(blocks: list[Block], names: Replacements) -> list[Block]:
    """A copy with registers of its own. `names` says what becomes of the other operands."""
    twins = {block: Block() for block in blocks}
    results = {NO_RESULT: NO_RESULT}
    for block in blocks:
        for each in (*block.phis, *block.instructions):
            if each.result is not NO_RESULT:
                names[each.result] = results[each.result] = Register(
                    each.result.type, each.result.name
                )
    for block, twin in twins.items():
        twin.successors = [twins[successor] for successor in block.successors]
        for phi in block.phis:
            incoming = {
                twins[source]: names.get(value, value) for source, value in phi.incoming.items()
            }
            twin.phis.append(Phi(results[phi.result], incoming))
        for instruction in map(clone, block.instructions):
            instruction.args = [names.get(arg, arg) for arg in instruction.args]
            instruction.result = results[instruction.result]
            twin.instructions.append(instruction)
    return list(twins.values())
