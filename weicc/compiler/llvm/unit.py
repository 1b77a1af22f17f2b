"""A whole file, as an LLVM module."""

from __future__ import annotations

import re

from ..ir.code import Module, Symbol
from ..ir.hooks import hooks_as_data
from ..options import Options
from .data import declare, define_data, linkage
from .functions import define_function, labels_in
from .lines import compile_unit
from .names import Names, quoted, spelt

TARGET = 'target triple = "x86_64-unknown-linux-gnu"\n'


def write_module(module: Module, options: Options) -> str:
    names, data = Names(), module.data + hooks_as_data(module)
    names.compile_unit = compile_unit(module.name, names) if options.debug else ""
    for each in data:  # A name that starts with .L would be hidden from inline assembly.
        each.symbol.name = re.sub(r"^\.L", ".", each.symbol.name)
    names.labels = {label: f.symbol for f in module.functions for label in labels_in(f)}
    names.assembly = [line for text in module.assembly for line in text.split("\n")]
    parts = [define_function(each, names, options) for each in module.functions]
    parts += [define_data(each, names) for each in data]
    for alias, target in module.aliases:
        type = "void ()" if target.is_function else "i8"
        parts.append(f"@{spelt(alias)} = {linkage(alias)}alias {type}, ptr {names.symbol(target)}")
    symbols = [each.symbol for each in data] + [each.symbol for each in module.functions]
    defined = {symbol.name for symbol in symbols} | {alias.name for alias, _ in module.aliases}
    parts += [declare(each, names) for name, each in names.mentioned.items() if name not in defined]
    parts += keep(module, symbols, names)
    parts += [f"module asm {quoted(line)}" for line in names.assembly]
    parts += [f"!llvm.dbg.cu = !{{{names.compile_unit}}}"] if options.debug else []
    parts.append(f"!llvm.module.flags = !{{{', '.join(map(names.node, flags(options)))}}}")
    parts += [f"{number} = {text}" for text, number in names.nodes.items()]
    return "\n".join([f"source_filename = {quoted(module.name)}", TARGET, *parts, ""])


def keep(module: Module, symbols: list[Symbol], names: Names) -> list[str]:
    """LLVM drops a static that it sees no use for. But the linker, or assembly, may have one."""
    needed = {function.symbol for function in module.functions if function.is_needed}
    needed |= {data.symbol for data in module.data if data.symbol.name not in names.mentioned}
    kept = [
        f"ptr @{spelt(symbol)}"
        for symbol in symbols
        if not symbol.is_global and (symbol in needed or symbol.section or names.assembly)
    ]
    array = f"[{len(kept)} x ptr] [{', '.join(kept)}]"
    return [f'@llvm.compiler.used = appending global {array}, section "llvm.metadata"'] * bool(kept)


def flags(options: Options) -> list[str]:
    """The code can be loaded anywhere, as that of the x86 back end can."""
    chosen = {"PIC Level": 2}
    chosen |= {"SemanticInterposition": 1} if options.shared else {"PIE Level": 2}
    chosen |= {"Dwarf Version": 4, "Debug Info Version": 3} if options.debug else {}
    return [f'!{{i32 1, !"{name}", i32 {value}}}' for name, value in chosen.items()]
