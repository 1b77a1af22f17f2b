"""The name after `struct`, `union` or `enum` (6.7.2.3)."""

from __future__ import annotations

from ..errors import CompileError
from ..types import EnumType, RecordType, Type
from .state import Parser


def tagged_type(parser: Parser, keyword: str) -> Type:
    """Parse the tag, if there is one. Return the type that it names, which may be a new one."""
    if parser.text == "{":
        return new_type(keyword, "(unnamed)")
    token = parser.name(f"a name or '{{' after '{keyword}'")
    key = f"tag {token.text}"
    # `struct s {` and `struct s;` are about this scope; any other use looks outwards as well.
    is_declaration = parser.text in ("{", ";")
    type = parser.scopes.innermost(key) if is_declaration else parser.scopes.visible.get(key)
    if not isinstance(type, Type):
        type = new_type(keyword, token.text)
        parser.scopes.declare(key, type)
    if not type.name.startswith(keyword):
        raise CompileError(f"'{token.text}' is already the tag of '{type}'", token)
    if parser.text == "{" and (type.is_complete or isinstance(type, RecordType) and type.is_open):
        raise CompileError(f"'{type}' is already defined", token)
    return type


def new_type(keyword: str, tag: str) -> Type:
    name = f"{keyword} {tag}"
    return EnumType(name) if keyword == "enum" else RecordType(name, keyword == "union")
