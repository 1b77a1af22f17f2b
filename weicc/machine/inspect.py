"""A watched run, for checking a compiler: find the first rule that its output breaks.

The program sees none of the host's files, and its input is given beforehand, so a run can be
repeated. Only when something is wrong is it run again, to note the instructions that led there.
"""

from __future__ import annotations

import io
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from . import cpu
from .convention import RULES, BrokenRule, Watcher
from .debuginfo import DebugInfo, Place
from .faults import diagnose, write_report
from .linux import Ending
from .loader import Executable
from .process import Process

WATCHED_INSTRUCTIONS = 1_000_000  # after these the program runs on without the slow hooks
LOOP_INSTRUCTIONS = 10_000  # followed past the budget, to see an endless loop go round
TRAIL_LENGTH = 8
KINDS = {"budget": "endless-loop", "signal": "fault"}


@dataclass(frozen=True)
class Finding:
    """The first thing that went wrong.

    `kind` is one of RULES, "fault", "endless-loop", "timeout" or "output-limit".
    `place` is the instruction to blame: for trouble inside the C library, the call that led there.
    `trail` is the last few watched instructions, the oldest first.
    `text` is `message`, the chain of calls and the trail, ready to print.
    """

    kind: str
    message: str
    place: Place
    trail: list[Place]
    text: str


@dataclass(frozen=True)
class Inspection:
    """`status` is as for `run`, or None if a broken rule stopped the program."""

    status: int | None
    stdout: bytes
    stderr: bytes
    finding: Finding | None


def inspect_run(
    executable: bytes,
    arguments: Sequence[str],
    *,
    stdin: bytes = b"",
    budget: int = 100_000_000,
    timeout: float | None = 10,
    output_limit: int = 1 << 20,
    memory_limit: int = 1 << 30,
    rules: Collection[str] = RULES,
    align_local_calls: bool = True,
) -> Inspection:
    """Run a program under watch. Raises LoadError if it cannot be started.

    `budget` counts instructions; `timeout` is for a program that sleeps instead. gcc does not
    align the stack to call a function of its own that has no need of it, so check its output with
    `align_local_calls=False`. Ctrl-C raises KeyboardInterrupt, to stop the checker too.
    """
    program = Executable(executable)
    debug = DebugInfo(program)
    stdout, stderr = io.BytesIO(), io.BytesIO()

    def start(*output: io.BytesIO) -> Process:
        streams = [io.BytesIO(stdin), *output]
        limits = {"output_limit": output_limit, "memory_limit": memory_limit}
        return Process(program, arguments, {}, streams, files=False, paging=True, **limits)

    def watch(process: Process) -> tuple[Ending, list[int]]:
        hooks = Watcher(process, debug, rules, align_local_calls).hooks
        return advance(process, timeout, min(budget, WATCHED_INSTRUCTIONS)), hooks

    with start(stdout, stderr) as process:
        ending, hooks = watch(process)
        repeatable = ending.cause not in ("budget", "timeout")
        if ending.cause == "budget" and budget > WATCHED_INSTRUCTIONS:
            process.cpu.remove_hooks(hooks)
            ending = advance(process, timeout, budget - WATCHED_INSTRUCTIONS)
        trail: Sequence[int] = ()
        if ending.cause == "budget":
            trail = follow(process, debug)
            ending = advance(process, timeout, LOOP_INSTRUCTIONS)
        if ending.cause == "exit":
            return Inspection(ending.status, stdout.getvalue(), stderr.getvalue(), None)
        message, places = explain(process, ending, debug)
    if repeatable:
        with start(io.BytesIO(), io.BytesIO()) as process:
            trail = follow(process, debug)
            if watch(process)[0].args != ending.args:  # it depended on the time, or on chance
                trail = ()
    finding = make_finding(ending, message, places, [debug.place(address) for address in trail])
    status = None if isinstance(ending, BrokenRule) else ending.status
    return Inspection(status, stdout.getvalue(), stderr.getvalue(), finding)


def advance(process: Process, timeout: float | None, count: int) -> Ending:
    ending = process.run(timeout, count)
    if ending.cause == "interrupt":
        raise KeyboardInterrupt
    return ending


def follow(process: Process, debug: DebugInfo) -> deque[int]:
    """From now on, keep the addresses of the last few watched instructions."""
    trail: deque[int] = deque(maxlen=TRAIL_LENGTH)
    process.cpu.on_code(trail.append, list(debug.with_lines.parts(0, 1 << 64)))
    process.cpu.control(cpu.CTL_TB_FLUSH)
    return trail


def explain(process: Process, ending: Ending, debug: DebugInfo) -> tuple[str, list[Place]]:
    if not isinstance(ending, BrokenRule):
        return diagnose(process, ending, debug)
    # The stack is not to be trusted now, but the watcher kept its own record of the calls.
    callers = [debug.place(address - 1) for address in ending.callers]
    here = debug.place(process.cpu.get(cpu.RIP))
    return ending.message, [here, *(place for place in callers if place.file)]


def make_finding(ending: Ending, message: str, places: list[Place], trail: list[Place]) -> Finding:
    blamed = next((place for place in places if place.file), places[0])
    if trail and not places[0].file and (not blamed.file or not places[0].function):
        places = [blamed := trail[-1]]  # the stack has lost track of how the program got there
    text = write_report(message, places)
    if trail:
        lines = groupby(f"{place.file}:{place.line}" for place in trail)
        text += "\n  the last instructions were at " + ", ".join(line for line, _ in lines)
    return Finding(KINDS.get(ending.cause, ending.cause), message, blamed, trail, text)
