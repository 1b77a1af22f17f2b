"""Two likely mistakes with local variables, which the tree alone gives away."""

from .. import tree
from ..errors import CompileError, Reporter
from ..lexer import Token
from ..types import PointerType

EXCUSES = {"unused", "maybe_unused", "used", "cleanup"}


def check_used(report: Reporter, variable: tree.Variable) -> None:
    attributes = variable.attributes | (variable.typedef.attributes if variable.typedef else {})
    if EXCUSES.isdisjoint(attributes):
        error = CompileError(f"'{variable.name}' is never used", variable.token)
        report.suspect("unused-variable", error, variable.token)


def check_returned(report: Reporter, value: tree.Expression, keyword: Token) -> None:
    if (variable := pointee(value)) and not variable.is_static:
        what = f"'{variable.name}'" if variable.name else "a compound literal"
        message = f"this returns the address of {what}, whose life ends with the function"
        hint = "take the memory from malloc, or have the caller pass it in"
        report.suspect("return-local-addr", CompileError(message, value.token, hint), keyword)


def pointee(node: tree.Expression) -> tree.Variable | None:
    """The variable that `node` plainly points into."""
    while isinstance(node, tree.Cast | tree.Offset) and isinstance(node.type, PointerType):
        node = node.operand if isinstance(node, tree.Cast) else node.pointer
    if not isinstance(node, tree.AddressOf):
        return None
    node = node.operand
    while isinstance(node, tree.Member):
        node = node.record
    if isinstance(node, tree.Dereference):
        return pointee(node.pointer)
    return node.variable if isinstance(node, tree.Name | tree.CompoundLiteral) else None
