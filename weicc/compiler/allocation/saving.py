"""Bringing the code into line with the homes that were chosen."""

from __future__ import annotations

from ..ir.builder import Address, Builder
from ..ir.code import Function, Register
from ..scalars import ADDRESS, F64
from .bundles import Bundle, is_low_half


def save_around_calls(function: Function, saved_at: dict[int, list[Bundle]]) -> list[Register]:
    """Store what a call would destroy, and load it again afterwards. Returns the new registers."""
    builder = Builder(function)
    wholes: dict[Bundle, tuple[Register, Address]] = {}
    time = 0
    for block in function.blocks if saved_at else []:
        builder.code = []
        for instruction in block.instructions:
            time += 2
            builder.token = instruction.token
            for bundle in saved_at.get(time, []):
                if bundle not in wholes:
                    wholes[bundle] = whole_of(bundle), Address(builder.slot(8, 8))
                register, address = wholes[bundle]
                builder.store(register.type, address, register)
            builder.code.append(instruction)
            for bundle in saved_at.get(time, []):
                register, address = wholes[bundle]
                builder.load(register.type, address)
                builder.code[-1].result = register
        block.instructions = builder.code
    return [register for register, _ in wholes.values()]


def whole_of(bundle: Bundle) -> Register:
    """The bundle's home at its full width, since its members may differ in theirs."""
    register = Register(F64 if bundle.registers[0].type.is_float else ADDRESS)
    register.home = bundle.home
    return register


def drop_needless_copies(function: Function) -> None:
    for block in function.blocks:
        block.instructions = [
            each
            for each in block.instructions
            if not (
                (each.op in ("copy", "split") or each.op == "convert" and is_low_half(each))
                and isinstance(source := each.args[0], Register)
                and (source.home, source.slot) == (each.result.home, each.result.slot)
                and (source.home or source.slot)
            )
        ]
