"""Running an image. An instruction is decoded once, into a function that does its work.

Code cannot be written to, so those functions never go stale.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence

from weicc.machine.linux import SIGINT
from weicc.machine.process import TIMEOUT_STATUS
from weicc.machine.run import LoadError, Outcome

from .console import Console
from .cpu import BAD_ADDRESS, ILLEGAL, ORIGIN, SP, Cpu, Stop
from .image import Image
from .instructions import Instruction, Operand, decode

Step = Callable[[], object]
INTERRUPTED = 128 + SIGINT
SLICE = 10_000  # Instructions between two looks at the clock.
CAUSES = {TIMEOUT_STATUS: "timeout", INTERRUPTED: "interrupt"}


class Emulator:
    def __init__(self, image: Image, arguments: Sequence[bytes], console: Console) -> None:
        self.image = image
        self.cpu = Cpu(image, console)
        self.steps: dict[int, tuple[Step, int]] = {}  # By address; with the address that follows.
        self.address = image.entry  # Of the instruction under way.
        push_arguments(self.cpu, arguments)

    def run(self, budget: int = sys.maxsize) -> Outcome:
        """`budget` counts instructions."""
        console = self.cpu.console
        try:
            for _ in range(0, budget, SLICE):
                self.run_slice()
                console.flush()
                console.check_the_clock()
            problem = "endless loop: the program used up its budget of instructions"
            raise Stop(TIMEOUT_STATUS, problem)
        except Stop as stop:
            return self.outcome(stop)
        except KeyboardInterrupt:
            return self.outcome(Stop(INTERRUPTED, "interrupted by Ctrl-C"))
        finally:
            console.flush()

    def run_slice(self) -> None:
        cpu, steps = self.cpu, self.steps
        for _ in range(SLICE):
            address = cpu.pc
            step, cpu.pc = steps.get(address) or self.translate(address)
            self.address = address
            step()

    def translate(self, address: int) -> tuple[Step, int]:
        if not ORIGIN <= address < self.image.code_end:
            how = "through a null pointer" if address < ORIGIN else "to something that is not code"
            raise Stop(BAD_ADDRESS, f"memory fault: jump {how} (address {address:#06x})")
        word = self.cpu.load(address)
        if word == 0 and address == self.following():  # The linker puts a zero after each file.
            problem = "the program ran on past its last instruction; is a ret missing?"
            raise Stop(ILLEGAL, f"bad instruction: {problem}")
        self.address = address
        if (instruction := decode(self.cpu.load, address)) is None:
            raise Stop(ILLEGAL, f"bad instruction: {word:#06x} means nothing")
        self.steps[address] = self.step_for(instruction), address + 2 * len(instruction.words())
        return self.steps[address]

    def following(self) -> int | None:
        """The address after the instruction under way."""
        return self.steps[self.address][1] if self.address in self.steps else None

    def step_for(self, instruction: Instruction) -> Step:
        cpu, operation = self.cpu, instruction.operation
        act, pairs = operation.act, zip(instruction.operands, operation.operands, strict=True)
        reads = [reader(cpu, operand) for operand, letter in pairs if letter != "t"]
        write = writer(cpu, instruction.operands[0]) if operation.writes else id
        match reads:
            case [first, second]:
                return lambda: write(act(cpu, first(), second()))
            case [first]:
                return lambda: write(act(cpu, first()))
        return lambda: write(act(cpu))

    def outcome(self, stop: Stop) -> Outcome:
        if not stop.problem:
            return Outcome(stop.status, "exit", None)
        from weicc.machine.faults import write_report  # slow to import

        cpu = self.cpu
        # After a longjmp, some calls that never returned are no longer on the stack.
        calls = [call for call in cpu.calls.items() if call[0] >= cpu.registers[SP]]
        callers = [back - 2 for place, back in sorted(calls) if cpu.load(place) == back]
        if callers and callers[0] + 2 == self.following() != cpu.pc:
            del callers[0]  # The instruction under way is that very call.
        # The outermost call is the start-up code's.
        places = {address: self.image.place(address) for address in {self.address, *callers}}
        report = write_report(stop.problem, [places[at] for at in (self.address, *callers[:-1])])
        return Outcome(stop.status, CAUSES.get(stop.status, "fault"), report)


def reader(cpu: Cpu, operand: Operand) -> Callable[[], int]:
    registers, load = cpu.registers, cpu.load
    register, number = operand.register, operand.number or 0
    if operand.in_memory:
        return lambda: load(registers[register] + number & 0xFFFF)
    return lambda: registers[register] + number & 0xFFFF


def writer(cpu: Cpu, operand: Operand) -> Callable[..., object]:
    registers, store = cpu.registers, cpu.store
    register, number = operand.register, operand.number or 0
    if operand.in_memory:
        return lambda value: store(registers[register] + number & 0xFFFF, value)
    if register == SP:
        return lambda value: cpu.move_stack(min(value, value & 0xFFFF))  # A borrow is an overflow.
    return lambda value: registers.__setitem__(register, value & 0xFFFF)


def push_arguments(cpu: Cpu, arguments: Sequence[bytes]) -> None:
    """Leave argc and argv on the stack, as a caller of main would."""
    addresses = []
    try:
        for argument in arguments:
            cpu.move_stack(cpu.registers[SP] - len(argument) - 1 & -2)
            addresses.append(start := cpu.registers[SP])
            cpu.memory[start : start + len(argument)] = argument
        for word in (0, *reversed(addresses)):
            cpu.push(word)
        cpu.push(cpu.registers[SP])
        cpu.push(len(arguments))
    except Stop:
        raise LoadError("its arguments do not fit in w16's memory") from None
