"""A whole file: its functions, and then calls that tell the linker what it has and wants."""

from __future__ import annotations

from ..ir.code import Data, Module, Symbol
from ..ir.hooks import hooks_as_data
from ..options import UsageError
from .functions import Translator
from .names import Names


def translate(module: Module) -> str:
    if any(text.strip() for text in module.assembly):
        raise UsageError("--backend ir cannot run the assembly at the top level of a file")
    names = Names()
    lines = ["from .interpreter.numbers import *"]
    for function in module.functions:
        symbol, translator = function.symbol, Translator(function, names)
        lines += ["", *translator.translate(), ""]
        lines.append(f"define_function({announce(symbol)}, f{names.symbol(symbol)})")
        for number, label in enumerate(translator.labels, start=1):
            lines.append(f"define_label({label.name!r}, {number})")
    lines += map(define_data, module.data + hooks_as_data(module))
    for symbol, target in module.aliases:
        lines.append(f"define_alias({announce(symbol)}, {target.name!r})")
    for symbol, name in names.symbols.items():
        lines.append(f"link({announce(symbol)}, 'f{name}', 'a{name}')")
    return "\n".join(lines) + "\n"


def announce(symbol: Symbol) -> str:
    linkage = "weak" if symbol.is_weak else "common" if symbol.is_common else "global"
    return f"{symbol.name!r}, {linkage if symbol.is_global else 'local'!r}"


def define_data(data: Data) -> str:
    addresses = ", ".join(
        f"({offset}, {announce(symbol)}, {addend})"
        for offset, (symbol, addend) in data.addresses.items()
    )
    image = bytes(data.image).rstrip(b"\0")
    contents = f"{data.size}, {image!r}, [{addresses}], {data.is_constant}"
    section = f", {data.symbol.section!r}, {data.align}" * bool(data.symbol.section)
    return f"define_data({announce(data.symbol)}, {contents}{section})"
