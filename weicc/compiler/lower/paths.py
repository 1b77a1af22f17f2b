"""Two likely mistakes that only the flow graph gives away: a missing return, and a variable that
is read before anything can have given it a value."""

from __future__ import annotations

from ..errors import CompileError, Reporter
from ..ir.code import Block
from ..lexer import Token
from .context import Context

MOST_SEARCHES = 4  # For one variable. Each may cross the whole function.


def check_paths(report: Reporter, context: Context, must_return: bool) -> None:
    """Lowering has just come to the closing brace."""
    source, entry = context.source, context.function.blocks[0]
    if must_return and context.block and context.block in reached([entry], None):
        message = f"'{source.variable.name}' can come to its end without returning a value"
        report.suspect("return-type", CompileError(message, source.end), source.end)
    # A longjmp takes a path that the graph does not show.
    doubtful = {} if source.calls_setjmp else context.mentions
    doubtful = {variable: blocks for variable, blocks in doubtful.items() if any(blocks.values())}
    earlier = mentioned_earlier(entry, list(doubtful.values())) if doubtful else {}
    for index, (variable, mentions) in enumerate(doubtful.items()):
        reads = [(b, t) for b, t in mentions.items() if t and not earlier.get(b, -1) >> index & 1]
        for block, token in reads[:MOST_SEARCHES]:
            # Round a loop, another mention may still come before the first arrival at this one.
            others = [
                each for each in reached([entry], block) if each in mentions and each is not block
            ]
            if block not in reached(others, block):
                error = CompileError(f"'{variable.name}' is used before it has a value", token)
                report.suspect("uninitialized", error, token)
                break


def reached(starts: list[Block], barrier: Block | None) -> set[Block]:
    """Where control can get to, going no further than `barrier`."""
    found, work = set(starts), starts[:]
    while work:
        if (block := work.pop()) is not barrier:
            work += [each for each in block.successors if each not in found]
            found.update(block.successors)
    return found


def mentioned_earlier(entry: Block, variables: list[dict[Block, Token | None]]) -> dict[Block, int]:
    """For each block, a bit for each variable that is mentioned on some way there, loops aside."""
    within: dict[Block, int] = {}
    for index, mentions in enumerate(variables):
        for block in mentions:
            within[block] = within.get(block, 0) | 1 << index
    order, arriving = [], {entry: 0}

    def visit(block: Block) -> None:
        for successor in block.successors:
            if successor not in arriving:
                arriving[successor] = 0
                visit(successor)
        order.append(block)

    visit(entry)
    earlier = {}
    for block in reversed(order):  # Each comes before its successors, except along a jump back.
        earlier[block] = arriving[block]
        for successor in block.successors:
            arriving[successor] |= earlier[block] | within.get(block, 0)
    return earlier
