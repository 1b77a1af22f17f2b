"""Under -g, an instruction's token also says which block of C, or which inlined call, it is in.

Every pass hands tokens on to the instructions that it makes, so only inlining need know of this.
"""

from __future__ import annotations

from .. import tree
from ..lexer import Token
from .code import Block


class Scope:
    def __init__(self, source: tree.Block | tree.Function, outer: Scope | None) -> None:
        self.source = source
        self.outer = outer
        self.call: Token | None = None  # Where the function was called, if it has been inlined.


class Site(Token):
    def __init__(self, token: Token, scope: Scope) -> None:
        super().__init__(token.kind, token.text, token.source, token.offset, origin=token.origin)
        self.scope = scope


def move_into(call: Site, body: list[Block]) -> None:
    """Give an inlined copy of a function its own copies of the scopes, inside that of the call."""
    copies: dict[Scope, Scope] = {}

    def copy(scope: Scope) -> Scope:
        if scope not in copies:
            copies[scope] = Scope(scope.source, copy(scope.outer) if scope.outer else call.scope)
            copies[scope].call = scope.call if scope.outer else call
        return copies[scope]

    for block in body:
        for instruction in block.instructions:
            assert isinstance(instruction.token, Site)
            instruction.token = Site(instruction.token, copy(instruction.token.scope))
