"""GNU's cleanup attribute: a function to call with a variable's address when its scope ends.

Every way out of a scope already gives back its variable-length arrays, so such a variable joins
the list of those. Only `return` needs more, as it would drop the whole frame at once.
"""

from __future__ import annotations

from .. import tree
from ..check import calls, lvalues
from ..errors import CompileError
from ..tree import Statement, Variable
from .state import Body, Parser


def schedule(parser: Parser, body: Body, variable: Variable) -> None:
    given, token = variable.attributes["cleanup"], variable.token
    if len(given) != 1 or not isinstance(given[0], tree.Name):
        raise CompileError("'cleanup' takes the name of one function", token)
    address = lvalues.address_of(parser.report, tree.Name(variable, token), token)
    variable.cleanup = calls.call(parser.report, given[0], [address], token)
    if variable not in body.vlas:
        body.vlas += (variable,)


def pending(body: Body) -> tuple[Variable, ...]:
    return tuple(variable for variable in body.vlas if variable.cleanup)


def before_return(body: Body, node: tree.Return) -> Statement:
    """The result is worked out first, and kept safe from what the cleanups may do."""
    if not pending(body):
        return node
    saving: list[Statement] = []
    if node.value:
        result = Variable("result", body.function.result, node.token)
        result.initializer = [tree.Piece(0, result.type.size, node.value)]
        saving, node.value = [tree.Declare(result)], tree.Name(result, node.token)
    return tree.Block([tree.Block(saving, pending(body)), node])
