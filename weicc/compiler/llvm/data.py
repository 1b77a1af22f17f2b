"""Static data, and what the linker is told about a symbol."""

from __future__ import annotations

from ..ir.code import Data, Symbol
from .names import Names, Typed, listed, quoted, spelt


def linkage(symbol: Symbol) -> str:
    if not symbol.is_global:
        words = ["internal"]
    elif not symbol.is_defined:  # C's inline definition: another file has the code.
        words = ["available_externally"]
    else:
        words = ["weak"] if symbol.is_weak else ["common"] * symbol.is_common
        words += ["dso_local"] * (not symbol.is_preemptible)
    return "".join(f"{word} " for word in words + manner(symbol))


def manner(symbol: Symbol) -> list[str]:
    visibility = symbol.visibility.replace("internal", "hidden")
    return [visibility] * (visibility != "default") + ["thread_local"] * symbol.is_thread_local


def placing(symbol: Symbol, align: int) -> list[str]:
    section = [f"section {quoted(symbol.section)}"] * bool(symbol.section)
    return section + [f"align {align}"] * bool(align)


def declare(symbol: Symbol, names: Names) -> str:
    name, weak = f"@{spelt(symbol)}", ["extern_weak"] * symbol.is_weak
    if symbol.is_function or name in names.prototypes:
        result, parameters = names.prototypes.get(name, ("void", "..."))
        return " ".join(["declare", *weak, *manner(symbol), result, f"{name}({parameters})"])
    return " ".join([name, "=", *(weak or ["external"]), *manner(symbol), "global [0 x i8]"])


def define_data(data: Data, names: Names) -> str:
    """Its type is a packed struct: runs of bytes, with the addresses between them."""
    pieces, done = [], 0
    for offset, (symbol, addend) in sorted(data.addresses.items()):
        address = f"getelementptr (i8, ptr {names.symbol(symbol)}, i64 {addend})"
        pieces += [*run_of_bytes(data.image[done:offset], offset - done), ("ptr", address)]
        done = offset + 8
    pieces += run_of_bytes(data.image[done:], data.size - done)
    value = f"<{{ {', '.join(type for type, _ in pieces)} }}> <{{ {listed(pieces)} }}>"
    symbol, kind = data.symbol, "constant" if data.is_constant else "global"
    definition = f"@{spelt(symbol)} = {linkage(symbol)}{kind} {value}"
    return ", ".join([definition, *placing(symbol, data.align)])


def run_of_bytes(image: bytearray, size: int) -> list[Typed]:
    runs = [(f"[{len(image)} x i8]", f"c{quoted(image)}")] * bool(image)
    return runs + [(f"[{size - len(image)} x i8]", "zeroinitializer")] * (size > len(image))
