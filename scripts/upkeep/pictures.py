"""A lesson's pictures. `weicc explain` watches the step's compiler and draws; here we choose what.

<!-- picture: stack
     of: fib.c
     at: call putchar -->
![What a reader who cannot see it should know](frames.svg)
"""

import shlex
import sys
from collections.abc import Iterable
from typing import Any, TypeVar

from upkeep.blocks import Block
from upkeep.examples import at_block, explain, for_step
from upkeep.stacks import draw_moments
from weicc.cli import driver
from weicc.cli.request import Request
from weicc.course.steps import CourseError, Step
from weicc.explain.drawing.graph import draw_graphs
from weicc.explain.drawing.svg import Drawing
from weicc.explain.drawing.tree import draw_trees
from weicc.explain.explanation import Explanation
from weicc.explain.flow import Flow, Graph, Snapshot, name_of
from weicc.explain.replay import Moment
from weicc.explain.sources import NONE
from weicc.explain.spy import Spy
from weicc.explain.trees import Node

Item = TypeVar("Item")


def draw(step: Step, block: Block) -> str:
    with at_block(step, block):
        if block.subject not in KINDS or not block.get("of"):
            raise CourseError(f"a picture is one of {', '.join(KINDS)}, and needs 'of:'")
        arguments = for_step(step, shlex.split(block.all("of")[0]))
        return KINDS[block.subject](block, arguments).standalone()


def first(items: Iterable[Item], wanted: str) -> Item:
    for item in items:
        return item
    raise CourseError(f"the program has no {wanted}")


def tree(block: Block, arguments: list[str]) -> Drawing:
    nodes, start = explain(arguments).forest.nodes, block.get("node") or ""
    roots = (number for number, node in enumerate(nodes) if node.heading.startswith(start))
    return draw_trees(nodes, [first(roots, f"node '{start}'")])


def graph(block: Block, arguments: list[str]) -> Drawing:
    flow = printed_ir(arguments)[0]
    return draw_graphs(flow, [chosen_graph(block, flow)])


def lifetimes(block: Block, arguments: list[str]) -> Drawing:
    flow = explain(arguments).flow
    return draw_graphs(flow, [chosen_graph(block, flow)])


def chosen_graph(block: Block, flow: Flow) -> Graph:
    name = block.get("function")
    return first((each for each in flow.graphs if name in (None, each.name)), f"function {name}")


def printed_ir(arguments: list[str]) -> tuple[Flow, dict[str, Any]]:
    """What --emit ir shows, and the compiler's own functions. The page shows them later on."""
    request = Request(["--emit", "ir", *arguments])
    with Spy() as spy:
        driver.translate(request.inputs[0], request)
    functions = [context.function for context in spy.seen.contexts]
    spy.seen.snapshots = {each: Snapshot(spy.printer(each), {}) for each in functions}
    explanation = Explanation("", "")
    explanation.add_compilation(driver.read_source(request.inputs[0]), spy.seen)
    return explanation.flow, {name_of(each): each for each in functions}


def dominators(block: Block, arguments: list[str]) -> Drawing:
    flow, functions = printed_ir(arguments)
    shown = chosen_graph(block, flow)
    function = functions[shown.name]
    labels = {own: each.label for own, each in zip(function.blocks, shown.blocks, strict=True)}
    if not (module := sys.modules.get("compiler.optimizer.graph")):
        raise CourseError("this compilation has no optimiser to find dominators")
    analysis = module.graph_of(function)
    nodes: list[Node] = []

    def add(own: Any, parent: int) -> int:
        number, node = len(nodes), Node(labels[own].removesuffix(":"), parent)
        nodes.append(node)
        below = [each for each in labels if each is not own and analysis.parent.get(each) is own]
        node.children = [add(child, number) for child in below]
        node.end = len(nodes)
        return number

    return draw_trees(nodes, [add(function.blocks[0], NONE)])


def stack(block: Block, arguments: list[str]) -> Drawing:
    """Just before the first instruction that has the `at:` text, with `depth:` frames if given."""
    explanation = explain(arguments)
    text, depth, lines = block.get("at") or "", block.get("depth"), explanation.listing.lines

    def is_wanted(moment: Moment) -> bool:
        return text in lines[moment.line].text and depth in (None, str(moment.depth))

    return first(draw_moments(explanation, is_wanted), f"such moment: '{text}'")


KINDS = {each.__name__: each for each in (tree, graph, lifetimes, dominators, stack)}
