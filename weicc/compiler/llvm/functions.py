"""A function. LLVM's IR is always in SSA form, which the optimiser's first passes give us."""

from __future__ import annotations

from ..ir.code import NO_RESULT, Access, Assembly, Block, Function, Instruction, Phi, Symbol
from ..optimizer.dispatch import keep_labels, share_gotos
from ..optimizer.editing import note_definitions
from ..optimizer.ssa import enter_ssa
from ..options import EVERYTHING, Options
from . import lines
from .calls import heading
from .data import linkage, placing
from .instructions import RULES
from .names import Names, spelt, type_name
from .writer import GIVE_POINTERS, Writer

INLINING = {"never": "noinline", "always": "alwaysinline", "asked": "inlinehint"}


def labels_in(function: Function) -> list[Symbol]:
    return [block.symbol for block in function.blocks if block.symbol]


def define_function(function: Function, names: Names, options: Options) -> str:
    labels = labels_in(function)
    share_gotos(function)
    enter_ssa(function)
    note_definitions(function)
    keep_labels(function, labels)
    out, symbol = Writer(function, names, options), function.symbol
    for slot in function.slots:
        out.define_pointer(slot, f"alloca [{slot.size} x i8], align {max(slot.align, 8)}")
    result, parameters = heading(out)
    head = [f"define {linkage(symbol)}{result} @{spelt(symbol)}({parameters})"]
    head += ['"no-builtins"'] * (not options.builtins)
    head += attributes(function, options)
    head += placing(symbol, function.align)
    scope = lines.subprogram(function, names) if options.debug else ""
    head += [f"!dbg {scope}"] * bool(scope)
    edges: dict[Block, list[Block]] = {block: [] for block in function.blocks}
    for block in function.blocks:
        for successor in block.successors:
            edges[successor].append(block)
    for out.block in function.blocks:
        out.lines += [f"{out.labels[out.block]}:"] * (out.block is not function.blocks[0])
        out.lines += [phi(out, each, edges[out.block]) for each in out.block.phis]
        for instruction in out.block.instructions:
            out.position = scope and f", !dbg {lines.location(instruction.token, scope, names)}"
            write(out, instruction)
    return "\n".join([" ".join([*head, "{"]), "b0:", *out.lines, "}\n"])


def phi(out: Writer, phi: Phi, sources: list[Block]) -> str:
    """LLVM wants a value for each edge, even where several come from one block."""
    values = [f"[{out.value(phi.incoming[each])}, %{out.labels[each]}]" for each in sources]
    return f"  {out.value(phi.result)} = phi {type_name(phi.type)} {', '.join(values)}"


def write(out: Writer, instruction: Instruction) -> None:
    if isinstance(instruction, Access) and out.function.calls_setjmp:
        instruction.is_volatile = True  # So that variables stay in memory, as they do on x86.
    text = RULES[instruction.op](out, instruction)
    if instruction.op in GIVE_POINTERS:
        out.define_pointer(instruction.result, text)
    elif instruction.result is not NO_RESULT:
        out.emit(f"{out.value(instruction.result)} = {text}")
    elif text:
        out.emit(text)
    if isinstance(instruction, Access) and instruction.is_volatile:
        # This is how an atomic is read, too. The fence is no instruction, but nothing crosses it.
        out.emit('fence syncscope("singlethread") seq_cst')


def attributes(function: Function, options: Options) -> list[str]:
    """A null pointer is an address like any other, so that using one faults as it does on x86."""
    found = ["nounwind", "null_pointer_is_valid"]
    code = [each for block in function.blocks for each in block.instructions]
    reads_frame = any(isinstance(each, Assembly) and "rbp" in each.template for each in code)
    if inlining := "never" if reads_frame else function.inlining:
        found.append(INLINING[inlining])
    found += ["uwtable"] * (options.unwinds or options.debug == EVERYTHING)
    return found + ['"frame-pointer"="all"'] * (reads_frame or not options.optimize)
