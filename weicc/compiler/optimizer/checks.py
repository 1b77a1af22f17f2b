"""The verifier's extra rules for SSA form, checked after every pass under -fverify-ir."""

from __future__ import annotations

from ..ir.code import NO_RESULT, Block, Function, Operand, Register
from ..ir.verifier import has_type, verify_function
from .graph import graph_of

BEFORE_SSA = ("gotos", "rotation")


def verify_after(name: str, function: Function) -> None:
    try:
        if function.is_optimized:
            graph_of(function)
        verify_function(function)
        if function.is_optimized and name not in BEFORE_SSA:
            verify_ssa(function)
    except AssertionError as error:
        raise AssertionError(
            f"after the pass '{name}', in {function.symbol.name}: {error}"
        ) from None


def verify_ssa(function: Function) -> None:
    graph = graph_of(function)
    defined_in: dict[Operand, Block] = dict.fromkeys(function.parameters, graph.order[0])

    def use(operand: Operand, block: Block) -> None:
        if isinstance(operand, Register):
            assert operand in defined_in, "a register is read before it is written"
            assert graph.dominates(defined_in[operand], block), "a definition misses a use"

    for block in graph.order:
        for instruction in (*block.phis, *block.instructions):
            for arg in instruction.args:
                use(arg, block)
            if instruction.result is not NO_RESULT:
                assert instruction.result not in defined_in, "a register is written twice"
                defined_in[instruction.result] = block
    for block in graph.order:
        for phi in block.phis:
            assert phi.incoming.keys() == graph.predecessors[block].keys(), (
                "a phi's edges are wrong"
            )
            for source, value in phi.incoming.items():
                assert has_type(value, phi.type), "a phi mixes types"
                use(value, source)
