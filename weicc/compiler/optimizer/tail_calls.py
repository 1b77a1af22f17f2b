"""Tail calls: a function that ends by calling itself can jump back to its start instead.

So can one that ends with `return x + f(...)` or `x * f(...)`, if it keeps the running total
itself. A tail call to another function is marked, for the back end to make with a jump.
"""

from __future__ import annotations

from ..ir.code import NO_RESULT, Block, Call, Function, Instruction, Operand, Register, Shape
from ..scalars import UNSIGNED
from .aliases import escaping_slots
from .editing import duplicate_for, end_with_jump, new_instruction
from .flow import simplify_flow
from .graph import graph_of
from .inlining import matches, symbols_in
from .ssa import enter_ssa

NEUTRAL = {"add": 0, "mul": 1}
DEEPEST_RETURN = 4


def may_reuse_frame(function: Function) -> bool:
    """Not if the callee might be looking at something in it."""
    signature = function.signature
    if signature.is_variadic or any(
        isinstance(each, Shape) for each in (*signature.parameters, signature.result)
    ):
        return False
    ops = {instruction.op for block in function.blocks for instruction in block.instructions}
    return "call" in ops and "alloca" not in ops and not escaping_slots(function)


def separate_returns(function: Function) -> None:
    """A call and the return after it must be in one block, so paths stop sharing a return."""
    for _ in range(DEEPEST_RETURN):
        edges = [
            (source, block)
            for block, sources in graph_of(function).predecessors.items()
            if len(block.instructions) == 1 and block.instructions[0].op == "return"
            for source in sources
            if source.instructions[-1].op == "jump" and may_end_with_a_call(source)
        ]
        if not edges:
            return
        for source, block in edges:
            duplicate_for(function, block, source)
        enter_ssa(function)
        simplify_flow(function)


def may_end_with_a_call(block: Block) -> bool:
    """In nested `?:`, blocks of nothing but phis stand between the call and the return."""
    only_joins = len(block.instructions) == 1 and bool(block.phis)
    return only_joins or any(each.op == "call" for each in block.instructions[-3:])


def tail_call_in(block: Block) -> tuple[Call, Instruction | None] | None:
    """The call that the block ends with, and the one operation on its result, if there is one."""
    *rest, last = block.instructions[-3:]
    if last.op != "return" or not rest:
        return None
    if isinstance(rest[-1], Call):
        return (rest[-1], None) if last.args in ([], [rest[-1].result]) else None
    call, total = rest[0], rest[-1]
    is_total = total.op in NEUTRAL and not total.type.is_float and last.args == [total.result]
    return (
        (call, total)
        if isinstance(call, Call) and is_total and total.args.count(call.result) == 1
        else None
    )


def remove_tail_recursion(function: Function) -> None:
    if (
        function.symbol not in symbols_in(function)
        or function.symbol.is_weak
        or not may_reuse_frame(function)
    ):
        return
    separate_returns(function)
    found = {block: tail for block in function.blocks if (tail := tail_call_in(block))}
    tails = {
        block: (call, total)
        for block, (call, total) in found.items()
        if call.args[0] is function.symbol and matches(call, function)
    }
    ops = {total.op for _, total in tails.values() if total}
    if not tails or len(ops) > 1:
        return
    entry, start = Block(), function.blocks[0]
    entry.instructions, entry.successors = (
        [new_instruction("jump", NO_RESULT, [], function.token)],
        [start],
    )
    function.blocks.insert(0, entry)
    totals = keep_total(function, ops.pop(), tails) if ops else {}
    for block, (call, total) in tails.items():
        # Through temporaries, since one argument may be another's parameter.
        parameters = [each for each in function.parameters if isinstance(each, Register)]
        temporaries = [Register(each.type) for each in parameters]
        moves = zip([*temporaries, *parameters], [*call.args[1:], *temporaries], strict=True)
        copies = [new_instruction("copy", target, [source], call.token) for target, source in moves]
        block.instructions[-3 if total else -2 : -1] = totals.get(block, []) + copies
        end_with_jump(block, start)
    enter_ssa(function)


def keep_total(
    function: Function, op: str, tails: dict[Block, tuple[Call, Instruction | None]]
) -> dict[Block, list[Instruction]]:
    """Start the total, and let real returns use it. Returns each tail call's addition to it."""
    type = function.signature.result
    assert not isinstance(type, Shape)
    total = Register(type, "total")

    def combine(result: Register, value: Operand, near: Instruction) -> Instruction:
        instruction = new_instruction(op, result, [total, value], near.token)
        instruction.type = UNSIGNED[type.size]  # In the new order, a partial total may overflow.
        return instruction

    function.blocks[0].instructions.insert(
        0, new_instruction("copy", total, [NEUTRAL[op]], function.token)
    )
    for block in function.blocks:
        last = block.instructions[-1]
        if last.op == "return" and last.args and block not in tails:
            block.instructions.insert(-1, combine(Register(type), last.args[0], last))
            last.args = [block.instructions[-2].result]
    return {
        block: [combine(total, step.args[step.args[0] is call.result], step)]
        for block, (call, step) in tails.items()
        if step
    }


def mark_tail_calls(function: Function) -> None:
    if may_reuse_frame(function):
        separate_returns(function)
        for block in function.blocks:
            tail = tail_call_in(block)
            if tail and not tail[1] and tail[0].signature.result is function.signature.result:
                tail[0].is_tail = True
