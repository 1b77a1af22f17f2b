"""The instructions that compute a value, each as a Python expression."""

from __future__ import annotations

from ..arithmetic import CONDITIONS, OPERATIONS, wrap
from ..ir.code import Comparison, Conversion, Instruction
from ..scalars import F32, F64, F80, I32, I64, Scalar

OPERATORS = {name: sign for sign, name in (OPERATIONS | CONDITIONS).items()}
LAYOUTS = {I32: "<i", I64: "<q", F32: "<f", F64: "<d"}  # For the struct module.


def wrapped(text: str, type: Scalar) -> str:
    """Python's integers never overflow, so the extra bits must be cut off."""
    half = 1 << type.bits - 1
    return f"(({text}) + {half:#x} & {type.mask:#x}) - {half:#x}"


def meant(text: str, type: Scalar) -> str:
    """A register holds a signed number. An unsigned instruction reads its bits the other way."""
    if type.is_signed:
        return text
    return str(wrap(int(text), type)) if text[0] in "-0123456789" else f"({text} & {type.mask:#x})"


def rounded(text: str, type: Scalar) -> str:
    return f"single({text})" if type is F32 else text


def expression(instruction: Instruction, args: list[str]) -> str:
    op, type = instruction.op, instruction.type
    if op == "copy":
        return args[0]
    if isinstance(instruction, Comparison):
        yes, no = args[2:] or ("1", "0")
        return f"{yes} if {condition(instruction, args)} else {no}"
    if isinstance(instruction, Conversion):
        source = instruction.source
        if op == "reinterpret":
            return f"reinterpret({args[0]}, {LAYOUTS[source]!r}, {LAYOUTS[type]!r})"
        return conversion(args[0], source, type)
    return (on_floats if type.is_float else on_integers)(op, type, *args)


def condition(comparison: Comparison, args: list[str]) -> str:
    type = comparison.type.register if comparison.condition in ("eq", "ne") else comparison.type
    return f"{meant(args[0], type)} {OPERATORS[comparison.condition]} {meant(args[1], type)}"


def on_integers(op: str, type: Scalar, left: str, right: str = "") -> str:
    if op in ("neg", "not"):
        return wrapped(f"-{left}", type) if op == "neg" else f"~{left}"
    if op in ("and", "or", "xor"):
        return f"{left} {OPERATORS[op]} {right}"
    if op in ("add", "sub", "mul"):
        return wrapped(f"{left} {OPERATORS[op]} {right}", type)
    if op in ("shl", "shr"):  # Like x86, look only at the low bits of the count.
        shifted = f"{meant(left, type)} {OPERATORS[op]} ({right} & {type.bits - 1})"
        return shifted if op == "shr" and type.is_signed else wrapped(shifted, type)
    if op == "rotate":
        bits = f"({left} & {type.mask:#x})"
        return wrapped(f"{bits} << {right} | {bits} >> {type.bits} - {right}", type)
    left, right = meant(left, type), meant(right, type)
    if op == "mulhi":
        return wrapped(f"{left} * {right} >> {type.bits}", type)
    if type.is_signed:
        return f"{op}({left}, {right}, {type.bits})"
    return wrapped(f"{left} {'//' if op == 'div' else '%'} {right}", type)


def on_floats(op: str, type: Scalar, left: str, right: str = "") -> str:
    if op in ("neg", "sqrt"):
        return f"-{left}" if op == "neg" else rounded(f"square_root({left})", type)
    exact = f"exactly({op!r}, {left}, {right}, {type.name!r})"
    if type is F80:
        return exact
    quick = rounded(f"{left} {OPERATORS[op]} {right}", type)
    return f"{quick} if {right} else {exact}" if op == "div" else quick  # Python refuses x / 0.0.


def conversion(value: str, source: Scalar, type: Scalar) -> str:
    if type.is_float:
        if source.is_float and source.size < type.size:
            return value
        if source is F80 or source is I64 and type is not F64:
            return f"nearest({value}, {type.name!r})"
        return rounded(f"float({value})", type)
    if source.is_float:
        return f"truncate({value}, {type.bits})"
    if source.size < type.size:
        value = meant(value, source)
        if type.is_signed or type.size == type.register.size:
            return value
    if type.is_signed or type.size == type.register.size:
        return wrapped(value, type)
    return meant(value, type)
