"""A whole file, as an LLVM module."""

from __future__ import annotations

from ..ir.code import Module
from ..options import Options, UsageError
from .data import declare, define_data
from .functions import define_function
from .names import Names, quoted

TARGET = 'target triple = "x86_64-unknown-linux-gnu"\n'


def write_module(module: Module, options: Options) -> str:
    if module.hooks or module.aliases or module.assembly:
        raise UsageError("--backend llvm does not take constructors, aliases or assembly")
    names, data = Names(), module.data
    parts = [define_function(each, names, options) for each in module.functions]
    parts += [define_data(each, names) for each in data]
    symbols = [each.symbol for each in data] + [each.symbol for each in module.functions]
    defined = {symbol.name for symbol in symbols}
    parts += [declare(each, names) for name, each in names.mentioned.items() if name not in defined]
    return "\n".join([f"source_filename = {quoted(module.name)}", TARGET, *parts, ""])
