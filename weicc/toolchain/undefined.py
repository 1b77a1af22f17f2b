"""The message for symbols that nothing defines: who wanted each, and what may have been meant."""

from __future__ import annotations

from .errors import suggestion
from .objects import FILE, LOCAL
from .symbol_table import ENTRY, Input, SymbolTable

MAX_SYMBOLS, MAX_USERS = 10, 3


def explain_undefined(missing: dict[str, list[tuple[Input, int, int]]], table: SymbolTable) -> str:
    """`missing` has each name's uses: the file, the section and the offset."""
    if not missing:
        return f"error: the program has no '{ENTRY}', where it would begin{_hint(ENTRY, table)}"
    lines = []
    for name, uses in list(missing.items())[:MAX_SYMBOLS]:
        if name == "main":
            lines.append(f"error: the program has no 'main' function{_hint(name, table)}")
            continue
        lines.append(f"error: undefined symbol '{name}'{_hint(name, table)}")
        users = list(dict.fromkeys(_user(*use) for use in uses[:100]))
        lines += [f"    used {user}" for user in users[:MAX_USERS]]
        if len(users) > MAX_USERS:
            lines.append("    and elsewhere")
    if len(missing) > MAX_SYMBOLS:
        lines.append(f"and {len(missing) - MAX_SYMBOLS} more undefined symbols")
    return "\n".join(lines)


def _user(owner: Input, section: int, offset: int) -> str:
    before = [
        symbol
        for symbol in owner.file.symbols
        if symbol.section == section
        and symbol.value <= offset
        and symbol.name[:2] not in ("", ".L")
    ]
    if not before:
        return f"in {owner.file.name}"
    return f"by '{max(before, key=lambda symbol: symbol.value).name}' in {owner.file.name}"


def _hint(name: str, table: SymbolTable) -> str:
    for owner in table.inputs:
        for symbol in owner.file.symbols:
            is_private = symbol.binding == LOCAL and symbol.kind != FILE and symbol.section >= 0
            if symbol.name == name and is_private and not owner.gives_way:
                return f"; {owner.file.name} has one, but it is static (in assembly: not .globl)"
    if "_" + name in table.definitions:
        return (
            f"; there is '_{name}', but names on Linux take no leading underscore, unlike on macOS"
        )
    # A library need not say what it offers, but archives and the bundled one have an index.
    offered = [other for library in table.libraries for other in getattr(library, "index", ())]
    return suggestion(name, [*table.definitions, *(offered if name != "main" else ())])
