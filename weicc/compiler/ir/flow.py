"""Tidying the flow graph. Lowering leaves empty and unreachable blocks, and is simpler for it."""

from .code import Block, Function


def tidy(function: Function) -> None:
    """Send each jump to where it ends up, and drop the blocks that nothing leads to."""
    work = [function.blocks[0], *(block for block in function.blocks if block.symbol)]
    reached = set(work)
    while work:
        block = work.pop()
        for index, successor in enumerate(block.successors):
            if len(successor.instructions) == 1:
                successor = block.successors[index] = destination(successor)
            if successor not in reached:
                reached.add(successor)
                work.append(successor)
    function.blocks = [block for block in function.blocks if block in reached]


def destination(block: Block) -> Block:
    """Follow the blocks that do nothing but jump. They may go round for ever, as in `for (;;);`."""
    passed = set()
    while block.instructions[0].op == "jump" and not block.symbol and block not in passed:
        passed.add(block)
        block = block.successors[0]
    for empty in passed:  # So that nobody follows this chain again.
        empty.successors[0] = block
    return block
