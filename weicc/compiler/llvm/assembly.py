"""Inline assembly. The x86 back end writes each statement out as a small function, to be called.

That function takes the address of the operands' cells, and works on a copy of them in its own
stack, since the statement may want any register for itself.
"""

from __future__ import annotations

from ..ir.code import ASSEMBLY_CELL, ASSEMBLY_SPARE, Assembly, Operand, Symbol
from ..model import STACK_ALIGNMENT, align_up
from ..x86 import assembly, memory, names, writer
from .writer import Writer


class Stub(writer.Writer):
    """As much of the x86 back end's writer as a statement needs."""

    def __init__(self, lines: list[str]) -> None:
        self.emit = lines.append
        self.names = names.Names()
        self.names.label_count = len(lines)  # So that no two statements make the same label.

    def address(self, base: Operand, offset: int = 0, index: Operand = 0, scale: int = 1) -> str:
        return f"[rsp+{offset}]"


def statement(out: Writer, instruction: Assembly) -> str:
    lines = out.names.assembly
    name, stub = f"asm.{len(lines)}", Stub(lines)
    cells = ASSEMBLY_CELL * len(instruction.operands)
    size = align_up(cells + ASSEMBLY_SPARE, STACK_ALIGNMENT)
    lines += [".text", f"{name}:", ".intel_syntax noprefix", "push rdi", f"sub rsp, {size}"]
    memory.fill(stub, ("rsp", 0), ("rdi", 0), cells, "rax")
    assembly.assembly(stub, instruction)
    lines.append(f"mov rdi, QWORD PTR [rsp+{size}]")
    memory.fill(stub, ("rdi", 0), ("rsp", 0), cells, "rax")
    lines += [f"add rsp, {size + 8}", "ret", ".att_syntax"]
    lines += [f".weak {s.name}" for s in stub.names.spellings if s.is_weak and not s.is_defined]
    callee = out.names.symbol(Symbol(name))
    out.names.prototypes[callee] = "void", "ptr"
    return f"call void {callee}(ptr {out.pointer(instruction.args[0])})"
