"""Both ends of a call. LLVM puts each scalar where System V says."""

from __future__ import annotations

from ..ir.code import Call, Instruction, Shape, Symbol, zero_of
from ..optimizer.library import standard_name
from ..scalars import NOTHING
from . import structs
from .names import listed
from .writer import Writer


def call(out: Writer, instruction: Call) -> str:
    if standard_name(instruction) == "memcpy" and out.options.builtins:
        return memcpy(out, instruction)
    signature, callee = instruction.signature, instruction.args[0]
    result, passed = structs.result_type(signature), structs.arguments(out, instruction)
    types = [type.split()[0] for type, _ in passed]
    if signature.is_variadic:  # An argument travels the same way whether or not it is a fixed one.
        types = [*types[: len(structs.hidden(signature))], "..."]
    target, prototype = out.pointer(callee), ", ".join(types)
    if isinstance(callee, Symbol):
        out.names.prototypes.setdefault(target, (result, prototype))
    text = f"call {result} ({prototype}) {target}({listed(passed)})"
    text += " returns_twice" * out.function.calls_setjmp
    if isinstance(signature.result, Shape):
        return structs.take_result(out, instruction, text)
    return text


def memcpy(out: Writer, instruction: Call) -> str:
    """LLVM would not know it, because we call it with integers for pointers."""
    _, target, source, size = instruction.args
    out.emit(out.copy(out.pointer(target), out.pointer(source), out.value(size)))
    return f"bitcast i64 {out.value(target)} to i64"


def heading(out: Writer) -> tuple[str, str]:
    """The function's type of result, and its parameters."""
    signature = out.function.signature
    result, received = structs.result_type(signature), structs.parameters(out)
    return result, ", ".join([*map(" ".join, received), *["..."] * signature.is_variadic])


def return_(out: Writer, instruction: Instruction) -> str:
    type = out.function.signature.result
    if isinstance(type, Shape):
        return structs.give_result(out, instruction.args, type)
    value = instruction.args[0] if instruction.args else zero_of(type)
    return "ret void" if type is NOTHING else f"ret {out.typed(value, type)}"
