"""Taking named definitions, and differences, out of a step's files."""

import ast
import difflib
import textwrap

from upkeep.blocks import ELLIPSIS
from weicc.course.steps import CourseError


def excerpt(source: str, names: list[str]) -> str:
    """The whole file, or the definitions of `names`, such as `emit` and `Parser.term`."""
    if not names:
        return source
    if missing := [name for name in names if not definition(source, name)]:
        raise CourseError(f"there is no definition of {missing[0]}")
    return definitions(source, names)


def definitions(source: str, names: list[str]) -> str:
    return "\n\n".join(filter(None, (definition(source, name) for name in names)))


def definition(source: str, name: str) -> str:
    """A function, class or assignment, with the comments right above it. Empty if it is absent."""
    node: ast.AST = ast.parse(source)
    for part in name.split("."):
        children = [child for child in ast.iter_child_nodes(node) if defined_by(child) == part]
        if not children:
            return ""
        node = children[-1]
    assert isinstance(node, ast.stmt)
    lines = source.split("\n")
    start = node.lineno - 1
    while start and lines[start - 1].lstrip().startswith(("#", "@")):
        start -= 1
    return textwrap.dedent("\n".join(lines[start : node.end_lineno]))


def defined_by(node: ast.AST) -> str | None:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return None


def difference(old: str, new: str, context: int = 2) -> str:
    """A unified diff without its headings, whose line numbers would mean nothing to a reader."""
    lines = list(difflib.unified_diff(old.splitlines(), new.splitlines(), n=context))[3:]
    if not lines:
        raise CourseError("nothing changes there")
    return "\n".join(ELLIPSIS if line.startswith("@@") else line.rstrip() for line in lines)
