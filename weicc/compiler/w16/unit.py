"""The assembly of a whole file. w16's assembler spells labels and data as x86's does."""

from __future__ import annotations

from itertools import count

from ..errors import CompileError
from ..ir.allocator import Clobbers, allocate
from ..ir.code import Data, Function, Module, Register, Symbol
from ..ir.flow import tidy
from ..ir.liveness import measure_lifetimes
from ..options import Options
from ..scalars import WORD
from ..x86.data import spell, string_literal
from ..x86.unit import with_labels
from .atomics import expand_atomics
from .pairs import split_longs
from .rules import ARITHMETIC, RULES
from .writer import CALLEE_SAVED, RESULT, Writer, name_of, plus

HOMES = {WORD: [RESULT, *CALLEE_SAVED]}
BY_A_CALL = frozenset([RESULT])


def generate_w16(module: Module, options: Options) -> str:
    lines, numbers = [*module.assembly, ".text"], count(1)
    for function in module.functions:
        expand_atomics(function)
        out = Writer(function, choose_homes(function), numbers)
        lines += announce(function.symbol, function.align) + body(out, bool(options.debug))
    for data in module.data:
        lines += define(data)
    for kind, priority, symbol in module.hooks:
        lines += [f".section {kind}s.{priority:05}", f".short {name_of(symbol)}"]
    for symbol, target in module.aliases:
        lines += [*announce(symbol, 0)[:-1], f".set {name_of(symbol)}, {name_of(target)}"]
    lines += [f".weak {name_of(symbol)}" for symbol in weak_references(module)]
    return "".join(f"{line}\n" if line[-1:] in ":" else f"    {line}\n" for line in lines)


def choose_homes(function: Function) -> list[Register]:
    if not function.is_optimized:
        split_longs(function)
        registers = measure_lifetimes(function)
        allocate(registers, HOMES, constrain(function))
        return registers
    from ..allocation.packing import Machine, allocate_bundles
    from ..optimizer.dispatch import keep_labels
    from ..optimizer.ssa import leave_ssa

    leave_ssa(function)
    split_longs(function)
    registers = allocate_bundles(function, Machine(HOMES, BY_A_CALL, constrain))
    tidy(function)
    keep_labels(function, function.labels)
    return registers


def constrain(function: Function) -> Clobbers:
    """Set the hints, and say when the calls are, since nothing else overwrites a home."""
    instructions = [each for block in function.blocks for each in block.instructions]
    for each in instructions:
        if each.op not in RULES:
            raise CompileError("w16 has no inline assembly", each.token)
        if each.op in ("copy", "convert", *ARITHMETIC) and isinstance(each.args[0], Register):
            each.result.hint = each.result.hint or each.args[0]
    return {BY_A_CALL: [2 * n for n, each in enumerate(instructions, 1) if each.op == "call"]}


def body(out: Writer, with_lines: bool) -> list[str]:
    function, position = out.function, out.function.token.position()[:2]
    saves = {home: f"[bp-{2 * n}]" for n, home in enumerate(out.saved, 1)}
    out.lines += [f".loc {string_literal(position[0])}, {position[1]}"] * with_lines
    out.lines += [f"enter {out.size}", *(f"mov {place}, {home}" for home, place in saves.items())]
    for parameter in function.parameters:
        if isinstance(parameter, Register) and parameter.weight:
            out.move(out.spell(parameter), out.in_frame(parameter))
    starts = []
    function.blocks.append(out.exit)
    for out.block, out.next in zip(function.blocks, [*function.blocks[1:], None], strict=True):
        starts.append(len(out.lines))
        for instruction in out.block.instructions:
            if with_lines and position != (position := instruction.token.position()[:2]):
                out.emit(f".loc {string_literal(position[0])}, {position[1]}")
            RULES[instruction.op](out, instruction)
    out.lines += [*(f"mov {home}, {place}" for home, place in saves.items()), "leave", "ret"]
    return with_labels(out.lines, function, starts)


def announce(symbol: Symbol, align: int) -> list[str]:
    name, export = name_of(symbol), ".weak" if symbol.is_weak or symbol.is_common else ".globl"
    lines = [f".balign {align}"] * (align > 1) + [f"{export} {name}"] * symbol.is_global
    return [*lines, f"{name}:"]


def define(data: Data) -> list[str]:
    section = data.symbol.section and f'.section "{data.symbol.section}"'
    lines = [section or (".rodata" if data.is_constant else ".data")]
    lines += announce(data.symbol, data.align)
    image, done = data.image.ljust(data.size, b"\0"), 0
    for offset, (symbol, addend) in sorted(data.addresses.items()):
        lines += [*spell(image[done:offset], data.unit), f".short {plus(name_of(symbol), addend)}"]
        done = offset + WORD.size
    return lines + spell(image[done:], data.unit)


def weak_references(module: Module) -> list[Symbol]:
    blocks = [block for function in module.functions for block in function.blocks]
    used = [arg for block in blocks for each in block.instructions for arg in each.args]
    used += [symbol for data in module.data for symbol, _ in data.addresses.values()]
    symbols = dict.fromkeys(each for each in used if isinstance(each, Symbol))
    return [symbol for symbol in symbols if symbol.is_weak and not symbol.is_defined]
