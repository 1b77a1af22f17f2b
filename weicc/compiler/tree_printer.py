"""The tree as text, for --emit tree: a node a line, with its children indented below it."""

from __future__ import annotations

from . import tree

DEEPEST_INDENT = 40
# The fields that hold children, in the order in which they are shown.
CHILDREN = """parameters prologue function arguments target pointer index record operand left right
    condition then otherwise step block value body statements statement expression address
    initializer operands""".split()


def format_tree(unit: tree.Unit) -> str:
    lines: list[str] = []
    for node in [*unit.variables, *unit.functions]:
        show(node, 0, lines)
    return "".join(lines)


def show(node: object, depth: int, lines: list[str]) -> None:
    lines.append("  " * min(depth, DEEPEST_INDENT) + heading(node) + "\n")
    for child in children(node):
        show(child, depth + 1, lines)


def children(node: object) -> list[object]:
    if isinstance(node, tree.Declare | tree.CompoundLiteral):
        return list(node.variable.initializer or [])
    found: list[object] = []
    for field in CHILDREN:
        child = getattr(node, field, None)
        found += child if isinstance(child, list) else [child] if child else []
    return found


def heading(node: object) -> str:
    words = [type(node).__name__, detail(node)]
    typed = node.variable if isinstance(node, tree.Declare | tree.Function) else node
    if isinstance(typed, tree.Expression | tree.Variable):
        words.append(f": {typed.type}")
    return " ".join(filter(None, words))


def detail(node: object) -> str:
    match node:
        case tree.Number():
            return node.token.text if not isinstance(node.constant, int) else str(node.constant)
        case tree.String():
            return repr(node.data)[1:]
        case tree.Name() | tree.Declare() | tree.Function():
            return node.variable.name
        case tree.Variable() | tree.Builtin():
            return node.name
        case tree.Unary() | tree.Binary():
            return node.operator
        case tree.Update() | tree.Goto():
            return node.token.text
        case tree.Member():
            return node.field.name
        case tree.Offset():
            return f"times {node.scale}"
        case tree.Labelled() | tree.LabelAddress():
            return node.label.name
        case tree.Switch():
            return " ".join(f"{a}" if a == b else f"{a}...{b}" for a, b, _ in node.cases)
        case tree.Assembly():
            return repr(node.template)
        case tree.AssemblyOperand():
            return node.constraint
        case tree.Piece():
            return f"at {node.offset}"
    return ""
