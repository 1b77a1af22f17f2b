"""A rule for each instruction. It returns the text of its last line, having written any others."""

from __future__ import annotations

from collections.abc import Callable

from ..ir.code import Access, Comparison, Conversion, Instruction, Operand
from ..model import STACK_ALIGNMENT
from ..scalars import ADDRESS, Scalar
from . import assembly, calls, variadics
from .names import type_name
from .writer import Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# With "nsw", no signed wrap, LLVM gets the promise that our signed instructions make.
SIGNED = {"add": "add nsw", "sub": "sub nsw", "mul": "mul nsw", "div": "sdiv", "rem": "srem"}
UNSIGNED = {"div": "udiv", "rem": "urem"}


def arithmetic(out: Writer, instruction: Instruction) -> str:
    op, type, (left, right) = instruction.op, instruction.type, instruction.args
    name = f"f{op}" if type.is_float else (SIGNED if type.is_signed else UNSIGNED).get(op, op)
    return f"{name} {out.typed(left, type)}, {out.value(right)}"


def shift(out: Writer, instruction: Instruction) -> str:
    """To LLVM a count that is too large is poison. Masking it, as x86 does, costs nothing."""
    type, (value, count) = instruction.type, instruction.args
    places = out.compute(f"and i32 {out.value(count)}, {type.bits - 1}")
    if type.size == 8:
        places = out.compute(f"zext i32 {places} to i64")
    name = "shl" if instruction.op == "shl" else "ashr" if type.is_signed else "lshr"
    return f"{name} {out.typed(value, type)}, {places}"


def negate(out: Writer, instruction: Instruction) -> str:
    type, value = type_name(instruction.type), out.value(instruction.args[0])
    if instruction.op == "not":
        return f"xor {type} {value}, -1"
    return f"fneg {type} {value}" if instruction.type.is_float else f"sub {type} 0, {value}"


def multiply_high(out: Writer, instruction: Instruction) -> str:
    type = instruction.type
    left, right = (out.compute(extend(out.value(each), type, "i128")) for each in instruction.args)
    product = out.compute(f"mul i128 {left}, {right}")
    return f"trunc i128 {out.compute(f'lshr i128 {product}, {type.bits}')} to {type_name(type)}"


def extend(value: str, type: Scalar, wider: str) -> str:
    return f"{'sext' if type.is_signed else 'zext'} {type_name(type)} {value} to {wider}"


def narrowed(out: Writer, operand: Operand, type: Scalar) -> str:
    """From the type of its register to its own. `widened` goes the other way."""
    if type.size == type.register.size:
        return f"{type_name(type)} {out.value(operand)}"
    cut = out.compute(f"trunc {out.typed(operand, type)} to {type_name(type)}")
    return f"{type_name(type)} {cut}"


def widened(out: Writer, text: str, type: Scalar) -> str:
    if type.size == type.register.size:
        return text
    return extend(out.compute(text), type, type_name(type.register))


def convert(out: Writer, instruction: Conversion) -> str:
    source, type = instruction.source, instruction.type
    rest = f"{out.typed(instruction.args[0], source)} to {type_name(type)}"
    if source.is_float and type.is_float:
        return f"{'fpext' if source.size < type.size else 'fptrunc'} {rest}"
    if source.is_float or type.is_float:
        return f"{'fptosi' if source.is_float else 'sitofp'} {rest}"
    if type.size > source.register.size:
        return f"{'sext' if source.is_signed else 'zext'} {rest}"
    return widened(out, f"trunc {rest}", type)


def holds(out: Writer, comparison: Comparison) -> str:
    """An "ordered" test is false if either side is a NaN, as all of C's are but for !=."""
    type, condition, (left, right) = comparison.type, comparison.condition, comparison.args
    if type.is_float:
        test = f"fcmp {'u' if condition == 'ne' else 'o'}{condition}"
    elif condition in ("eq", "ne"):
        test = f"icmp {condition}"
    else:
        test = f"icmp {'s' if type.is_signed else 'u'}{condition}"
    return out.compute(f"{test} {out.typed(left, type)}, {out.value(right)}")


def address(out: Writer, access: Access) -> str:
    base, index = out.pointer(access.args[0]), out.value(access.args[1])
    return out.beyond(out.beyond(base, index, access.scale), access.offset)


def same_pointer(pointer: str) -> str:
    return f"bitcast ptr {pointer} to ptr"


def load(out: Writer, access: Access) -> str:
    """It may be a member of a packed struct, so no alignment is promised."""
    type, pointer = type_name(access.type), address(out, access)
    volatile = "volatile " * access.is_volatile
    return widened(out, f"load {volatile}{type}, ptr {pointer}, align 1", access.type)


def store(out: Writer, access: Access) -> str:
    value, pointer = narrowed(out, access.args[2], access.type), address(out, access)
    return f"store {'volatile ' * access.is_volatile}{value}, ptr {pointer}, align 1"


def copy_or_zero(out: Writer, instruction: Instruction) -> str:
    *pointers, size = instruction.args
    target, *source = map(out.pointer, pointers)
    if source:
        return out.copy(target, source[0], str(size))
    arguments = ("ptr", target), ("i8", "0"), ("i64", str(size)), ("i1", "0")
    return out.intrinsic("void", "memset.p0.i64", *arguments)


def move_stack(out: Writer, instruction: Instruction) -> str:
    if instruction.op == "alloca":
        return f"alloca i8, i64 {out.value(instruction.args[0])}, align {STACK_ALIGNMENT}"
    if instruction.op == "get_stack":
        return out.intrinsic("ptr", "stacksave")
    return out.intrinsic("void", "stackrestore", ("ptr", out.pointer(instruction.args[0])))


def exchange(out: Writer, instruction: Instruction) -> str:
    type, (pointer, *values) = instruction.type, instruction.args
    operands = ", ".join([f"ptr {out.pointer(pointer)}", *(narrowed(out, v, type) for v in values)])
    if instruction.op == "exchange":
        return widened(out, f"atomicrmw xchg {operands} seq_cst", type)
    pair = out.compute(f"cmpxchg {operands} seq_cst seq_cst")
    return widened(out, f"extractvalue {{ {type_name(type)}, i1 }} {pair}, 0", type)


def branch(out: Writer, comparison: Comparison) -> str:
    return f"br i1 {holds(out, comparison)}, {', '.join(map(out.label, out.block.successors))}"


def table(out: Writer, instruction: Instruction) -> str:
    default, *others = map(out.label, out.block.successors)
    cases = "".join(f"\n    i64 {index}, {label}" for index, label in enumerate(others, start=1))
    return f"switch {out.typed(instruction.args[0], ADDRESS)}, {default} [{cases}\n  ]"


def goto(out: Writer, instruction: Instruction) -> str:
    targets = ", ".join(map(out.label, out.block.successors))
    return f"indirectbr ptr {out.pointer(instruction.args[0])}, [{targets}]"


def trap(out: Writer, _: Instruction) -> str:
    out.emit(out.intrinsic("void", "trap"))
    return "unreachable"


RULES: dict[str, Callable[[Writer, Any], str]] = {
    **dict.fromkeys(["add", "sub", "mul", "div", "rem", "and", "or", "xor"], arithmetic),
    **dict.fromkeys(["shl", "shr"], shift),
    **dict.fromkeys(["neg", "not"], negate),
    "mulhi": multiply_high,
    "convert": convert,
    "compare": lambda out, it: f"zext i1 {holds(out, it)} to i32",
    "load": load,
    "store": store,
    "address": lambda out, it: same_pointer(address(out, it)),
    "thread_address": lambda out, it: same_pointer(out.pointer(it.args[0])),
    **dict.fromkeys(["copy_memory", "zero_memory"], copy_or_zero),
    **dict.fromkeys(["alloca", "get_stack", "set_stack"], move_stack),
    **dict.fromkeys(["exchange", "compare_exchange"], exchange),
    "fence": lambda out, _: "fence seq_cst",
    "assembly": assembly.statement,
    "call": calls.call,
    "return": calls.return_,
    "va_start": variadics.va_start,
    "va_arg": variadics.va_arg,
    "jump": lambda out, _: f"br {out.label(out.block.successors[0])}",
    "branch": branch,
    "table": table,
    "goto": goto,
    "trap": trap,
}
