"""What lowering keeps track of: for the whole file, and for the function in hand."""

from __future__ import annotations

from .. import tree, types
from ..check.conversions import refuse_vector
from ..ir import code
from ..ir.builder import Builder
from ..ir.code import Block, Operand, Register, Slot, Symbol
from ..ir.scopes import Scope, Site
from ..lexer import Token
from ..options import EVERYTHING, Options
from ..scalars import U8, U64, Scalar
from ..types import ArrayType, RecordType, Type
from .linking import describe_for_linker

LARGEST_DETAILED_SHAPE = 16


class Statics:
    """Gives a symbol to everything static, and remembers which of them have been asked for."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.module = code.Module()
        self.symbols = self.module.symbols
        self.strings: dict[tuple[bytes, int], Symbol] = {}
        self.mentioned: list[tree.Variable] = []
        self.shapes: dict[Type, code.Shape] = {}

    def symbol(self, variable: tree.Variable) -> Symbol:
        if variable in self.symbols:
            return self.symbols[variable]
        name = variable.name or ".Lobject"
        if not variable.linkage:  # No C name has a dot in it, so this cannot clash with anything.
            name += f".{len(self.symbols)}"
        symbol = self.symbols[variable] = Symbol(variable.word("asm") or name)
        symbol.size = variable.type.size
        symbol.is_global = variable.linkage == "external"
        symbol.is_defined = variable.is_defined and not (variable.is_inline and symbol.is_global)
        symbol.is_function = isinstance(variable.type, types.FunctionType)
        symbol.is_weak = "weak" in variable.attributes
        symbol.is_thread_local = variable.is_thread_local
        symbol.is_alias = "alias" in variable.attributes or "asm" in variable.attributes
        symbol.section = variable.word("section")
        if symbol.is_global:
            describe_for_linker(symbol, variable, self.options)
        self.mentioned.append(variable)
        return symbol

    def label_symbol(self, label: tree.Label) -> Symbol:
        return self.symbols.setdefault(label, Symbol(f".Llabel.{len(self.symbols)}"))

    def string(self, node: tree.String) -> Symbol:
        key = node.data, node.type.align
        if key not in self.strings:
            self.strings[key] = Symbol(f".Lstring.{len(self.strings)}")
            data = code.Data(self.strings[key], len(node.data), node.type.align)
            data.image += node.data
            data.unit, data.is_constant = node.type.align, True
            self.module.data.append(data)
        return self.strings[key]

    def passed_as(self, type: Type) -> Scalar | code.Shape:
        if not isinstance(type, RecordType | types.WideType):
            return type.scalar.register
        type = type.unqualified
        if type not in self.shapes:
            parts = scalars_in(type, 0) if type.size <= LARGEST_DETAILED_SHAPE else []
            self.shapes[type] = code.Shape(type.size, type.align, parts)
        return self.shapes[type]


def scalars_in(type: Type, offset: int) -> list[tuple[int, Scalar]]:
    if not type.size:
        return []
    parts = []
    if isinstance(type, ArrayType):
        parts = scalars_in(type.element, offset)
        for start in range(offset, offset + type.size, type.element.size)[1:]:
            for place, scalar in scalars_in(type.element, start):
                # In an array of packed structs, gcc asks only the first to be aligned.
                parts += as_bytes(place, scalar.size) if place % scalar.size else [(place, scalar)]
    elif isinstance(type, RecordType):
        for field in type.fields:
            refuse_vector(types.innermost_element(field.type), field.token)
            start = offset + field.offset
            if field.width is None:
                parts += scalars_in(field.type, start)
            elif field.width:
                parts += as_bytes(start, (field.bit + field.width + 7) // 8)
    elif type.is_wide:
        parts = [(offset, U64), (offset + U64.size, U64)]
    else:
        parts.append((offset, type.scalar))
    return list(dict.fromkeys(parts))


def as_bytes(offset: int, size: int) -> list[tuple[int, Scalar]]:
    return [(offset + byte, U8) for byte in range(size)]


class Context(Builder):
    def __init__(
        self,
        statics: Statics,
        source: tree.Function,
        function: code.Function,
        folds_arithmetic: bool,
    ) -> None:
        super().__init__(function)
        self.statics = statics
        self.source = source
        self.folds_arithmetic = folds_arithmetic
        self.homes: dict[tree.Variable, Register | Slot] = {}
        self.blocks: dict[tree.Label, Block] = {}
        self.placeholders: dict[tree.Placeholder, Operand] = {}
        self.stack_before: dict[tree.Variable, Register] = {}  # For each variable-length array.
        # For each scalar that starts with no value: the blocks that mention it, and in each the
        # first mention, if that reads it.
        self.mentions: dict[tree.Variable, dict[Block, Token | None]] = {}
        self.scope = Scope(source, None)
        # For a debugger's sake, keep variables in the frame, and leave by the closing brace.
        is_optimized = statics.options.optimize and not source.calls_setjmp
        self.is_watched = statics.options.debug == EVERYTHING and not is_optimized
        self.result, self.exit = tree.Variable("", source.result, source.end), tree.Label()

    def mention(self, node: tree.Expression, reads: bool) -> None:
        if type(node) is tree.Name and node.variable in self.mentions and self.block:
            self.mentions[node.variable].setdefault(self.block, node.token if reads else None)

    def block_at(self, label: tree.Label) -> Block:
        if label not in self.blocks:
            self.blocks[label] = Block()
            if label.is_address_taken:
                self.blocks[label].symbol = self.statics.label_symbol(label)
        return self.blocks[label]


class ScopedContext(Context):
    def emit(self, instruction: code.Instruction) -> Register:
        super().emit(instruction)
        instruction.token = Site(self.token, self.scope)
        return instruction.result
