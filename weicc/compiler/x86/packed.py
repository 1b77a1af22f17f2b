"""The instructions of a vector loop. It has eight vector registers to itself, and SPARE counts."""

from __future__ import annotations

from ..ir.code import Access, Instruction, Operand, Register
from ..optimizer.editing import clone
from ..scalars import F32, F64, I64, SIGNED, Scalar
from .registers import SPARE, WORK
from .writer import Writer

WIDTH = 16
OWN_REGISTERS = [f"xmm{number}" for number in range(8, 16)]
LETTERS = {1: "b", 2: "w", 4: "d", 8: "q"}
# How to copy the lowest element of a register, {0}, to all of it.
SPREAD = {8: ["punpcklqdq {0}, {0}"], 4: ["pshufd {0}, {0}, 0"]}
SPREAD[2] = ["punpcklwd {0}, {0}", *SPREAD[4]]
SPREAD[1] = ["punpcklbw {0}, {0}", *SPREAD[2]]


class VectorLoop(Instruction):
    """Runs `body` for counts from args[0], while they are below args[1]. Gives the next count."""

    def __init__(self, body: list[Instruction], start: Operand, limit: Operand) -> None:
        bases = [each.args[0] for each in body if isinstance(each, Access)]
        super().__init__(
            "vector_loop", I64, Register(I64), [start, limit, *bases, *invariants_of(body)]
        )
        self.body = [clone(each) for each in body]
        self.inputs = self.args[:]  # As the body knows them; the allocator may rename `args`.

    def write(self, out: Writer) -> None:
        vector_loop(out, self)


def values_in(instruction: Instruction) -> list[Operand]:
    """Its operands that are vectors."""
    if isinstance(instruction, Access):
        return instruction.args[2:]
    return instruction.args[:1] if instruction.op in ("shl", "shr") else instruction.args


def invariants_of(body: list[Instruction]) -> dict[Operand, Scalar]:
    results = {each.result for each in body}
    return {value: each.type for each in body for value in values_in(each) if value not in results}


def mnemonic_for(instruction: Instruction, size: int) -> str:
    """Empty if there is none. A narrow integer's extra bits are dropped when it is stored."""
    op, type = instruction.op, instruction.type
    if op in ("load", "store"):
        return "movups"
    if type in (F32, F64):
        is_there = op in ("add", "sub", "mul", "div") and type.size == size
        return f"{op}p{'s' if type is F32 else 'd'}" * is_there
    if type.register is not SIGNED[size].register:
        return ""
    if op in ("shl", "shr"):
        kind = "ll" if op == "shl" else "ra" if type.is_signed else "rl"
        is_there = isinstance(instruction.args[1], int) and size >= 4 and (kind, size) != ("ra", 8)
        return f"ps{kind}{LETTERS[size]}" * is_there
    return (
        f"p{op}" if op in ("and", "or", "xor") else f"p{op}{LETTERS[size]}" * (op in ("add", "sub"))
    )


def is_packable(body: list[Instruction]) -> bool:
    size = next(each.type.size for each in body if isinstance(each, Access))
    needed, most = set(invariants_of(body)), 0
    for instruction in reversed(body):
        most = max(most, len(needed | {*values_in(instruction)}) + 1)
        needed = needed - {instruction.result} | {*values_in(instruction)}
    is_used = all(
        each.op == "store" or any(each.result in values_in(user) for user in body) for each in body
    )
    return is_used and most <= len(OWN_REGISTERS) and all(mnemonic_for(each, size) for each in body)


def vector_loop(out: Writer, loop: VectorLoop) -> None:
    size = next(each.type.size for each in loop.body if isinstance(each, Access))
    operands = dict(zip(loop.inputs, loop.args, strict=True))
    free, homes = OWN_REGISTERS[::-1], {}
    for value, type in invariants_of(loop.body).items():
        homes[value] = free.pop()
        spread(out, homes[value], operands[value], type, size)
    last_use = {
        value: each for each in loop.body for value in values_in(each) if value not in homes
    }
    again = out.names.label()
    out.load(SPARE, loop.args[0], I64)
    out.emit(".balign 32")
    out.emit(f"{again}:")
    for each in loop.body:
        sources = [homes[value] for value in values_in(each)]
        dying = [
            homes[value] for value in dict.fromkeys(values_in(each)) if last_use.get(value) is each
        ]
        if each.op != "store":
            homes[each.result] = dying.pop(0) if dying[:1] == sources[:1] != [] else free.pop()
        if isinstance(each, Access):
            base = out.in_register(operands[each.args[0]], I64, WORK)
            memory = f"XMMWORD PTR [{base}+{SPARE}*{size}{each.offset:+}]".replace("+0]", "]")
            out.emit(
                f"movups {memory}, {sources[0]}"
                if sources
                else f"movups {homes[each.result]}, {memory}"
            )
        else:
            packed(out, each, homes[each.result], sources, size)
        free += dying
    out.emit(f"add {SPARE}, {WIDTH // size}")
    out.emit(f"cmp {SPARE}, {out.in_register(loop.args[1], I64, WORK)}")
    out.emit(f"jl {again}")
    out.keep(loop.result, SPARE)


def packed(
    out: Writer, instruction: Instruction, target: str, sources: list[str], size: int
) -> None:
    if target != sources[0]:
        out.emit(f"movaps {target}, {sources[0]}")
    second = sources[1] if len(sources) > 1 else instruction.args[1]
    out.emit(f"{mnemonic_for(instruction, size)} {target}, {second}")


def spread(out: Writer, home: str, value: Operand, type: Scalar, size: int) -> None:
    if type.is_float:
        out.load(home, value, type)
    else:
        out.emit(f"movq {home}, {out.in_register(value, type)}")
    for line in SPREAD[size]:
        out.emit(line.format(home))
