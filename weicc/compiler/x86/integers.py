"""Instructions for integers."""

from __future__ import annotations

from ..ir.code import COMMUTATIVE, MIRRORED, Comparison, Conversion, Instruction, Operand, Register
from ..scalars import Scalar
from .registers import NAMES, SPARE, WORK
from .writer import Writer, fits_an_instruction

SIGNED_FLAGS = {"eq": "e", "ne": "ne", "lt": "l", "le": "le", "gt": "g", "ge": "ge"}
UNSIGNED_FLAGS = {"eq": "e", "ne": "ne", "lt": "b", "le": "be", "gt": "a", "ge": "ae"}


def copy(out: Writer, instruction: Instruction) -> None:
    result, source = instruction.result, instruction.args[0]
    if result.home:
        out.load(result.home, source, result.type)
    elif source is not result:
        out.store(result.text.partition("PTR ")[2], source, result.type)


def two_operands(out: Writer, mnemonic: str, instruction: Instruction) -> None:
    """`result = left op right` as a move and then `op result, right`."""
    left, right = instruction.args
    result, type = instruction.result, instruction.type
    work = out.work(result)
    if isinstance(right, Register) and right.home == work and right is not left:
        if instruction.op in COMMUTATIVE:
            left, right = right, left
        else:  # The move would overwrite `right`.
            work = out.work(Register(result.type))
    out.load(work, left, type)
    out.emit(f"{mnemonic} {NAMES[work][type.size]}, {out.source(right, type)}")
    out.keep(result, work)


def arithmetic(out: Writer, instruction: Instruction) -> None:
    """add, sub, and, or, xor"""
    left, right = instruction.args
    op, result = instruction.op, instruction.result
    if not result.home and isinstance(left, Register) and left.text == result.text:
        source = out.source(right, instruction.type)
        if source[-1] != "]":
            out.emit(f"{op} {result.text}, {source}")
            return
    if result.home and isinstance(left, Register) and left.home not in ("", result.home):
        # lea adds without overwriting an operand.
        if op in ("add", "sub") and isinstance(right, int) and fits_an_instruction(abs(right)):
            out.emit(f"lea {result.text}, [{left.home}{right if op == 'add' else -right:+}]")
            return
        if op == "add" and isinstance(right, Register) and right.home not in ("", result.home):
            out.emit(f"lea {result.text}, [{left.home}+{right.home}]")
            return
    two_operands(out, op, instruction)


def multiply(out: Writer, instruction: Instruction) -> None:
    left, right = instruction.args
    if isinstance(left, int) and isinstance(right, Register):
        left, right = right, left
    if not (isinstance(left, Register) and isinstance(right, int) and fits_an_instruction(right)):
        two_operands(out, "imul", instruction)
        return
    type, work = instruction.type, out.work(instruction.result)
    name = NAMES[work][type.size]
    if right in (2, 3, 5, 9) and left.home:
        out.emit(f"lea {name}, [{left.home}+{left.home}*{right - 1}]")
    elif right > 0 and right.bit_count() == 1:
        out.load(work, left, type)
        out.emit(f"shl {name}, {right.bit_length() - 1}")
    else:
        out.emit(f"imul {name}, {left.text}, {right}")
    out.keep(instruction.result, work)


def divide(out: Writer, instruction: Instruction) -> None:
    """div, rem and mulhi, which all work on the double-width pair rdx:rax."""
    left, right = instruction.args
    op, type = instruction.op, instruction.type
    if isinstance(right, Register) and right.home not in ("rax", "rdx"):
        operand = right.text
    else:
        out.load(SPARE, right, type)
        operand = NAMES[SPARE][type.size]
    out.load("rax", left, type)
    if op != "mulhi":
        out.emit("xor edx, edx" if not type.is_signed else "cdq" if type.size == 4 else "cqo")
    out.emit(f"{'i' * type.is_signed}{'mul' if op == 'mulhi' else 'div'} {operand}")
    out.keep(instruction.result, "rax" if op == "div" else "rdx")


def shift(out: Writer, instruction: Instruction) -> None:
    value, count = instruction.args
    type, work = instruction.type, out.work(instruction.result)
    down = "sar" if type.is_signed else "shr"
    mnemonic = {"shl": "shl", "shr": down, "rotate": "rol"}[instruction.op]
    if isinstance(count, Register) and work in ("rcx", count.home):
        work = WORK
    out.load(work, value, type)
    if isinstance(count, Register):  # A count that varies must be in cl.
        out.load("rcx", count, count.type)
    amount = count % type.bits if isinstance(count, int) else "cl"
    out.emit(f"{mnemonic} {NAMES[work][type.size]}, {amount}")
    out.keep(instruction.result, work)


def negate(out: Writer, instruction: Instruction) -> None:
    """neg, not"""
    type, work = instruction.type, out.work(instruction.result)
    out.load(work, instruction.args[0], type)
    out.emit(f"{instruction.op} {NAMES[work][type.size]}")
    out.keep(instruction.result, work)


def rearrange_bits(out: Writer, instruction: Instruction) -> None:
    """clz, ctz, bswap"""
    type, work = instruction.type, out.work(instruction.result)
    name = NAMES[work][type.size]
    out.load(work, instruction.args[0], type)
    if instruction.op == "clz":  # bsr counts from the other end.
        out.emit(f"bsr {name}, {name}")
        out.emit(f"xor {name}, {type.bits - 1}")
    else:  # An old processor takes tzcnt for bsf, which is slower but gives the same.
        out.emit(f"bswap {name}" if instruction.op == "bswap" else f"tzcnt {name}, {name}")
    out.keep(instruction.result, work)


def convert(out: Writer, instruction: Conversion) -> None:
    source, type, value = instruction.source, instruction.type, instruction.args[0]
    result, work = instruction.result, out.work(instruction.result)
    if type.size < 4:
        extend(out, work, out.sized(value, source, type.size), type)
    elif type.size == 8 and source.is_signed:
        out.emit(f"movsxd {work}, {out.sized(value, source, 4)}")
    elif type.size == 8 or not (isinstance(value, Register) and value.home == work):
        out.emit(f"mov {NAMES[work][4]}, {out.sized(value, source, 4)}")
    out.keep(result, work)


def extend(out: Writer, home: str, narrow: str, type: Scalar) -> None:
    out.emit(f"{'movsx' if type.is_signed else 'movzx'} {NAMES[home][4]}, {narrow}")


def compare(out: Writer, instruction: Comparison) -> str:
    """Set the flags, and return the suffix that tests them, as in `jl` or `setl`."""
    left, right = instruction.args[:2]
    condition, type = instruction.condition, instruction.type
    if isinstance(left, int) and isinstance(right, Register):
        left, right, condition = right, left, MIRRORED[condition]
    source = out.source(right, type)
    first = first_operand(out, left, type, may_be_memory=source[-1] != "]")
    if right == 0 and first[-1] != "]" and not instruction.is_test:
        out.emit(f"test {first}, {first}")
    else:
        out.emit(f"{'test' if instruction.is_test else 'cmp'} {first}, {source}")
    return (SIGNED_FLAGS if type.is_signed else UNSIGNED_FLAGS)[condition]


def first_operand(out: Writer, operand: Operand, type: Scalar, may_be_memory: bool) -> str:
    if isinstance(operand, Register) and (operand.home or may_be_memory):
        return operand.text
    return NAMES[out.in_register(operand, type, WORK)][type.size]
