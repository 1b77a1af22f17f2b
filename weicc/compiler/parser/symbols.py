"""What a program can tell the linker: asm labels, aliases, sections and weak symbols."""

from __future__ import annotations

import re

from .. import tree, types
from ..errors import CompileError
from ..lexer import Token
from ..tree import Expression, Variable
from . import attributes, expressions
from .state import Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tree import Attributes

# These attributes take a string that goes into the assembly as it is, so it must be just a word.
SYMBOL = r"[A-Za-z_.][\w.$]*"
WORDS = {
    "alias": SYMBOL,
    "weakref": SYMBOL,
    "asm": f"%?{SYMBOL}",
    "section": r"[\w.$-]+",
}


def check_word(name: str, given: list[Expression], token: Token) -> None:
    if name == "weakref" and not given:
        return  # An alias attribute will name its target.
    if len(given) != 1 or not isinstance(given[0], tree.String):
        raise CompileError(f"'{name}' takes one string", token)
    if not re.fullmatch(WORDS[name].encode(), given[0].data[:-1]):
        raise CompileError(f"this string cannot be used with '{name}'", given[0].token)


def asm_label(parser: Parser, found: Attributes) -> None:
    """asm-label = "asm" "(" string ")" attributes. It gives the symbol a name of its own."""
    token = parser.advance()
    found["asm"] = expressions.arguments(parser)
    check_word("asm", found["asm"], token)
    attributes.attributes(parser, found)


def weak_pragma(parser: Parser, pragma: Token) -> None:
    """ "#pragma" "weak" name ("=" name)?"""
    match = re.fullmatch(r"#pragma weak (\w+) ?(?:= ?(\w+))?", pragma.text)
    if not match:
        raise CompileError("#pragma weak takes a name, or 'name = other'", pragma)
    name, target = match.groups()
    if target:
        variable = parser.linked.setdefault(name, external(name, types.VOID, pragma))
        variable.attributes["alias"] = [tree.String(target.encode() + b"\0", types.VOID, pragma)]
    if name in parser.linked:
        parser.linked[name].attributes["weak"] = []


def external(name: str, type: types.Type, token: Token) -> Variable:
    variable = Variable(name, type, token, is_static=True)
    variable.linkage = "external"
    return variable


def resolve_aliases(parser: Parser) -> None:
    """An alias may come before its target, so this waits for the end of the file."""
    aliases = [
        each for each in parser.linked.values() if each.word("alias") or each.word("weakref")
    ]
    if not aliases:
        return
    named = {each.word("asm") or each.name: each for each in parser.linked.values()}
    for alias in aliases:
        if alias.initializer or alias.is_defined and isinstance(alias.type, types.FunctionType):
            raise CompileError(f"'{alias.name}' is an alias, so cannot be defined", alias.token)
        if alias in parser.unit.variables:  # What looked like a tentative definition was none.
            parser.unit.variables.remove(alias)
        alias.is_defined = "weakref" not in alias.attributes
    for alias in aliases:
        name = alias.word("alias") or alias.word("weakref")
        target = named.get(name)
        if target and target.is_defined and target is not alias:
            alias.is_defined = True
            parser.unit.aliases.append((alias, target))
        elif alias.is_defined:
            raise CompileError(f"the alias needs '{name}' to be defined in this file", alias.token)
        else:  # A weakref is another file's symbol, which is weak unless it is also used plainly.
            alias.linkage = "external"
            alias.attributes["asm"] = alias.attributes.get("alias") or alias.attributes["weakref"]
            if not (target and target.is_address_taken):
                alias.attributes["weak"] = []
