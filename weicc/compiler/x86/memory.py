"""Instructions that read and write memory."""

from __future__ import annotations

from ..ir.code import Access, Instruction, Operand, Register, Slot, Symbol
from ..scalars import I64
from .integers import extend
from .registers import NAMES, SPARE, VECTOR_WORK, WIDTHS, WORK
from .writer import MOVES, Writer

SHORT_COPY, LONGEST_UNROLLED = 32, 256
Pointer = tuple[str, int]  # A real register and an offset from it.


def load(out: Writer, instruction: Access) -> None:
    type, result = instruction.type, instruction.result
    if instruction.is_folded:
        fold(out, instruction)
        return
    memory = f"{WIDTHS[type.size]} {out.accessed(instruction)}"
    work = out.work(result)
    if type.is_signed and result.type is I64 and type.size < 8:
        out.emit(f"{'movsxd' if type.size == 4 else 'movsx'} {work}, {memory}")
    elif type.size < 4:
        extend(out, work, memory, type)
    else:
        out.emit(f"{MOVES.get(type, 'mov')} {NAMES[work][type.size]}, {memory}")
    out.keep(result, work)


def fold(out: Writer, load: Access) -> None:
    """To the next instruction, the result looks like any other value that lives in memory."""
    address = out.accessed(load)
    if WORK in address:  # That instruction may want it.
        out.emit(f"lea {SPARE}, {address}")
        address = f"[{SPARE}]"
    load.result.text = f"{WIDTHS[load.type.size]} {address}"


def store(out: Writer, instruction: Access) -> None:
    out.store(
        out.accessed(instruction), instruction.args[2], instruction.type, instruction.operation
    )


def address(out: Writer, instruction: Access) -> None:
    work = out.work(instruction.result)
    out.emit(f"lea {work}, {out.accessed(instruction)}")
    out.keep(instruction.result, work)


def thread_address(out: Writer, instruction: Instruction) -> None:
    """fs points at this thread's block, and the linker's table says where in it a variable is."""
    symbol, work = instruction.args[0], out.work(instruction.result)
    assert isinstance(symbol, Symbol)
    out.emit(f"mov {work}, QWORD PTR fs:0")
    out.emit(f"add {work}, QWORD PTR {out.names.symbol(symbol)}@gottpoff[rip]")
    out.keep(instruction.result, work)


def pointer_beside_rax(out: Writer, operand: Operand, scratch: str) -> Pointer:
    if isinstance(operand, Slot):
        return out.frame.base, operand.offset
    if isinstance(operand, Register) and operand.home not in ("", "rax"):
        return operand.home, 0
    out.load(scratch, operand, I64)
    return scratch, 0


def copy_or_zero(out: Writer, instruction: Instruction) -> None:
    """copy_memory, zero_memory"""
    *pointers, size = instruction.args
    assert isinstance(size, int)
    target = pointer_beside_rax(out, pointers[0], WORK)
    source = pointer_beside_rax(out, pointers[1], SPARE) if pointers[1:] else None
    fill(out, target, source, size, "rax")


def fill(out: Writer, target: Pointer, source: Pointer | None, size: int, scratch: str) -> None:
    """Copy `size` bytes, or write zeros if there is no source, in the widest steps that fit."""
    if source is None and size >= 16:
        out.emit(f"xorps {VECTOR_WORK}, {VECTOR_WORK}")
    done = 0
    if size > LONGEST_UNROLLED:
        done, again = size // 32 * 32, out.names.label()
        out.emit(f"mov {scratch}, {-done}")
        out.emit(f"{again}:")
        for offset in (done, done + 16):
            move_piece(out, target, source, 16, scratch, offset, index=f"+{scratch}")
        out.emit(f"add {scratch}, 32")
        out.emit(f"jne {again}")
    # A wide load of what was just stored in narrower pieces stalls, so a short copy uses words.
    for width in (16, 8, 4, 2, 1) if size > SHORT_COPY or not source else (8, 4, 2, 1):
        while size - done >= width:
            move_piece(out, target, source, width, scratch, done)
            done += width


def move_piece(
    out: Writer,
    target: Pointer,
    source: Pointer | None,
    width: int,
    scratch: str,
    offset: int,
    index: str = "",
) -> None:
    def memory(pointer: Pointer) -> str:
        prefix = "XMMWORD PTR" if width == 16 else WIDTHS[width]
        return f"{prefix} [{pointer[0]}{index}{pointer[1] + offset:+}]".replace("+0]", "]")

    move, carrier = ("movups", VECTOR_WORK) if width == 16 else ("mov", NAMES[scratch][width])
    if source:
        out.emit(f"{move} {carrier}, {memory(source)}")
    out.emit(f"{move} {memory(target)}, {carrier if source or width == 16 else 0}")


def move_stack(out: Writer, instruction: Instruction) -> None:
    """alloca, get_stack, set_stack"""
    if instruction.args:
        mnemonic = "sub" if instruction.op == "alloca" else "mov"
        out.emit(f"{mnemonic} rsp, {out.source(instruction.args[0], I64)}")
    if instruction.op != "set_stack":
        out.keep(instruction.result, "rsp")


def exchange(out: Writer, instruction: Instruction) -> None:
    """exchange, compare_exchange"""
    pointer, *expected, value = instruction.args
    type = instruction.type
    out.load(WORK, pointer, I64)
    out.load(SPARE, value, type)
    operands = f"{WIDTHS[type.size]} [{WORK}], {NAMES[SPARE][type.size]}"
    if expected:
        out.load("rax", expected[0], type)
    out.emit(f"lock cmpxchg {operands}" if expected else f"xchg {operands}")
    found = "rax" if expected else SPARE
    if type.size < 4:
        extend(out, found, NAMES[found][type.size], type)
    out.keep(instruction.result, found)
