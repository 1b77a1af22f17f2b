"""The assembly of a whole file."""

from __future__ import annotations

from collections.abc import Callable

from ..ir.allocator import allocate
from ..ir.code import Assembly, Conversion, Function, Module
from ..ir.hooks import hooks_as_data
from ..ir.liveness import measure_lifetimes
from ..options import EVERYTHING, Options
from ..scalars import F32, F64, F80, Scalar
from . import calls, control, data, integers, memory, shared, sse, variadics, x87
from .constraints import constrain
from .frame import Frame
from .marks import Marker
from .names import Names, in_att_syntax
from .registers import HOMES
from .writer import Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Rules = dict[str, Callable[[Writer, Any], None]]


def convert(out: Writer, instruction: Conversion) -> None:
    types = instruction.source, instruction.type
    unit = x87 if F80 in types else sse if F32 in types or F64 in types else integers
    unit.convert(out, instruction)


def inline_assembly(out: Writer, instruction: Assembly) -> None:
    from .assembly import assembly

    assembly(out, instruction)


RULES: Rules = {
    **dict.fromkeys(["copy", "split"], integers.copy),
    **dict.fromkeys(["add", "sub", "and", "or", "xor"], integers.arithmetic),
    "mul": integers.multiply,
    **dict.fromkeys(["div", "rem", "mulhi"], integers.divide),
    **dict.fromkeys(["shl", "shr", "rotate"], integers.shift),
    **dict.fromkeys(["neg", "not"], integers.negate),
    **dict.fromkeys(["clz", "ctz", "bswap"], integers.rearrange_bits),
    "convert": convert,
    "reinterpret": sse.reinterpret,
    "sqrt": sse.square_root,
    "compare": control.compare,
    "select": control.select,
    "load": memory.load,
    "store": memory.store,
    "address": memory.address,
    "thread_address": memory.thread_address,
    **dict.fromkeys(["copy_memory", "zero_memory"], memory.copy_or_zero),
    **dict.fromkeys(["alloca", "get_stack", "set_stack"], memory.move_stack),
    **dict.fromkeys(["exchange", "compare_exchange"], memory.exchange),
    "fence": lambda out, _: out.emit("mfence"),
    "vector_loop": lambda out, loop: loop.write(out),
    "assembly": inline_assembly,
    "call": calls.call,
    "return": calls.return_,
    "va_start": variadics.va_start,
    "va_arg": variadics.va_arg,
    "jump": control.jump,
    "branch": control.branch,
    "table": control.table,
    "goto": control.goto,
    "trap": lambda out, _: out.emit("ud2"),
}
SSE_RULES: Rules = {
    **RULES,
    **dict.fromkeys(["add", "sub", "mul", "div"], sse.arithmetic),
    "neg": sse.negate,
}
X87_RULES: Rules = {
    **RULES,
    **dict.fromkeys(["copy", "split", "neg", "add", "sub", "mul", "div"], x87.arithmetic),
    "load": x87.load,
    "store": x87.store,
}
RULES_BY_TYPE: dict[Scalar, Rules] = {F32: SSE_RULES, F64: SSE_RULES, F80: X87_RULES}


def generate(module: Module, options: Options) -> str:
    names = Names()
    lines = [line for text in module.assembly for line in in_att_syntax(text)]
    section = ""
    for function in module.functions:
        if section != (section := data.code_section(function.symbol)):
            lines.append(section)
        if options.shared:
            shared.ask_for_thread_addresses(function)
        lines += generate_function(function, names, options)
    for each in [*module.data, *names.constants.values(), *hooks_as_data(module)]:
        if section != (section := data.section_of(each)):
            lines += ["", section]
        lines += data.define(each, names)
    for symbol, target in module.aliases:
        lines += data.alias(symbol, target, names)
    if options.debug == EVERYTHING:
        from ..debug.unit import describe

        lines += describe(module, names)
    for symbol in names.spellings:
        if symbol.is_weak and not symbol.is_defined:
            lines.append(f".weak {symbol.name}")
        if not symbol.is_defined:
            lines += data.visibility(symbol)
    lines.append('.section .note.GNU-stack,"",@progbits')
    files = [f".file {number} {data.string_literal(name)}" for name, number in names.files.items()]
    lines = [".intel_syntax noprefix", *names.aliases(), *files, *lines]
    return "\n".join([line if line[-1:] in ":" else "    " + line for line in lines]) + "\n"


def generate_function(function: Function, names: Names, options: Options) -> list[str]:
    if function.is_optimized:
        from .optimized import prepare

        registers = prepare(function)
    else:
        registers = measure_lifetimes(function)
        allocate(registers, HOMES, constrain(function))
    lines = [
        "",
        *[".p2align 4"] * function.is_optimized,
        *data.announce(function.symbol, "function", function.align),
    ]
    out = Writer(function, Frame(function, registers), names, lines)
    out.unwinds = options.unwinds or options.debug == EVERYTHING
    out.note_frame("startproc")
    marker = Marker(function, names, lines)
    calls.prologue(out)
    if options.debug:
        marker.mark(function.token)
    starts = []
    for out.block, out.next in zip(function.blocks, [*function.blocks[1:], None], strict=True):
        starts.append(len(lines))
        for instruction in out.block.instructions:
            RULES_BY_TYPE.get(instruction.type, RULES)[instruction.op](out, instruction)
            if options.debug:
                marker.mark(instruction.token)
    marker.finish()
    out.note_frame("endproc")
    name = names.symbol(function.symbol)
    lines.append(f".size {function.symbol.name}, .-{name}")
    return with_labels(lines, function, starts)


def with_labels(lines: list[str], function: Function, starts: list[int]) -> list[str]:
    """Only now is it known which blocks are jumped to, and so need a label."""
    labelled, done = [], 0
    for block, start in zip(function.blocks, starts, strict=True):
        if block.label or block.symbol:
            labelled += lines[done:start] + [f".balign {block.alignment}"] * bool(block.alignment)
            names = block.label, block.symbol and block.symbol.name
            labelled += [f"{name}:" for name in names if name]
            done = start
    return labelled + lines[done:]
