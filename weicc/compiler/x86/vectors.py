"""Vectors: running several rounds of a simple loop at once, 16 bytes at a time.

The loop must be one block that counts up by one, and in which element i of what it stores
depends only on element i of what it loads. A vector loop goes in front of it and does most of
the rounds. The original then does the last few, or all of them if the arrays overlap.
"""

from __future__ import annotations

from ..allocation.bundles import is_low_half
from ..ir.builder import Address, Builder
from ..ir.code import Access, Block, Comparison, Function, Instruction, Operand, Phi, Register
from ..optimizer.aliases import Aliases, Extent
from ..optimizer.editing import made_by
from ..optimizer.induction import increment_of
from ..optimizer.invariants import is_invariant
from ..optimizer.loops import Loop, loops_with_preheaders
from ..scalars import I32, I64, U64, Scalar
from .packed import WIDTH, VectorLoop, is_packable

MOST_OVERLAP_TESTS = 4
FEWEST_ROUNDS = 8


def vectorize(function: Function) -> None:
    loops = [loop for loop in loops_with_preheaders(function).all if len(loop.blocks) == 1]
    aliases = Aliases(function) if loops else None
    for loop in loops:
        plan = plan_for(loop)
        tests = overlap_tests(plan.accesses, aliases) if plan and aliases else None
        if plan and tests is not None:
            insert_vector_loop(function, loop, plan, tests)


class Plan:
    def __init__(self, counter: Phi, branch: Comparison, body: list[Instruction]) -> None:
        self.counter, self.branch, self.body = counter, branch, body
        self.accesses = [each for each in body if isinstance(each, Access)]


def plan_for(loop: Loop) -> Plan | None:
    block = loop.header
    branch, counter = block.instructions[-1], block.phis[0] if len(block.phis) == 1 else None
    increment = increment_of(counter, loop) if counter and counter.type is I64 else None
    if not (counter and increment and increment[1] == 1 and isinstance(branch, Comparison)):
        return None
    tested, bound = branch.args
    narrowed = made_by(tested, "convert") if branch.type is I32 else None
    if narrowed and not is_low_half(narrowed):
        return None
    count = narrowed.args[0] if narrowed else tested
    if count is not increment[0].result or branch.type.size < 4:
        return None
    if block.successors[0] is not block or branch.condition not in ("lt", "le", "ne"):
        return None
    if not is_invariant(bound, loop) or isinstance(bound, int) and bound < FEWEST_ROUNDS:
        return None
    body = [each for each in block.instructions[:-1] if each not in (increment[0], narrowed)]
    plan = Plan(counter, branch, body)
    return plan if is_elementwise(plan, loop) and is_packable(body) else None


def is_elementwise(plan: Plan, loop: Loop) -> bool:
    """Does each access walk an array of the same element size, and nothing else use the counter?"""
    sizes = {size for each in plan.accesses for size in (each.scale, each.type.size)}
    elements = {each.result for each in plan.body}
    for each in plan.body:
        values = each.args
        if isinstance(each, Access):
            base, index, *values = each.args
            if each.is_volatile or index is not plan.counter.result or not is_invariant(base, loop):
                return False
        if not all(value in elements or is_invariant(value, loop) for value in values):
            return False
    return len(sizes) == 1


def overlap_tests(accesses: list[Access], aliases: Aliases) -> list[tuple[Access, Access]] | None:
    """The pairs that must be seen to be a vector apart, or None if some never are."""
    tests = []
    for index, later in enumerate(accesses):
        for earlier in accesses[:index]:
            if "store" not in (earlier.op, later.op):
                continue
            first, second = Extent.of(earlier), Extent.of(later)
            if first.start == second.start:  # `overlap` would speak of one round only.
                if 0 < second.offset - first.offset < WIDTH:
                    return None
            elif aliases.overlap(first, second):
                tests.append((earlier, later))
    return tests if len(tests) <= MOST_OVERLAP_TESTS else None


def insert_vector_loop(
    function: Function, loop: Loop, plan: Plan, tests: list[tuple[Access, Access]]
) -> None:
    preheader, incoming = loop.entries[0], plan.counter.incoming
    start, lanes = incoming.pop(preheader), WIDTH // plan.accesses[0].scale
    builder = Builder(function)
    builder.block, builder.code, builder.token = (
        preheader,
        preheader.instructions,
        plan.branch.token,
    )
    builder.code.pop()
    join, starts = Block(), Phi(Register(I64), {})

    def only_if(condition: str, type: Scalar, left: Operand, right: Operand) -> None:
        assert builder.block
        starts.incoming[builder.block], next = start, Block()
        builder.branch(condition, type, left, right, next, join)
        builder.start(next)

    if not (isinstance(start, int) and 0 <= start <= I32.highest):
        only_if("le", U64, start, I32.highest)  # Then no count wraps round, whatever its type.
    bound = plan.branch.args[1]
    if plan.branch.type is I32 and not isinstance(bound, int):
        bound = builder.convert(bound, I32, I64)
    only_if(
        "lt",
        I64 if plan.branch.type.is_signed else U64,
        builder.compute("add", U64, start, lanes),
        bound,
    )
    for pair in tests:
        # The order of two accesses changes only if the later is 1 to 15 bytes above the earlier.
        earlier, later = [builder.pointer(Address(each.args[0], each.offset)) for each in pair]
        distance = builder.compute("sub", U64, later, earlier)
        only_if("ge", U64, builder.compute("add", U64, distance, -1), WIDTH - 1)
    assert builder.block
    limit = builder.compute("add", U64, bound, -lanes)
    starts.incoming[builder.block] = builder.emit(VectorLoop(plan.body, start, limit))
    builder.start(join)
    join.phis, incoming[join] = [starts], starts.result
    builder.jump(loop.header)
