"""A whole file: its functions, and then calls that tell the linker what it has and wants."""

from __future__ import annotations

from ..ir.code import Module, Symbol
from ..options import UsageError
from .functions import Translator
from .names import Names


def translate(module: Module) -> str:
    if any(text.strip() for text in module.assembly):
        raise UsageError("--backend ir cannot run the assembly at the top level of a file")
    if module.data or module.hooks:
        raise UsageError("--backend ir has no memory for strings, statics or constructors")
    names = Names()
    lines = ["from .interpreter.numbers import *"]
    for function in module.functions:
        symbol, translator = function.symbol, Translator(function, names)
        lines += ["", *translator.translate(), ""]
        lines.append(f"define_function({announce(symbol)}, f{names.symbol(symbol)})")
        for number, label in enumerate(translator.labels, start=1):
            lines.append(f"define_label({label.name!r}, {number})")
    for symbol, target in module.aliases:
        lines.append(f"define_alias({announce(symbol)}, {target.name!r})")
    for symbol, name in names.symbols.items():
        lines.append(f"link({announce(symbol)}, 'f{name}', 'a{name}')")
    return "\n".join(lines) + "\n"


def announce(symbol: Symbol) -> str:
    linkage = "weak" if symbol.is_weak else "common" if symbol.is_common else "global"
    return f"{symbol.name!r}, {linkage if symbol.is_global else 'local'!r}"
