"""The processor's state, and those of its operations that take more than a line."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .console import Console
    from .image import Image

REGISTERS = ["", "r1", "r2", "r3", "r4", "r5", "bp", "sp"]  # The first reads as 0.
R2, BP, SP = map(REGISTERS.index, ("r2", "bp", "sp"))
MEMORY_SIZE = 0x10000
ORIGIN = 0x100  # Nothing is below it, so that a null pointer is caught, even with an offset.
STACK_TOP = MEMORY_SIZE - 2
# The exit codes that a shell gives to the same faults on Linux.
ILLEGAL, ABORTED, ARITHMETIC, BAD_ADDRESS = 132, 134, 136, 139


class Stop(Exception):
    """The run is over. Only `halt` ends it with no `problem`."""

    def __init__(self, status: int, problem: str = "") -> None:
        self.status = status
        self.problem = problem


def signed(word: int) -> int:
    return (word ^ 0x8000) - 0x8000


def quotient(left: int, right: int) -> int:
    if right == 0:
        raise Stop(ARITHMETIC, "arithmetic error: division by zero")
    return int(left / right)  # Towards zero. A float has bits enough to be exact here.


def remainder(left: int, right: int) -> int:
    return left - quotient(left, right) * right


class Cpu:
    def __init__(self, image: Image, console: Console) -> None:
        self.console = console
        self.memory = bytearray(MEMORY_SIZE)
        self.memory[ORIGIN : image.end] = image.contents
        self.registers = [0] * SP + [STACK_TOP]
        self.pc = image.entry
        self.zero = self.carry = self.less = False
        self.first_writable = image.data_start
        self.stack_limit = image.end
        self.calls: dict[int, int] = {}  # For reports: the return addresses, by their place.

    def load(self, address: int) -> int:
        if not ORIGIN <= address <= STACK_TOP:
            raise bad_access("read", address)
        return self.memory[address] | self.memory[address + 1] << 8

    def store(self, address: int, value: int) -> None:
        if not self.first_writable <= address <= STACK_TOP:
            raise bad_access("write", address)
        self.memory[address] = value & 0xFF
        self.memory[address + 1] = value >> 8 & 0xFF

    def block(self, verb: str, address: int) -> slice:
        """The r2 bytes at `address`."""
        end = address + self.registers[R2]
        if end > address < (ORIGIN if verb == "read" else self.first_writable):
            raise bad_access(verb, address)
        if end > MEMORY_SIZE:
            raise bad_access(verb, end - 1)
        return slice(address, end)

    def copy(self, target: int, source: int) -> None:
        self.memory[self.block("write", target)] = self.memory[self.block("read", source)]

    def fill(self, target: int, value: int) -> None:
        self.memory[self.block("write", target)] = bytes([value & 0xFF]) * self.registers[R2]

    def add(self, left: int, right: int, carry: int = 0) -> int:
        total = left + right + carry
        self.zero, self.carry = total & 0xFFFF == 0, total > 0xFFFF
        self.less = signed(left) + signed(right) + carry < 0
        return total

    def subtract(self, left: int, right: int, borrow: int = 0) -> int:
        difference = left - right - borrow
        self.zero, self.carry = difference & 0xFFFF == 0, difference < 0
        self.less = (left ^ 0x8000) - borrow < right ^ 0x8000
        return difference

    def add_with_carry(self, left: int, right: int) -> int:
        was_zero, total = self.zero, self.add(left, right, self.carry)
        self.zero &= was_zero
        return total

    def subtract_with_borrow(self, left: int, right: int) -> int:
        was_zero, difference = self.zero, self.subtract(left, right, self.carry)
        self.zero &= was_zero
        return difference

    def jump(self, address: int) -> None:
        self.pc = address

    def move_stack(self, address: int) -> None:
        """`address` has not been cut to 16 bits, so one that wraps round is caught too."""
        if address < self.stack_limit:
            problem = f"the stack has run into the program's data, at {self.stack_limit:#06x}"
            raise Stop(BAD_ADDRESS, f"stack overflow: {problem}")
        if address > STACK_TOP:
            raise Stop(BAD_ADDRESS, "stack underflow: more is taken off the stack than is on it")
        self.registers[SP] = address

    def bound(self, address: int) -> None:
        self.stack_limit = address
        self.move_stack(self.registers[SP])

    def push(self, value: int) -> None:
        self.move_stack(self.registers[SP] - 2)
        self.store(self.registers[SP], value)

    def pop(self) -> int:
        self.move_stack(self.registers[SP] + 2)
        return self.load(self.registers[SP] - 2)

    def call(self, address: int) -> None:
        self.push(self.pc)
        self.calls[self.registers[SP]] = self.pc
        self.pc = address

    def return_(self) -> None:
        self.calls.pop(self.registers[SP], None)
        self.pc = self.pop()

    def enter(self, size: int) -> None:
        self.push(self.registers[BP])
        self.registers[BP] = self.registers[SP]
        self.move_stack(self.registers[SP] - size)

    def leave(self) -> None:
        self.move_stack(self.registers[BP])
        self.registers[BP] = self.pop()

    def out(self, port: int, value: int) -> None:
        if port not in (1, 2):
            raise Stop(ILLEGAL, f"bad instruction: 'out' has ports 1 and 2, but not {port}")
        self.console.write(port, value & 0xFF)

    def halt(self, status: int) -> None:
        raise Stop(status & 0xFF)

    def trap(self, is_abort: int) -> None:
        if is_abort:
            raise Stop(ABORTED, "aborted: the program called abort(), as a failed assert() does")
        raise Stop(ILLEGAL, "trap: the program reached a place that it never should")


def bad_access(verb: str, address: int) -> Stop:
    if address < ORIGIN:
        where = "through a null pointer"
    elif address > STACK_TOP:
        where = "past the end of memory"
    else:
        where = "to code or a constant, such as a string literal"
    return Stop(BAD_ADDRESS, f"memory fault: {verb} {where} (address {address:#06x})")
