"""Say why a program stopped, in a beginner's words, and where.

A report is a line that names the cause, then a line for each function that was under way:

    segmentation fault: read through a null pointer (address 0x0)
      in strlen
      called from main (hello.c:5)
"""

from __future__ import annotations

from contextlib import suppress
from itertools import groupby

from . import cpu, linux
from .backtrace import MOST_FRAMES, Unwinder, follows_call
from .debuginfo import DebugInfo, Place
from .linux import Ending, Fault
from .memory import EXECUTE, LOWEST_ADDRESS, MAPPINGS_END, PAGE, STACK_BOTTOM, STACK_TOP, Memory
from .process import Process

MOST_LINES = 10
CAUSES = {
    "timeout": "timed out: the program was still running",
    "interrupt": "interrupted by Ctrl-C",
    "output-limit": "stopped: the program wrote more output than its limit",
    "budget": "endless loop: the program used up its budget of instructions",
}
STACK_OVERFLOW = (
    f"stack overflow: the {(STACK_TOP - STACK_BOTTOM) >> 20} MB stack is full, "
    "from recursion that is too deep or local arrays that are too large"
)
EXCEPTIONS = {
    linux.DIVIDE_ERROR: "arithmetic error: division by zero, or a quotient that overflows",
    linux.INVALID_OPCODE: "illegal instruction: the processor cannot run this code",
    linux.BREAKPOINT: "trap: the program reached a breakpoint instruction",
    linux.DEBUG: "trap: the program set the processor's single-step flag",
    0x80: "segmentation fault: `int 0x80` is the 32-bit way to call Linux; use `syscall`",
}


def explain(process: Process, ending: Ending) -> str:
    cause, places = diagnose(process, ending, DebugInfo(process.executable))
    return write_report(cause, places)


def diagnose(process: Process, ending: Ending, debug: DebugInfo) -> tuple[str, list[Place]]:
    """The cause, and the chain of calls from the innermost. The process cannot run afterwards."""
    places = list(Unwinder(process.memory, debug).places())
    if isinstance(ending, Fault):
        lost = not process.memory.protection(places[0].address) & EXECUTE
        if lost and len(places) > 1 and not returned_astray(process.memory):
            del places[0]  # the culprit is whoever called it
        return describe_fault(process.memory, ending), places
    return describe_ending(ending), places


def describe_ending(ending: Ending) -> str:
    if ending.cause != "signal":
        return CAUSES[ending.cause]
    if ending.status == 128 + linux.SIGABRT:
        return "aborted: the program called abort(), as a failed assert() does"
    return f"killed by {linux.signal_name(ending.status - 128)}"


def write_report(cause: str, places: list[Place]) -> str:
    return "\n".join([cause, *describe_calls(places)])


def describe_calls(places: list[Place]) -> list[str]:
    groups = [(text, len(list(same))) for text, same in groupby(map(str, places[1:]))]
    lines = [f"  in {places[0]}"]
    for index, (text, count) in enumerate(groups, 1):
        unfinished = index == len(groups) and len(places) == MOST_FRAMES
        times = ", over and over" if unfinished else f", {count} times"
        lines.append(f"  called from {text}{times if count > 1 else ''}")
    if len(lines) <= MOST_LINES:
        return lines
    # However deep the library's own calls go, show where the program called it.
    known = next((str(place) for place in places if place.file), None)
    shown = lines[:MOST_LINES]
    if known and not any(known in line for line in shown):
        shown += ["  ...", f"  called from {known}"]
    return [*shown, "  ..."]


def describe_fault(memory: Memory, fault: Fault) -> str:
    if fault.exception in EXCEPTIONS:
        return EXCEPTIONS[fault.exception]
    rip = memory.cpu.get(cpu.RIP)
    if not memory.protection(rip) & EXECUTE:
        return f"segmentation fault: {describe_jump(memory, rip)}"
    if fault.exception == linux.PAGE_FAULT:
        return f"segmentation fault: {describe_access(memory, fault.address)}"
    if memory.word(rip) & 0xFF == 0xF4:
        return "segmentation fault: only the operating system may use the `hlt` instruction"
    return "segmentation fault: use of a wild pointer, whose value cannot be an address"


def returned_astray(memory: Memory) -> bool:
    """Did a `ret`, rather than a call, go where there is no code?"""
    rip, rsp = memory.cpu.get(cpu.RIP), memory.cpu.get(cpu.RSP)
    was_popped = memory.word(rsp - 8) == rip
    # After one push too many there is a return address on top, as after a call. But a zero is
    # weak evidence, since the unused stack is full of them.
    return was_popped and (rip != 0 or not follows_call(memory, memory.word(rsp)))


def describe_jump(memory: Memory, target: int) -> str:
    if returned_astray(memory):
        return (
            f"return or jump to a bad address ({target:#x}); "
            "the stack may have been overwritten past the end of an array, or left unbalanced"
        )
    if target < LOWEST_ADDRESS:
        return f"call through a null pointer (address {target:#x})"
    return f"call through a wild pointer: there is no code at address {target:#x}"


def describe_access(memory: Memory, address: int) -> str:
    rsp = memory.cpu.get(cpu.RSP)
    if MAPPINGS_END <= address < STACK_BOTTOM and address >= rsp - PAGE:
        return STACK_OVERFLOW
    if memory.protection(address):
        return f"write to read-only memory, such as a string literal (address {address:#x})"
    access = "write" if was_write(memory, address) else "read"
    if address < LOWEST_ADDRESS:
        return f"{access} through a null pointer (address {address:#x})"
    return (
        f"{access} at address {address:#x}, which is not the program's memory; "
        "a pointer may be wild or freed, or an index out of range"
    )


def was_write(memory: Memory, address: int) -> bool:
    """Unicorn keeps a page fault's error code to itself, so try the instruction again."""
    processor = memory.cpu
    processor.forget_exception()
    with suppress(Ending, MemoryError):
        try:
            memory.point_nowhere(address)
            processor.start(processor.get(cpu.RIP), count=1)
        except cpu.EngineError as error:
            return error.code == cpu.ERR_WRITE_UNMAPPED
    return False
