"""Instructions in AT&T syntax: `movl -8(%rbp,%rcx,4), %eax`. The destination comes last."""

from __future__ import annotations

import re

from .encoder import AmbiguousSize, encode
from .errors import LineError, suggestion
from .expressions import parse_constant, parse_expression
from .operands import (
    REGISTERS,
    SEGMENTS,
    Operand,
    bare_address,
    immediate,
    is_unsupported_register,
    memory,
)
from .text import split_arguments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .draft import Draft, Encoding

INTEL_HINT = "this looks like Intel syntax, which needs the line '.intel_syntax noprefix' first"
REGISTER_PART = re.compile(r"\(\s*([%,][^()]*)\)$")

# Operands that name no symbol, by their text. They mean the same in every file.
known_operands = {f"%{name}": register for name, register in REGISTERS.items()}


def instruction(mnemonic: str, arguments: str, draft: Draft) -> Encoding:
    texts = split_arguments(arguments)
    if mnemonic not in ("enter", "enterq"):
        texts.reverse()
    try:
        operands = [known_operands.get(text) or _new_operand(text, draft) for text in texts]
        code, fixups = _encode_guessing_size(mnemonic, operands, texts, draft)
    except LineError:
        if _looks_like_intel(texts):
            raise LineError(INTEL_HINT) from None
        raise
    # An ancient slip that AT&T syntax keeps: when the destination is st(i), fsub and fsubr have
    # each other's opcodes, and so have fdiv and fdivr.
    if mnemonic.startswith(("fsub", "fdiv")) and code[0] in (0xDC, 0xDE) and code[1] >= 0xE0:
        code = bytes([code[0], code[1] ^ 0x08])
    return code, fixups


def _encode_guessing_size(
    mnemonic: str, operands: list[Operand], texts: list[str], draft: Draft
) -> Encoding:
    try:
        return encode(mnemonic, operands)
    except AmbiguousSize as ambiguity:
        if _looks_like_intel(texts):
            raise
        draft.warn(f"'{mnemonic}' has no size suffix; taking it as {ambiguity.guess} bits")
        return encode(mnemonic, operands, ambiguity.guess)


def _looks_like_intel(texts: list[str]) -> bool:
    if any("%" in text or "$" in text for text in texts):
        return False
    return any(text.lower() in REGISTERS or "[" in text for text in texts)


def _new_operand(text: str, draft: Draft) -> Operand:
    operand = _operand(text, draft)
    if not operand.is_symbolic and draft.is_cacheable:
        known_operands[text] = operand
    return operand


def _operand(text: str, draft: Draft) -> Operand:
    """operand = "$" expression | "*"? (register | (segment ":")? address)"""
    if text.startswith("$"):
        return immediate(draft.fold(parse_expression(text[1:], draft)))
    address = text.removeprefix("*").lstrip()
    segment = ""
    if address.startswith("%"):
        name, colon, address = address.partition(":")
        if not colon:
            return _register(name)
        segment = name[1:].strip().lower()
        if segment not in SEGMENTS:
            raise LineError(f"'{name}' is not a segment register")
    if registers := REGISTER_PART.search(address):
        return _address(address[: registers.start()].strip(), registers[1], segment, draft)
    value = parse_expression(address, draft)
    return memory(0, value, segment=segment) if segment or text[0] == "*" else bare_address(value)


def _address(offset: str, registers: str, segment: str, draft: Draft) -> Operand:
    """address = expression? "(" base? ("," index ("," scale)?)? ")" """
    base, index, scale, *extra = [*split_arguments(registers), "", ""]
    if any(extra) or (scale and not index):
        raise LineError("an address has the form offset(base, index, scale)")
    return memory(
        0,
        parse_expression(offset, draft) if offset else 0,
        _register(base) if base else None,
        _register(index) if index else None,
        parse_constant(scale, draft) if scale else 1,
        segment,
    )


def _register(text: str) -> Operand:
    name = "".join(text.lower().split()).removeprefix("%")
    if name in REGISTERS and text[0] == "%":
        return REGISTERS[name]
    if is_unsupported_register(name):
        raise LineError(f"'{text}' is a register that this assembler does not support")
    names = [f"%{register}" for register in REGISTERS]
    raise LineError(f"there is no register '{text}'{suggestion(f'%{name}', names)}")
