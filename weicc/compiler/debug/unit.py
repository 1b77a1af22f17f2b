"""The entries for a file, its functions, their scopes and their variables."""

from __future__ import annotations

from itertools import pairwise

from .. import tree
from ..ir.code import Function, Module
from ..ir.scopes import Scope
from ..types import EnumType, FunctionType, Type
from ..x86.names import Names
from .entries import Encoded, Entry, address, offset_of, write_unit
from .locations import CFA, location, program
from .types import Types

C99 = 0x0C
Stretch = tuple[str, str]  # The labels at each end of some code.


def describe(module: Module, names: Names) -> list[str]:
    root = Entry("compile_unit", name=module.name, producer="weicc", language=C99)
    describer = Describer(root, module, names)
    names.file(module.name)
    describer.declare(root, module.names)
    code = [describer.function(function) for function in module.functions]
    root.attributes |= {"stmt_list": offset_of(".Llines"), "ranges": describer.ranges(code)}
    root.attributes["low_pc"] = address("0")  # What is added to each address in a range.
    # The assembler makes the table of lines, out of the .loc directives.
    lines = ["", ".section .debug_line", ".Llines:", ".section .debug_ranges"]
    return [*lines, *describer.range_lines, "", *write_unit(root)]


class Describer:
    def __init__(self, root: Entry, module: Module, names: Names) -> None:
        self.root, self.module, self.names = root, module, names
        self.types = Types(root, module)
        self.entries: dict[Scope, Entry] = {}
        self.range_lines: list[str] = []

    def ranges(self, stretches: list[Stretch]) -> Encoded:
        label = self.names.label()
        self.range_lines += [f"{label}:", *(f".quad {a}, {b}" for a, b in [*stretches, (0, 0)])]
        return offset_of(label)

    def function(self, function: Function) -> Stretch:
        changes = self.names.scopes[function.symbol]
        stretches: dict[Scope, list[Stretch]] = {}
        for (start, scope), (end, _) in pairwise(changes):
            while scope.outer:  # What is in a scope is also in those around it.
                own = stretches.setdefault(scope, [])
                own.append((own.pop()[0] if own and own[-1][1] == start else start, end))
                scope = scope.outer
        (start, outermost), (end, _) = changes[0], changes[-1]
        extent = {"low_pc": address(start), "high_pc": address(end), "frame_base": program([CFA])}
        self.scope(outermost).attributes |= extent
        for scope, own in stretches.items():
            self.scope(scope).attributes["ranges"] = self.ranges(own)
        return start, end

    def scope(self, scope: Scope) -> Entry:
        if scope not in self.entries:
            source, outer = scope.source, self.scope(scope.outer) if scope.outer else self.root
            if isinstance(source, tree.Function):
                self.entries[scope] = self.subprogram(outer, source, scope)
            else:
                self.entries[scope] = outer.add("lexical_block")
                self.declare(self.entries[scope], source.names)
        return self.entries[scope]

    def subprogram(self, outer: Entry, source: tree.Function, scope: Scope) -> Entry:
        variable = source.variable
        file, line, _ = (scope.call or source.token).position()
        if scope.call:
            entry = outer.add("inlined_subroutine", call_file=self.names.file(file), call_line=line)
        else:
            entry = outer.add("subprogram", decl_file=self.names.file(file), decl_line=line)
        entry.attributes |= {"name": variable.name, "external": variable.linkage == "external"}
        self.declare(entry, source.names, [each.name for each in source.parameters])
        self.types.finish_function(entry, variable.type, variable.typedef)
        return entry

    def declare(self, entry: Entry, names: tree.Names, parameters: list[str] | None = None) -> None:
        tags = [each for key, each in names.items() if " " in key and isinstance(each, Type)]
        self.types.owners |= dict.fromkeys(tags, entry)
        for type in tags:  # Its constants may be in use, even if no variable has this type.
            constants = type.constants if isinstance(type, EnumType) else []
            if constants and not constants[0][1].token.source.is_system:
                self.types.of(type)
        for name in dict.fromkeys([*(parameters or []), *names]):
            if isinstance(variable := names.get(name), tree.Variable):
                is_parameter = name in (parameters or [])
                self.variable(entry, "formal_parameter" if is_parameter else "variable", variable)

    def variable(self, owner: Entry, tag: str, variable: tree.Variable) -> None:
        symbol = self.module.symbols.get(variable)
        if isinstance(variable.type, FunctionType) or variable.is_static and not symbol:
            return
        type = self.types.of(variable.type, variable.typedef)
        entry = owner.add(tag, name=variable.name, type=type)
        entry.attributes["external"] = variable.linkage == "external"
        if symbol and not symbol.is_defined:
            entry.attributes["declaration"] = True
        else:
            entry.attributes["location"] = location(variable, self.module, self.names)
