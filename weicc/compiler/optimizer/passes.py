"""The passes, and the order in which they run.

First each function is simplified, callees before callers, so that it can be inlined. Then those
that are still needed get the passes that shape code for the machine.
"""

from __future__ import annotations

import sys
from collections.abc import Callable

from ..ir.code import Function, Module
from ..ir.division import divide_by_multiplying
from ..options import Options, UsageError
from .addressing import fold_addresses
from .algebra import simplify_algebra
from .carrying import carry_memory
from .constants import propagate_constants
from .dead_code import remove_dead_code
from .dispatch import share_gotos
from .flow import simplify_flow
from .induction import reduce_induction
from .inlining import Inliner, callees_first, remove_unused_functions, unroll_recursion
from .invariants import hoist_invariants
from .jump_threading import thread_jumps
from .library import expand_library_calls
from .loads import remove_redundant_loads
from .numbering import number_values
from .ranges import narrow_ranges
from .rotation import rotate_loops
from .scheduling import hoist_constants, schedule
from .selects import make_selects
from .slots import promote_slots
from .ssa import enter_ssa
from .stores import remove_dead_stores
from .tail_calls import mark_tail_calls, remove_tail_recursion
from .unrolling import unroll_loops
from .words import pass_in_words

Pass = Callable[[Function], None]
PASSES: dict[str, Pass] = {
    "gotos": share_gotos,
    "rotation": rotate_loops,
    "ssa": enter_ssa,
    "constants": propagate_constants,
    "algebra": simplify_algebra,
    "ranges": narrow_ranges,
    "addressing": fold_addresses,
    "dead-code": remove_dead_code,
    "flow": simplify_flow,
    "slots": promote_slots,
    "numbering": number_values,
    "loads": remove_redundant_loads,
    "threading": thread_jumps,
    "tail-recursion": remove_tail_recursion,
    "recursion": unroll_recursion,
    "words": pass_in_words,
    "stores": remove_dead_stores,
    "carrying": carry_memory,
    "unrolling": unroll_loops,
    "library": expand_library_calls,
    "invariants": hoist_invariants,
    "induction": reduce_induction,
    "selects": make_selects,
    "division": divide_by_multiplying,
    "hoist-constants": hoist_constants,
    "tail-calls": mark_tail_calls,
    "schedule": schedule,
}
EARLY = """gotos rotation ssa inlining
    constants algebra addressing dead-code slots flow threading
    constants algebra numbering loads flow dead-code tail-recursion""".split()
LATE = """recursion flow unrolling constants flow unrolling constants
    library words addressing dead-code slots threading
    constants algebra ranges numbering loads stores constants flow selects flow dead-code
    invariants carrying induction division constants algebra addressing numbering dead-code
    hoist-constants flow tail-calls schedule""".split()
IN_THE_BACK_END = ["vectors", "folding", "splitting", "placement"]
ONLY_AT_O2 = {"inlining", "recursion", "unrolling", "induction", "vectors"}
ESSENTIAL = {"gotos", "ssa"}


def optimize(module: Module, options: Options) -> None:
    for data in module.data:
        if data.is_constant and not (data.symbol.is_weak or data.symbol.is_preemptible):
            data.symbol.constant = data
    inliner = Inliner(module)
    passes = {**PASSES, "inlining": inliner.inline_calls}
    require_known(options.without, [*passes.keys() - ESSENTIAL, *IN_THE_BACK_END])
    require_known(options.print_after, [*passes, "all"])
    skipped = {*options.without, *(ONLY_AT_O2 if options.optimize < 2 else [])}
    if not options.builtins:
        skipped.add("library")

    def run(names: list[str], function: Function) -> None:
        for name in names:
            if name not in skipped:
                passes[name](function)
                after_pass(name, function, options)

    for function in callees_first(module):
        # After a longjmp, registers that the optimiser had thought free would matter again.
        if not function.calls_setjmp:
            function.labels = [block.symbol for block in function.blocks if block.symbol]
            function.is_optimized, function.skipped = True, skipped
            run(EARLY, function)
            inliner.offer(function)
    remove_unused_functions(module)
    for function in module.functions:
        run(LATE if function.is_optimized else ["division"], function)


def require_known(names: list[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise UsageError(f"'{name}' is not one of these passes: {', '.join(sorted(known))}")


def after_pass(name: str, function: Function, options: Options) -> None:
    if options.verify:
        from .checks import verify_after

        verify_after(name, function)
    if options.watch_pass:
        options.watch_pass(name, function)
    if name in options.print_after or "all" in options.print_after:
        from ..ir.printer import Printer

        sys.stderr.write(f"after {name}:\n{Printer(function).text()}\n")
