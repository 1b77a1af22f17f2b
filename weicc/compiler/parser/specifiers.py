"""The first half of a declaration, such as `static const unsigned long`."""

from __future__ import annotations

from .. import tree, types
from ..check import operators
from ..check.conversions import value_of
from ..errors import CompileError, did_you_mean
from ..lexer import Token
from ..types import QUALIFIERS, ArrayType, FunctionType, PointerType, Type
from . import attributes, declarators, enums, expressions, records
from .keywords import KEYWORDS
from .state import Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tree import Attributes

SPELLINGS = {
    types.VOID: "void",
    types.BOOL: "_Bool",
    types.CHAR: "char",
    types.SIGNED_CHAR: "signed char",
    types.UNSIGNED_CHAR: "unsigned char",
    types.SHORT: "short, short int, signed short, signed short int",
    types.UNSIGNED_SHORT: "unsigned short, unsigned short int",
    types.INT: "int, signed, signed int",
    types.UNSIGNED_INT: "unsigned, unsigned int",
    types.LONG: "long, long int, signed long, signed long int",
    types.UNSIGNED_LONG: "unsigned long, unsigned long int",
    types.LONG_LONG: "long long, long long int, signed long long, signed long long int",
    types.UNSIGNED_LONG_LONG: "unsigned long long, unsigned long long int",
    types.INT128: "__int128, signed __int128",
    types.UNSIGNED_INT128: "unsigned __int128",
    types.FLOAT: "float",
    types.DOUBLE: "double",
    types.LONG_DOUBLE: "long double",
    types.INFERRED: "__auto_type",
}
# The words of a type may come in any order.
BASIC_TYPES = {
    tuple(sorted(words.split())): type
    for type, spellings in SPELLINGS.items()
    for words in spellings.split(",")
}
TYPE_WORDS = {word for words in BASIC_TYPES for word in words}
STORAGE_CLASSES = {"typedef", "extern", "static", "auto", "register"}
MODIFIERS = {"inline", "_Noreturn", "_Thread_local", "_Alignas"}
COMPOUND_TYPES = {"struct", "union", "enum", "__typeof__", "__typeof_unqual__"}
UNSUPPORTED = {
    "_Complex", "_Imaginary", "_BitInt", "_Decimal32", "_Decimal64", "_Decimal128",
    "__float128",
}  # fmt: skip
SPECIFIERS = {
    *TYPE_WORDS, *QUALIFIERS, *STORAGE_CLASSES, *MODIFIERS, *COMPOUND_TYPES, *UNSUPPORTED,
    "__attribute__",
}  # fmt: skip


class Specifiers:
    def __init__(self, token: Token) -> None:
        self.token = token
        self.type: Type = types.INT
        self.typedef: tree.Variable | None = None
        self.storage = ""
        self.modifiers: set[str] = set()
        self.attributes: Attributes = {}

    def refuse_extras(self, what: str, allowed: tuple[str, ...] = ()) -> None:
        for word in (self.storage, *sorted(self.modifiers)):
            if word and word not in allowed:
                raise CompileError(f"{what} cannot be '{word}'", self.token)


def starts_specifiers(parser: Parser, text: str) -> bool:
    """C cannot be parsed without its symbol table: `T * x` declares x if T names a type."""
    if text in SPECIFIERS:
        return True
    meaning = parser.scopes.visible.get(text)
    return isinstance(meaning, Type) or text == "bool" and not meaning and parser.options.gnu


def specifiers(parser: Parser) -> Specifiers:
    """specifiers = (type-word | qualifier | storage-class | modifier | named-type)+"""
    result = Specifiers(parser.token)
    words: list[str] = []
    named: Type | None = None
    qualifiers = 0
    while True:
        text = parser.text
        if text in TYPE_WORDS:
            if named:
                raise second_type(parser)
            words.append(text)
            parser.advance()
        elif text not in SPECIFIERS:
            if words or named:
                break
            meaning = parser.scopes.visible.get(text)
            if isinstance(meaning, Type):
                named, result.typedef = meaning, parser.typedefs.get((text, meaning))
                parser.advance()
            elif not parser.at_c23_keyword():
                break
        elif text in COMPOUND_TYPES or text == "_Atomic" and parser.peek() == "(":
            if named or words:
                raise second_type(parser)
            named = named_type(parser)
        elif text in QUALIFIERS:
            qualifiers |= QUALIFIERS[text]
            parser.advance()
        else:
            modifier(parser, result)
    if result.storage == "auto" and not (named or words) and parser.options.standard >= 2023:
        named = types.INFERRED
    type = named or basic_type(parser, words, result.token)
    if result.attributes:
        type = attributes.applied(result.attributes, type)
    result.type = qualify(type, qualifiers, result.token) if qualifiers else type
    if parser.text == "[":
        attributes.attributes(parser, result.attributes)
    return result


def second_type(parser: Parser) -> CompileError:
    """The usual cause is a struct's definition that does not end in a semicolon."""
    if parser.texts[parser.index - 1] == "}":
        return CompileError("expected ';' after this '}'", parser.tokens[parser.index - 1])
    return CompileError("a declaration can have only one type", parser.token)


def basic_type(parser: Parser, words: list[str], start: Token) -> Type:
    if not words:
        refuse_unknown_type(parser)
        error = parser.expected("a type")
        if parser.text == "main":
            error.hint = "write 'int main'"
        parser.report.outdated(error)
        return types.INT
    type = BASIC_TYPES.get(tuple(sorted(words)))
    if type is None:
        raise CompileError(f"'{' '.join(words)}' is not a type", start)
    return types.available(type, start)


def refuse_unknown_type(parser: Parser) -> None:
    """A name with another name or a * after it was surely meant as a type."""
    name = parser.text
    if parser.at_name() and (parser.peek() == "*" or parser.peek().isidentifier()):
        visible = parser.scopes.visible
        known = [key for key, meaning in visible.items() if isinstance(meaning, Type)]
        hint = did_you_mean(name, [*known, *sorted(KEYWORDS)])
        if f"tag {name}" in visible:
            hint = f"write '{visible[f'tag {name}']}'"
        raise CompileError(f"'{name}' is not the name of a type", parser.token, hint, name)


def modifier(parser: Parser, result: Specifiers) -> None:
    """storage-class | "inline" | "_Noreturn" | "_Thread_local" | alignas | attributes"""
    text = parser.text
    if text == "__attribute__":
        attributes.attributes(parser, result.attributes)
        return
    token = parser.advance()
    if text in UNSUPPORTED:
        raise CompileError(f"{text} is not supported", token)
    if text in MODIFIERS:
        result.modifiers.add(text)
    elif result.storage:
        raise CompileError(f"'{text}' cannot go with '{result.storage}'", token)
    else:
        result.storage = text
    if text == "_Alignas":
        result.attributes.setdefault("aligned", []).append(alignas(parser, token))


def alignas(parser: Parser, token: Token) -> tree.Expression:
    """alignas = "_Alignas" "(" (type-name | conditional) ")" """
    parser.expect("(")
    if starts_specifiers(parser, parser.text):
        value = operators.align_of(parser.report, declarators.type_name(parser), token)
    else:
        value = expressions.conditional(parser)
    parser.expect(")")
    return value


def named_type(parser: Parser) -> Type:
    """named-type = record | enum | "typeof" "(" (type-name | expression) ")"
    | "_Atomic" "(" type-name ")"
    """
    text = parser.text
    if text == "enum":
        return enums.enum(parser)
    if text in ("struct", "union"):
        return records.record(parser)
    token = parser.advance()
    parser.expect("(")
    if text == "_Atomic" or starts_specifiers(parser, parser.text):
        type = declarators.type_name(parser)
    else:
        operand = expressions.expression(parser)
        type = operand.type
        if type.is_variably_modified:
            parser.sizes.append(value_of(operand))
    parser.expect(")")
    if text == "_Atomic":
        if type.qualifiers:
            raise CompileError(f"_Atomic() needs a type with no qualifiers, not '{type}'", token)
        return qualify(type, types.ATOMIC, token)
    return type if text == "__typeof__" else type.unqualified


def qualify(type: Type, qualifiers: int, token: Token) -> Type:
    if qualifiers & types.RESTRICT:
        element = types.innermost_element(type)
        if not isinstance(element, PointerType) or isinstance(element.target, FunctionType):
            raise CompileError("only a pointer to an object can be 'restrict'", token)
    if qualifiers & types.ATOMIC and isinstance(type, ArrayType | FunctionType):
        raise CompileError(f"'{type}' cannot be '_Atomic'", token)
    return type if isinstance(type, FunctionType) else types.qualified(type, qualifiers)
