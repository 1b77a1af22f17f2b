"""Initialisers (6.7.9). However they are nested, the result is a flat list of Pieces.

Braces may be left out, and a designator may jump anywhere, so the parser keeps a path from the
nearest open brace down to the part that the next value is for.
"""

from __future__ import annotations

from .. import tree, types
from ..check.compatibility import alike
from ..check.conversions import as_if_assigned, integer_constant, require_complete
from ..check.lvalues import member_path
from ..errors import CompileError
from ..lexer import Token
from ..model import LARGEST_VARIABLE
from ..tree import Expression, Piece
from ..types import ArrayType, Field, RecordType, Type
from . import expressions
from .state import Parser

AGGREGATES = (ArrayType, RecordType)


class Level:
    """An array, struct or union that is being filled, and which of its parts is next."""

    def __init__(self, type: Type, offset: int) -> None:
        self.type = type
        self.offset = offset
        self.index = 0
        self.last = 0  # The end of the range in `[first ... last] =`.
        self.fields: list[Field] = []
        self.length: int | None = None
        if isinstance(type, RecordType):  # Bit-fields with no name are only padding.
            self.fields = [field for field in type.fields if field.name or field.width is None]
            self.length = len(self.fields)
        elif isinstance(type, ArrayType):
            self.length = type.length

    def is_full(self) -> bool:
        return self.length is not None and self.index >= self.length

    def part(self) -> tuple[Type, int, Field | None]:
        if isinstance(self.type, ArrayType):
            return self.type.element, self.offset + self.index * self.type.element.size, None
        field = self.fields[self.index]
        return field.type, self.offset + field.offset, None if field.width is None else field

    def step(self) -> None:
        is_union = isinstance(self.type, RecordType) and self.type.is_union
        self.index = len(self.fields) if is_union else self.index + 1


def initialize(parser: Parser, variable: tree.Variable) -> None:
    """initializer = assignment | "{" (designators? initializer),* "}" """
    type, token = variable.type, parser.token
    if not isinstance(type, ArrayType):
        require_complete(type, f"'{variable.name}'", variable.token)
    elif type.sized_by:
        raise CompileError("a variable-length array cannot have an initialiser", token)
    filler = Filler(parser)
    if parser.text == "{":
        length = filler.braced(type, 0, None)
    else:
        value = expressions.assignment(parser)
        # gcc lets a static array start as a compound literal.
        is_literal = isinstance(value, tree.CompoundLiteral) and variable.is_static
        fits = (
            is_string_for(type, value) or is_literal and value.type.size and alike(type, value.type)
        )
        if isinstance(type, ArrayType) and not fits:
            raise CompileError(f"the initialiser of '{type}' must be a list in braces", token)
        length = filler.put(type, 0, None, value)
    if isinstance(type, ArrayType) and type.length is None:
        variable.type = ArrayType(type.element, length)
    elif filler.end > type.size:
        if not variable.is_static:
            raise CompileError("only a static variable can fill its flexible array", token)
        parser.report.extension("initialising a flexible array", token)
    variable.initializer = filler.pieces


def is_string_for(type: Type, value: Expression) -> bool:
    if not (isinstance(value, tree.String) and isinstance(type, ArrayType)):
        return False
    assert isinstance(value.type, ArrayType)
    element, unit = type.element.unqualified, value.type.element
    is_character = element in (types.CHAR, types.SIGNED_CHAR, types.UNSIGNED_CHAR)
    return is_character if unit.size == 1 else alike(element, unit)


class Filler:
    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        self.pieces: list[Piece] = []
        self.end = 0  # Nothing from here on has been given a value.
        self.union_members: dict[tuple[int, Type], int] = {}

    def add(self, piece: Piece, token: Token, reach: int = 0) -> None:
        self.pieces.append(piece)
        self.end = max(self.end, piece.offset + piece.size + reach)
        if self.end > LARGEST_VARIABLE:
            raise CompileError(f"this is past the limit of {LARGEST_VARIABLE:,} bytes", token)

    def clear(self, offset: int, size: int) -> None:
        """A part that is initialised again keeps nothing of its earlier value."""
        if offset < self.end and size:
            self.pieces.append(Piece(offset, size, None))

    def put(self, type: Type, offset: int, field: Field | None, value: Expression) -> int:
        """Give one part its value. For a string, return the length that it asks for."""
        if not isinstance(type, ArrayType):
            value = as_if_assigned(self.parser.report, value, type, "the initialiser")
            size = type.size if field is None else (field.bit + (field.width or 0) + 7) // 8
            self.add(Piece(offset, size, value, field), value.token)
            return 1
        length = value.type.size // type.element.size
        if type.length is not None and length - 1 > type.length:  # The closing zero may be lost.
            self.parser.report.violation(f"this string is too long for '{type}'", value.token)
        self.clear(offset, type.size)
        size = value.type.size if type.length is None else min(value.type.size, type.size)
        self.add(Piece(offset, size, value), value.token)
        return length

    def braced(self, type: Type, offset: int, field: Field | None) -> int:
        """Parse a list in braces, and return how many elements it reaches."""
        parser = self.parser
        token = parser.expect("{")
        if parser.text == "}":
            parser.report.extension("empty braces as an initialiser", token, since=2023)
        if not isinstance(type, AGGREGATES):
            length = self.braced_scalar(type, offset, field)
        else:
            self.clear(offset, type.size)
            length = self.items([Level(type, offset)])
        parser.expect("}")
        return length

    def braced_scalar(self, type: Type, offset: int, field: Field | None) -> int:
        parser = self.parser
        if parser.text == "{":
            if parser.peek() != "{":  # Once is enough.
                parser.report.violation("too many braces around a single value", parser.token)
            self.braced(type, offset, field)
        elif parser.text == "}":
            self.put(type, offset, field, tree.Number(0, types.INT, parser.token))
        else:
            self.put(type, offset, field, expressions.assignment(parser))
        while parser.accept(",") and parser.text != "}":
            self.excess(type)
        return 1

    def items(self, path: list[Level]) -> int:
        parser, top = self.parser, path[0]
        length = 0
        while parser.text != "}":
            is_designated = parser.text in ("[", ".")
            if is_designated:
                self.designators(path)
            elif is_designated := parser.peek() == ":" and parser.at_name():
                self.old_designator(path)
            while len(path) > 1 and path[-1].is_full():
                path.pop()
                path[-1].step()
            if top.is_full():
                self.excess(top.type)
            else:
                length = max(length, self.item(path, is_first=not length and not is_designated))
            if not parser.accept(","):
                break
        return length

    def item(self, path: list[Level], is_first: bool) -> int:
        """Parse one value or list for the part at the end of `path`, and step past that part."""
        top = path[0]
        type, offset, field = path[-1].part()
        if self.parser.text == "{":
            self.braced(type, offset, field)
        else:
            value = expressions.assignment(self.parser)
            if is_first and is_string_for(top.type, value):  # char text[] = {"braces"}
                top.index = top.length = self.put(top.type, top.offset, None, value)
                return top.index
            while isinstance(type, AGGREGATES) and not fills(type, value):
                path.append(Level(type, offset))
                if path[-1].is_full():
                    raise CompileError(f"'{type}' has no room for this value", value.token)
                type, offset, field = path[-1].part()
            self.put(type, offset, field, value)
        self.repeat_ranges(path, type.size, offset, field)
        length = top.index + 1
        path[-1].step()
        return length

    def excess(self, type: Type) -> None:
        self.parser.report.violation(f"too many values for '{type}'", self.parser.token)
        if self.parser.text == "{":
            self.parser.skip_brackets()
        else:
            expressions.assignment(self.parser)

    def designators(self, path: list[Level]) -> None:
        """designators = ("." name | "[" conditional ("..." conditional)? "]")+ "=" """
        parser = self.parser
        del path[1:]
        while True:
            if parser.accept("."):
                self.choose_member(path, parser.name("a member's name"))
            else:
                self.choose_elements(path[-1], parser.expect("["))
            if parser.text not in ("[", "."):
                break
            path.append(Level(*path[-1].part()[:2]))
        if len(path) == 1 and parser.text != "=" and isinstance(path[0].type, ArrayType):
            parser.report.extension("a designator with no '='", parser.token)
        else:
            parser.expect("=")

    def old_designator(self, path: list[Level]) -> None:
        """name ":", which is how gcc spelt `.name =` before C99"""
        del path[1:]
        self.choose_member(path, self.parser.advance())
        self.parser.report.extension("a designator with ':'", self.parser.advance())

    def choose_member(self, path: list[Level], name: Token) -> None:
        for depth, field in enumerate(member_path(path[-1].type, name)):
            if depth:
                path.append(Level(*path[-1].part()[:2]))
            level = path[-1]
            level.index = level.fields.index(field)
            if isinstance(level.type, RecordType) and level.type.is_union:
                union = level.offset, level.type.unqualified
                if self.union_members.get(union, 0) != level.index:
                    self.clear(level.offset, level.type.size)
                self.union_members[union] = level.index

    def choose_elements(self, level: Level, token: Token) -> None:
        parser = self.parser
        if not isinstance(level.type, ArrayType):
            raise CompileError(f"'{level.type}' is not an array, so has no elements", token)
        level.index = level.last = integer_constant(expressions.conditional(parser), "an index")
        if parser.text == "...":
            parser.report.extension("a range of elements", parser.advance())
            level.last = integer_constant(expressions.conditional(parser), "an index")
        parser.expect("]")
        length = LARGEST_VARIABLE if level.length is None else level.length
        if not 0 <= level.index <= level.last < length:
            raise CompileError(f"'{level.type}' has no such element", token)

    def repeat_ranges(self, path: list[Level], size: int, offset: int, field: Field | None) -> None:
        """The first element of each `[a ... b]` has its value: copy that to the others."""
        has_gaps = False  # Does something else lie between the copies made so far?
        for level in reversed(path):
            count = level.last - level.index
            if count > 0 and isinstance(level.type, ArrayType):
                if field or has_gaps:
                    what = "a bit-field" if field else "a second range of partial elements"
                    message = f"a range of elements that leads to {what} is not supported"
                    raise CompileError(message, self.parser.token)
                stride = level.type.element.size
                has_gaps = size < stride
                copies = tree.Repeat(offset, size, stride, count)
                self.add(copies, self.parser.token, reach=count * stride)
                size += count * stride
                level.index = level.last
            level.last = 0


def fills(type: Type, value: Expression) -> bool:
    """Is `value` for the whole of this array or struct, rather than for its first part?"""
    if isinstance(type, ArrayType):
        return is_string_for(type, value)
    return value.type.unqualified is type.unqualified
