"""What each instruction of the IR becomes. Arguments are pushed, the last one first."""

from __future__ import annotations

from collections.abc import Callable

from ..ir import code
from ..ir.code import COMMUTATIVE, NO_RESULT, OPPOSITE, Block, Instruction, Operand, Shape
from ..scalars import I8, U8, WORD
from .writer import FIRST_ARGUMENT, RESULT, WORK, Writer, plus, room_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MNEMONICS = {"rotate": "rol", "mulhi": "mulh"}
SIGNED_MNEMONICS = MNEMONICS | {"div": "idiv", "rem": "irem", "shr": "sar"}
SIGNED_JUMPS = {"eq": "je", "ne": "jne", "lt": "jl", "le": "jle", "gt": "jg", "ge": "jge"}
UNSIGNED_JUMPS = SIGNED_JUMPS | {"lt": "jb", "le": "jbe", "gt": "ja", "ge": "jae"}
EXTENSIONS = {I8: "movsx", U8: "movzx"}


def arithmetic(out: Writer, instruction: Instruction) -> None:
    """`result = a op b` is a move and then `op result, b`, unless the move would destroy b."""
    work = result = out.spell(instruction.result)
    operands = [out.spell(arg) for arg in instruction.args]
    if instruction.op in COMMUTATIVE and operands[1] == result:
        operands.reverse()
    if result in operands[1:] and result != operands[0]:
        work = WORK
    out.move(work, operands[0])
    mnemonics = SIGNED_MNEMONICS if instruction.type.is_signed else MNEMONICS
    out.emit(f"{mnemonics.get(instruction.op, instruction.op)} {', '.join([work, *operands[1:]])}")
    out.move(result, work)


def copy(out: Writer, instruction: Instruction) -> None:
    give(out, instruction, out.spell(instruction.args[0]))


def give(out: Writer, instruction: Instruction, value: str) -> None:
    """A byte is extended to a word on its way into a register."""
    if instruction.type in EXTENSIONS:
        out.emit(f"{EXTENSIONS[instruction.type]} {out.spell(instruction.result)}, {value}")
    else:
        out.move(out.spell(instruction.result), value)


def access(out: Writer, instruction: code.Access) -> None:
    base, index, *stored = instruction.args
    memory = out.memory(base, instruction.offset, index, instruction.scale)
    if stored:
        mnemonic = "movb" if instruction.type.size == 1 else "mov"
        out.emit(f"{mnemonic} {memory}, {out.spell(stored[0])}")
    else:
        give(out, instruction, memory if instruction.op == "load" else memory[1:-1])


def copy_or_zero(out: Writer, instruction: Instruction) -> None:
    target, *source, size = map(out.spell, instruction.args)
    out.move(WORK, size)
    out.emit(f"copy {target}, {source[0]}" if source else f"fill {target}, 0")


def move_stack(out: Writer, instruction: Instruction) -> None:
    if instruction.args:
        mnemonic = "sub" if instruction.op == "alloca" else "mov"
        out.emit(f"{mnemonic} sp, {out.spell(instruction.args[0])}")
    if instruction.result is not NO_RESULT:
        give(out, instruction, "sp")


def set_flags(out: Writer, instruction: code.Comparison) -> dict[str, str]:
    """Returns the jump that then tests each condition."""
    operands = [out.spell(arg) for arg in instruction.args]
    words = len(operands) // 2
    for mnemonic, a, b in zip(("cmp", "cmpc"), operands[:words], operands[words:], strict=False):
        out.emit(f"{mnemonic} {a}, {b}")
    return SIGNED_JUMPS if instruction.type.is_signed else UNSIGNED_JUMPS


def compare(out: Writer, instruction: code.Comparison) -> None:
    jumps, done = set_flags(out, instruction), out.new_label()
    out.move(out.spell(instruction.result), "1")
    out.emit(f"{jumps[instruction.condition]} {done}")
    out.move(out.spell(instruction.result), "0")
    out.emit(f"{done}:")


def branch(out: Writer, instruction: code.Comparison) -> None:
    condition, (yes, no) = instruction.condition, out.block.successors
    if yes is out.next:
        condition, yes, no = OPPOSITE[condition], no, yes
    out.emit(f"{set_flags(out, instruction)[condition]} {out.label(yes)}")
    jump_to(out, no)


def jump_to(out: Writer, target: Block) -> None:
    if target is not out.next:
        out.emit(f"jmp {out.label(target)}")


def table(out: Writer, instruction: Instruction) -> None:
    start = code.Symbol(out.new_label())
    out.emit(f"jmp {out.memory(start, 0, instruction.args[0], WORD.size)}")
    labels = ", ".join(map(out.label, out.block.successors))
    out.lines += [".rodata", f"{start.name}:", f".short {labels}", ".text"]


def call(out: Writer, instruction: code.Call) -> None:
    signature, (function, *arguments) = instruction.signature, instruction.args
    pushed = list(zip(arguments, signature.parameters, strict=False))
    if isinstance(signature.result, Shape):
        pushed.insert(0, (arguments[-1], WORD))
    for argument, type in reversed(pushed):
        if isinstance(type, Shape):
            out.emit(f"sub sp, {room_for(type)}")
            copy_struct(out, "sp", argument, type)
        else:
            out.emit(f"push {out.spell(argument)}")
    out.emit(f"call {out.spell(function)}")
    if pushed:
        out.emit(f"add sp, {sum(room_for(type) for _, type in pushed)}")
    if instruction.result.end > instruction.result.start:
        give(out, instruction, RESULT)


def copy_struct(out: Writer, target: str, slot: Operand, shape: Shape) -> None:
    out.lines += [f"mov {WORK}, {shape.size}", f"copy {target}, {out.spell(slot)}"]


def return_(out: Writer, instruction: Instruction) -> None:
    if instruction.args and isinstance(shape := out.function.signature.result, Shape):
        copy_struct(out, f"[bp+{FIRST_ARGUMENT}]", instruction.args[0], shape)
    else:
        for home, word in reversed(list(zip((RESULT, WORK), instruction.args, strict=False))):
            out.move(home, out.spell(word))
    jump_to(out, out.exit)


def va_start(out: Writer, instruction: Instruction) -> None:
    """All the arguments lie in a row, so a va_list is just the address of the next."""
    out.move(out.memory(instruction.args[0]), plus("bp", out.arguments_end))


def va_arg(out: Writer, instruction: code.VaArg) -> None:
    (state, slot), size = instruction.args, room_for(instruction.wanted)
    out.move(WORK, out.memory(state))
    for offset in range(0, size, WORD.size):
        out.move(out.memory(slot, offset), f"[{plus(WORK, offset)}]")
    out.emit(f"add {out.memory(state)}, {size}")


ARITHMETIC = "neg not add adc sub sbb mul mulhi div rem and or xor shl shr rotate".split()
RULES: dict[str, Callable[[Writer, Any], None]] = {
    **dict.fromkeys(ARITHMETIC, arithmetic),
    **dict.fromkeys(["copy", "split", "convert", "thread_address"], copy),
    **dict.fromkeys(["load", "store", "address"], access),
    **dict.fromkeys(["copy_memory", "zero_memory"], copy_or_zero),
    **dict.fromkeys(["alloca", "get_stack", "set_stack"], move_stack),
    "compare": compare,
    "branch": branch,
    "jump": lambda out, _: jump_to(out, out.block.successors[0]),
    "table": table,
    "goto": lambda out, goto: out.emit(f"jmp {out.spell(goto.args[0])}"),
    "call": call,
    "high_word": lambda out, instruction: give(out, instruction, WORK),
    "return": return_,
    "va_start": va_start,
    "va_arg": va_arg,
    "trap": lambda out, _: out.emit("trap 0"),
}
