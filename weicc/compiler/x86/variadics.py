"""Functions that take "...".

On entry such a function saves every argument register in its frame. A va_list then says how far
through those it has got, and where the arguments on the stack go on:

    +0   offset of the next integer register in the save area, up to 48
    +4   offset of the next vector register, from 48 up to 176
    +8   address of the next argument on the stack
    +16  address of the save area
"""

from __future__ import annotations

from ..ir.code import Instruction, Slot, VaArg
from ..model import align_up
from ..scalars import I64
from . import abi, memory
from .frame import ARGUMENTS_OFFSET
from .registers import SPARE, WORK
from .writer import Writer

# For each class: its counter in the va_list, its part of the save area, and the step through it.
AREAS = {"integer": (0, 0, 48, 8), "vector": (4, 48, 176, 16)}


def save_registers(out: Writer) -> None:
    for kind, (_, start, _, step) in AREAS.items():
        move = "mov QWORD PTR" if kind == "integer" else "movaps XMMWORD PTR"
        for index, home in enumerate(abi.ARGUMENT_REGISTERS[kind]):
            if index >= out.frame.placement.used[kind]:
                out.emit(f"{move} [rbp{out.frame.register_save + start + index * step:+}], {home}")


def va_start(out: Writer, instruction: Instruction) -> None:
    placement = out.frame.placement
    state = out.in_register(instruction.args[0], I64, WORK)
    for kind, (counter, start, _, step) in AREAS.items():
        out.emit(f"mov DWORD PTR [{state}+{counter}], {start + placement.used[kind] * step}")
    first_on_stack = ARGUMENTS_OFFSET + placement.stack_size
    for field, offset in ((8, first_on_stack), (16, out.frame.register_save)):
        out.emit(f"lea {SPARE}, [rbp{offset:+}]")
        out.emit(f"mov QWORD PTR [{state}+{field}], {SPARE}")


def va_arg(out: Writer, instruction: VaArg) -> None:
    state, slot = instruction.args
    assert isinstance(slot, Slot)
    classes = abi.classify(instruction.wanted)
    out.load(WORK, state, I64)
    if classes is abi.MEMORY or classes is abi.X87:
        from_stack(out, instruction, slot)
        return
    on_stack, done = out.names.label(), out.names.label()
    for kind, (counter, _, end, step) in AREAS.items():
        if kind in classes:
            out.emit(f"cmp DWORD PTR [{WORK}+{counter}], {end - step * classes.count(kind)}")
            out.emit(f"ja {on_stack}")
    for word, kind in enumerate(classes):
        counter, _, _, step = AREAS[kind]
        out.emit(f"mov eax, DWORD PTR [{WORK}+{counter}]")
        out.emit(f"add DWORD PTR [{WORK}+{counter}], {step}")
        out.emit(f"add rax, QWORD PTR [{WORK}+16]")
        memory.fill(out, ("rbp", slot.offset + 8 * word), ("rax", 0), 8, SPARE)
    out.emit(f"jmp {done}")
    out.emit(f"{on_stack}:")
    from_stack(out, instruction, slot)
    out.emit(f"{done}:")


def from_stack(out: Writer, instruction: VaArg, slot: Slot) -> None:
    size = align_up(instruction.wanted.size, 8)
    out.emit(f"mov rax, QWORD PTR [{WORK}+8]")
    if (align := abi.stack_alignment(instruction.wanted)) > 8:
        out.emit(f"add rax, {align - 1}")
        out.emit(f"and rax, {-align}")
    memory.fill(out, ("rbp", slot.offset), ("rax", 0), size, SPARE)
    out.emit(f"add rax, {size}")
    out.emit(f"mov QWORD PTR [{WORK}+8], rax")
