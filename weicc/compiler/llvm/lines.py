"""With -g: which line of C each instruction came from. LLVM makes the DWARF."""

from __future__ import annotations

from ..ir.code import Function
from ..lexer import Token
from .names import Names, quoted


def file(name: str, names: Names) -> str:
    return names.node(f'!DIFile(filename: {quoted(name)}, directory: "")')


def compile_unit(name: str, names: Names) -> str:
    fields = f"language: DW_LANG_C11, file: {file(name, names)}, emissionKind: LineTablesOnly"
    return names.node(f"distinct !DICompileUnit({fields})")


def subprogram(function: Function, names: Names) -> str:
    name, line, _ = function.token.position()
    fields = f"name: {quoted(function.symbol.name)}, file: {file(name, names)}, scopeLine: {line}"
    fields += f", type: !DISubroutineType(types: !{{}}), unit: {names.compile_unit}"
    return names.node(f"distinct !DISubprogram({fields}, spFlags: DISPFlagDefinition)")


def location(token: Token, scope: str, names: Names) -> str:
    name, line, _ = token.position()
    block = f"!DILexicalBlockFile(scope: {scope}, file: {file(name, names)}, discriminator: 0)"
    return names.node(f"!DILocation(line: {line}, scope: {names.node(block)})")
