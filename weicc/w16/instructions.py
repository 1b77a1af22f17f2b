"""The instruction set, for the assembler, the emulator, the trace and the manual.

     15          10   9   8   7       5   4   3   2       0
    +--------------+---+---+-----------+---+---+-----------+
    |    opcode    | m | n | register  | m | n | register  |     then a word for each n that is 1
    +--------------+---+---+-----------+---+---+-----------+
                       first operand       second operand

An operand is a register plus a number, and with m set it is the memory at that address.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .cpu import REGISTERS, Cpu, quotient, remainder, signed

IN_MEMORY, HAS_NUMBER, REGISTER_BITS = 16, 8, 7
OPCODE_SHIFT, OPERAND_SHIFTS = 10, (5, 0)


class Operand:
    def __init__(self, register: int, number: int | None, in_memory: bool) -> None:
        self.register = register  # 0 is none.
        self.number = number
        self.in_memory = in_memory

    @property
    def is_writable(self) -> bool:
        return self.in_memory or bool(self.register) and self.number is None

    @property
    def bits(self) -> int:
        return IN_MEMORY * self.in_memory | HAS_NUMBER * (self.number is not None) | self.register

    def spelt(self, names: Iterator[str | None]) -> str:
        number = "" if self.number is None else next(names) or str(signed(self.number))
        text = "+".join(filter(None, [REGISTERS[self.register], number])).replace("+-", "-") or "0"
        return f"[{text}]" if self.in_memory else text


class Operation:
    """In `syntax`, the operand d is read and then written, t only written, and the rest read.

    `act` is given the Cpu and the values that are read. It returns the one to write, if any.
    """

    def __init__(self, syntax: str, meaning: str, act: Callable[..., object]) -> None:
        self.syntax = syntax
        self.name, *self.operands = syntax.replace(",", "").split()
        self.writes = self.operands[:1] in (["d"], ["t"])
        self.meaning = meaning
        self.act = act


def jump_if(name: str, condition: str, holds: Callable[[Cpu], bool]) -> Operation:
    return Operation(f"{name} s", f"jump if {condition}", lambda cpu, s: holds(cpu) and cpu.jump(s))


# An operation's opcode is its place in this list, counted from 1, so that zeros are no program.
OPERATIONS = [
    Operation("mov t, s", "t = s", lambda cpu, s: s),
    Operation("movb d, s", "low byte of d = that of s", lambda cpu, d, s: d & 0xFF00 | s & 0xFF),
    Operation("movsx t, s", "t = low byte of s, signed", lambda cpu, s: (s & 0xFF ^ 128) - 128),
    Operation("movzx t, s", "t = low byte of s, unsigned", lambda cpu, s: s & 0xFF),
    Operation("copy a, s", "copy r2 bytes from address s to address a", Cpu.copy),
    Operation("fill a, s", "set r2 bytes from address a to the low byte of s", Cpu.fill),
    Operation("add d, s", "d += s, and set the flags", Cpu.add),
    Operation("adc d, s", "d += s + C, and continue the flags", Cpu.add_with_carry),
    Operation("sub d, s", "d -= s, and set the flags", Cpu.subtract),
    Operation("sbb d, s", "d -= s + C, and continue the flags", Cpu.subtract_with_borrow),
    Operation("cmp a, s", "set the flags as sub would", Cpu.subtract),
    Operation("cmpc a, s", "continue the flags as sbb would", Cpu.subtract_with_borrow),
    Operation("neg d", "d = -d", lambda cpu, d: -d),
    Operation("not d", "d = ~d", lambda cpu, d: ~d),
    Operation("and d, s", "d = the bits that are in both", lambda cpu, d, s: d & s),
    Operation("or d, s", "d = the bits that are in either", lambda cpu, d, s: d | s),
    Operation("xor d, s", "d = the bits that are in just one", lambda cpu, d, s: d ^ s),
    Operation("shl d, s", "d <<= s", lambda cpu, d, s: d << min(s, 16)),
    Operation("shr d, s", "d >>= s, unsigned", lambda cpu, d, s: d >> s),
    Operation("sar d, s", "d >>= s, signed", lambda cpu, d, s: signed(d) >> s),
    Operation("rol d, s", "rotate d left by s", lambda cpu, d, s: d * 0x10001 << s % 16 >> 16),
    Operation("mul d, s", "d = low word of d * s", lambda cpu, d, s: d * s),
    Operation("mulh d, s", "d = high word of d * s, unsigned", lambda cpu, d, s: d * s >> 16),
    Operation("div d, s", "d /= s, unsigned", lambda cpu, d, s: quotient(d, s)),
    Operation("idiv d, s", "d /= s, signed", lambda cpu, d, s: quotient(signed(d), signed(s))),
    Operation("rem d, s", "d %= s, unsigned", lambda cpu, d, s: remainder(d, s)),
    Operation("irem d, s", "d %= s, signed", lambda cpu, d, s: remainder(signed(d), signed(s))),
    Operation("jmp s", "jump to address s", Cpu.jump),
    jump_if("je", "equal: Z", lambda cpu: cpu.zero),
    jump_if("jne", "not equal: not Z", lambda cpu: not cpu.zero),
    jump_if("jl", "less: L", lambda cpu: cpu.less),
    jump_if("jge", "greater or equal: not L", lambda cpu: not cpu.less),
    jump_if("jle", "less or equal: L or Z", lambda cpu: cpu.less or cpu.zero),
    jump_if("jg", "greater: neither L nor Z", lambda cpu: not (cpu.less or cpu.zero)),
    jump_if("jb", "below: C", lambda cpu: cpu.carry),
    jump_if("jae", "above or equal: not C", lambda cpu: not cpu.carry),
    jump_if("jbe", "below or equal: C or Z", lambda cpu: cpu.carry or cpu.zero),
    jump_if("ja", "above: neither C nor Z", lambda cpu: not (cpu.carry or cpu.zero)),
    Operation("push s", "sp -= 2, then [sp] = s", Cpu.push),
    Operation("pop t", "t = [sp], with sp += 2", Cpu.pop),
    Operation("call s", "push the next instruction's address, and jump to s", Cpu.call),
    Operation("ret", "pop an address, and jump there", Cpu.return_),
    Operation("enter s", "push bp, then bp = sp, then sp -= s", Cpu.enter),
    Operation("leave", "sp = bp, then pop bp", Cpu.leave),
    Operation("bound s", "let the stack grow down to address s, and no further", Cpu.bound),
    Operation("in t", "t = a byte of input, or -1 at its end", lambda cpu: cpu.console.read()),
    Operation("out a, s", "write the low byte of s to output (a = 1) or errors (2)", Cpu.out),
    Operation("halt s", "stop, with the low byte of s as the exit code", Cpu.halt),
    Operation("trap s", "stop with a fault: 0 for a trap, else an abort", Cpu.trap),
]
OPCODES = {operation.name: code for code, operation in enumerate(OPERATIONS, start=1)}


class Instruction:
    def __init__(self, operation: Operation, operands: list[Operand]) -> None:
        self.operation = operation
        self.operands = operands

    def words(self) -> list[int]:
        first = OPCODES[self.operation.name] << OPCODE_SHIFT
        for operand, shift in zip(self.operands, OPERAND_SHIFTS, strict=False):
            first |= operand.bits << shift
        return [first, *(each.number & 0xFFFF for each in self.operands if each.number is not None)]

    def spelt(self, names: Iterator[str | None]) -> str:
        """As the assembler would take it. `names` has the label, if any, for each number."""
        operands = ", ".join(operand.spelt(names) for operand in self.operands)
        return f"{self.operation.name} {operands}".strip()


def decode(load: Callable[[int], int], address: int) -> Instruction | None:
    """The instruction at `address`, or None if the word there is not the start of one."""
    first = load(address)
    if not 1 <= first >> OPCODE_SHIFT <= len(OPERATIONS):
        return None
    operation, operands = OPERATIONS[(first >> OPCODE_SHIFT) - 1], []
    for shift in OPERAND_SHIFTS[: len(operation.operands)]:
        bits, number = first >> shift, None
        if bits & HAS_NUMBER:
            number = load(address := address + 2)
        operands.append(Operand(bits & REGISTER_BITS, number, bool(bits & IN_MEMORY)))
    instruction = Instruction(operation, operands)
    has_stray_bits = instruction.words()[0] != first
    if has_stray_bits or operation.writes and not operands[0].is_writable:
        return None
    return instruction
