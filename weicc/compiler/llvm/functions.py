"""A function. LLVM's IR is always in SSA form, which the optimiser's first passes give us."""

from __future__ import annotations

from ..errors import CompileError
from ..ir.code import NO_RESULT, Block, Call, Function, Instruction, Phi, Shape
from ..optimizer.editing import note_definitions
from ..optimizer.ssa import enter_ssa
from ..options import Options
from .calls import heading
from .data import linkage, placing
from .instructions import RULES
from .names import Names, spelt, type_name
from .writer import GIVE_POINTERS, Writer


def define_function(function: Function, names: Names, options: Options) -> str:
    refuse_the_rest(function)
    enter_ssa(function)
    note_definitions(function)
    out, symbol = Writer(function, names), function.symbol
    for slot in function.slots:
        out.define_pointer(slot, f"alloca [{slot.size} x i8], align {max(slot.align, 8)}")
    result, parameters = heading(out)
    head = [f"define {linkage(symbol)}{result} @{spelt(symbol)}({parameters})"]
    head += ['"no-builtins"'] * (not options.builtins)
    head += placing(symbol, function.align)
    edges: dict[Block, list[Block]] = {block: [] for block in function.blocks}
    for block in function.blocks:
        for successor in block.successors:
            edges[successor].append(block)
    for out.block in function.blocks:
        out.lines += [f"{out.labels[out.block]}:"] * (out.block is not function.blocks[0])
        out.lines += [phi(out, each, edges[out.block]) for each in out.block.phis]
        for instruction in out.block.instructions:
            write(out, instruction)
    return "\n".join([" ".join([*head, "{"]), "b0:", *out.lines, "}\n"])


def phi(out: Writer, phi: Phi, sources: list[Block]) -> str:
    """LLVM wants a value for each edge, even where several come from one block."""
    values = [f"[{out.value(phi.incoming[each])}, %{out.labels[each]}]" for each in sources]
    return f"  {out.value(phi.result)} = phi {type_name(phi.type)} {', '.join(values)}"


def write(out: Writer, instruction: Instruction) -> None:
    text = RULES[instruction.op](out, instruction)
    if instruction.op in GIVE_POINTERS:
        out.define_pointer(instruction.result, text)
    elif instruction.result is not NO_RESULT:
        out.emit(f"{out.value(instruction.result)} = {text}")
    elif text:
        out.emit(text)


def refuse_the_rest(function: Function) -> None:
    code = [each for block in function.blocks for each in block.instructions]
    signatures = [function.signature, *(each.signature for each in code if isinstance(each, Call))]
    missing = [each.op for each in code if each.op not in RULES and each.op != "copy"]
    if any(isinstance(type, Shape) for s in signatures for type in (s.result, *s.parameters)):
        missing.append("structs by value")
    if missing := missing + ["setjmp"] * function.calls_setjmp:
        raise CompileError(f"--backend llvm does not take {missing[0]}", function.token)
