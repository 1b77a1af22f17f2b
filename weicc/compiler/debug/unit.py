"""The entries for a file and its functions."""

from __future__ import annotations

from ..ir.code import Module
from ..x86.names import Names
from .entries import Entry, address, offset_of, write_unit

C99 = 0x0C


def describe(module: Module, names: Names) -> list[str]:
    root = Entry("compile_unit", name=module.name, producer="weicc", language=C99)
    # The assembler makes the table of lines, out of the .loc directives.
    lines = ["", ".section .debug_line", ".Llines:", ".section .debug_ranges", ".Lranges:"]
    root.attributes |= {"stmt_list": offset_of(".Llines"), "ranges": offset_of(".Lranges")}
    root.attributes["low_pc"] = address("0")  # What is added to each address in a range.
    names.file(module.name)
    for function in module.functions:
        start, end = names.extents[function.symbol]
        file, line, _ = function.token.position()
        root.add(
            "subprogram",
            name=function.symbol.name,
            external=function.symbol.is_global,
            decl_file=names.file(file),
            decl_line=line,
            low_pc=address(start),
            high_pc=address(end),
        )
        lines.append(f".quad {start}, {end}")
    return [*lines, ".quad 0, 0", "", *write_unit(root)]
