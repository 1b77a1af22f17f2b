"""From a module's text to an object.

llvmlite reads only the host's own assembly language. So any `module asm` is taken out and given
to our assembler, and the two objects are made one.
"""

from __future__ import annotations

import re

from weicc.llvm.client import compile_module
from weicc.toolchain.elf import read_object
from weicc.toolchain.objects import FILE, SECTION, UNDEFINED, ObjectFile, decode_text

MODULE_ASM = re.compile(r'^module asm "(.*)"$', re.MULTILINE)


def make_object(text: str, name: str, level: int) -> ObjectFile:
    code = read_object(compile_module(MODULE_ASM.sub("", text), name, level), name)
    if not (lines := MODULE_ASM.findall(text)):
        return code
    from weicc.toolchain.assembler import assemble

    escaped = "\n".join(lines).encode()
    assembly = re.sub(rb"\\(..)", lambda match: bytes([int(match[1], 16)]), escaped)
    return merged(code, assemble(decode_text(assembly), f"<asm of {name}>"))


def merged(first: ObjectFile, second: ObjectFile) -> ObjectFile:
    """Each may use what the other defines, even if that is local."""
    for symbol in second.symbols:
        symbol.section += len(first.sections) * (symbol.section >= 0)
    symbols = first.symbols + second.symbols
    named = [each for each in symbols if each.name and each.kind not in (SECTION, FILE)]
    chosen = {each.name: each for each in sorted(named, key=lambda s: s.section != UNDEFINED)}
    meant = [chosen.get(s.name, s) if s.section == UNDEFINED else s for s in symbols]
    numbers = {symbol: number for number, symbol in enumerate(dict.fromkeys(meant))}
    for file, start in ((first, 0), (second, len(first.symbols))):
        for section in file.sections:
            section.relocations = [
                (offset, kind, numbers[meant[start + symbol]], addend)
                for offset, kind, symbol, addend in section.relocations
            ]
    return ObjectFile(first.name, first.sections + second.sections, list(numbers))
