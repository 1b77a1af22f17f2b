"""Both ends of a call. LLVM puts each scalar where System V says."""

from __future__ import annotations

from ..ir.code import Call, Instruction, Symbol, zero_of
from ..scalars import NOTHING
from .names import listed, type_name
from .writer import Writer


def call(out: Writer, instruction: Call) -> str:
    signature, callee = instruction.signature, instruction.args[0]
    typed = zip(signature.parameters, instruction.args[1:], strict=True)
    result, passed = type_name(instruction.type), [(type_name(t), out.value(a)) for t, a in typed]
    types = [type for type, _ in passed]
    if signature.is_variadic:  # An argument travels the same way whether or not it is a fixed one.
        types = ["..."]
    target, prototype = out.pointer(callee), ", ".join(types)
    if isinstance(callee, Symbol):
        out.names.prototypes.setdefault(target, (result, prototype))
    return f"call {result} ({prototype}) {target}({listed(passed)})"


def heading(out: Writer) -> tuple[str, str]:
    """The function's type of result, and its parameters."""
    signature = out.function.signature
    result = type_name(signature.result)
    received = [(type_name(each.type), out.value(each)) for each in out.function.parameters]
    return result, ", ".join([*map(" ".join, received), *["..."] * signature.is_variadic])


def return_(out: Writer, instruction: Instruction) -> str:
    type = out.function.signature.result
    value = instruction.args[0] if instruction.args else zero_of(type)
    return "ret void" if type is NOTHING else f"ret {out.typed(value, type)}"
