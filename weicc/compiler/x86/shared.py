"""Thread-local variables in a shared library.

A library may be loaded when threads are already running, so its variables are at no fixed
distance from fs. Only the dynamic linker can find them, and asking it is a call.
"""

from __future__ import annotations

from ..ir.code import Call, Function, Signature, Symbol
from ..scalars import ADDRESS
from .writer import Writer


def ask_for_thread_addresses(function: Function) -> None:
    """Make each thread_address a call of the variable itself, so that registers are saved."""
    for block in function.blocks:
        for index, old in enumerate(block.instructions):
            if old.op == "thread_address":
                call = block.instructions[index] = Call("call", ADDRESS, old.result, old.args)
                call.signature, call.token = Signature((), ADDRESS, False), old.token


def call_dynamic_linker(out: Writer, variable: Symbol) -> None:
    """The idle prefixes make 16 bytes, which the linker overwrites if this ends up in a program."""
    out.emit(f"data16 lea rdi, {out.names.symbol(variable)}@tlsgd[rip]")
    out.emit(".byte 0x66, 0x66, 0x48")
    out.emit("call __tls_get_addr@PLT")
