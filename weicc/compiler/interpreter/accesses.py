"""The instructions that use memory. Each becomes a call of something in memory.py."""

from __future__ import annotations

from ..ir.code import Access, Instruction, Shape, VaArg
from ..scalars import ADDRESS, UNSIGNED, Scalar
from .expressions import meant, wrapped

PLAIN_CALLS = {"copy_memory", "zero_memory", "alloca", "get_stack", "set_stack"}
ON_MEMORY = PLAIN_CALLS | {
    "load", "store", "address", "thread_address",
    "exchange", "compare_exchange", "fence", "va_start", "va_arg",
}  # fmt: skip


def load(type: Scalar | Shape, address: str) -> str:
    """As a value, a struct is its bytes."""
    if isinstance(type, Shape):
        return f"read({address}, {type.size})"
    return f"load_{type if type.size < type.register.size else type.register}({address})"


def store(type: Scalar | Shape, address: str, value: str) -> str:
    if isinstance(type, Shape):
        return f"write({address}, {value})"
    if type.size < type.register.size:
        return f"store_{UNSIGNED[type.size]}({address}, {meant(value, UNSIGNED[type.size])})"
    return f"store_{type.register}({address}, {value})"


def address_of(access: Access, base: str, index: str) -> str:
    terms = [base, f"{index} * {access.scale}".removesuffix(" * 1"), str(access.offset)]
    return " + ".join(term for term in terms if term.split()[0] != "0") or "0"


def access(instruction: Instruction, args: list[str]) -> tuple[list[str], str]:
    """Statements, and then an expression. There is one thread, so anything is atomic."""
    op, type = instruction.op, instruction.type
    if isinstance(instruction, Access):
        address = address_of(instruction, *args[:2])
        if op == "store":
            return [], store(type, address, args[2])
        return [], load(type, address) if op == "load" else wrapped(address, ADDRESS)
    if isinstance(instruction, VaArg):
        return [], next_argument(instruction.wanted, *args)
    if op == "va_start":
        return [store(ADDRESS, args[0], "arguments")], store(ADDRESS, f"{args[0]} + 8", "0")
    if op in ("exchange", "compare_exchange"):
        test = f"if found == {args[1]}: " * (op == "compare_exchange")
        return [f"found = {load(type, args[0])}", test + store(type, args[0], args[-1])], "found"
    if op in PLAIN_CALLS:
        return [], f"{op}({', '.join(args)})"
    return [], args[0] if op == "thread_address" else "None"


def next_argument(type: Scalar | Shape, state: str, slot: str) -> str:
    if isinstance(type, Shape):
        return store(type, slot, f"next_argument({state}, 'a struct')")
    if type.is_float:
        return store(type, slot, f"next_argument({state}, 'a floating-point number')")
    return store(type, slot, wrapped(f"next_argument({state}, 'an integer or a pointer')", type))
