"""Inline assembly. Its text means nothing to the compiler, which only moves the operands."""

from __future__ import annotations

import re

from .. import tree
from ..check import lvalues
from ..check.conversions import require_complete, value_of
from ..errors import CompileError
from ..tree import AssemblyOperand
from . import expressions
from .state import Parser

# A constraint's letters say where the operand may be. With a choice, a register is the one taken.
IN_REGISTER = r"[rqQRlgXpabcdSDxvtu0-9[@]"
IN_MEMORY = r"[moV]"


def text(parser: Parser) -> str:
    if not parser.text.startswith('"'):
        raise parser.expected("a string")
    return expressions.string(parser).data[:-1].decode("utf-8", "surrogateescape")


def file_assembly(parser: Parser) -> None:
    """file-assembly = "asm" "(" string ")" ";" """
    parser.advance()
    parser.expect("(")
    parser.unit.assembly.append(text(parser))
    parser.expect(")")
    parser.expect(";")


def assembly(parser: Parser) -> tree.Statement:
    """assembly = "asm" qualifier* "(" string (":" operand,*){0,2} (":" string,*)? ")" ";" """
    token = parser.advance()
    while parser.text in ("volatile", "inline"):  # It is never moved or dropped in any case.
        parser.advance()
    if parser.text == "goto":
        raise CompileError("asm goto is not supported", parser.token)
    parser.expect("(")
    node = tree.Assembly(text(parser), token)
    if parser.text != ":":  # With no operands, nothing in the text is special.
        node.template = re.sub(r"[%{|}]", r"%\g<0>", node.template)
    for is_output in (True, False):
        if parser.accept(":") and parser.text not in (":", ")"):
            node.operands.append(operand(parser, is_output))
            while parser.accept(","):
                node.operands.append(operand(parser, is_output))
    if parser.accept(":") and parser.text != ")":
        node.clobbers.append(text(parser))
        while parser.accept(","):
            node.clobbers.append(text(parser))
    parser.expect(")")
    parser.expect(";")
    return node


def operand(parser: Parser, is_output: bool) -> AssemblyOperand:
    """operand = ("[" name "]")? string "(" expression ")" """
    name = ""
    if parser.accept("["):
        name = parser.name().text
        parser.expect("]")
    token = parser.token
    constraint = text(parser).partition(",")[0]  # Of several alternatives, the first will do.
    if is_output != bool(re.search("[=+]", constraint)):
        raise CompileError("the constraint of an output has '=' or '+', and no other has", token)
    parser.expect("(")
    node = expressions.expression(parser)
    parser.expect(")")
    allows_memory = re.search(IN_MEMORY, constraint) and not re.search(IN_REGISTER, constraint)
    if allows_memory and (lvalues.is_lvalue(node) or not re.search("[in]", constraint)):
        address = lvalues.address_of(parser.report, node, token)
        return AssemblyOperand(name, "m", address, is_output=False)
    if is_output:
        lvalues.require_modifiable(node, token)
    node = value_of(node)
    require_complete(node.type, "an operand", token)
    if isinstance(node, tree.Name) and node.variable.is_register and node.variable.word("asm"):
        constraint = f"{'+' * ('+' in constraint)}{{{node.variable.word('asm').lstrip('%')}}}"
    return AssemblyOperand(name, constraint, node, is_output)
