"""Why a program stopped, and where. Python's own chain of calls is the program's."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from itertools import islice
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType

from weicc.interpreter.runtime import Stop
from weicc.machine.backtrace import MOST_FRAMES
from weicc.machine.debuginfo import Place
from weicc.machine.faults import STACK_OVERFLOW, describe_ending, write_report
from weicc.machine.linux import Ending

Names = dict[CodeType, str]
HIDDEN = {"__run_program", "__system_call"}


def report_running(ending: Ending, frame: FrameType | None, names: Names) -> str:
    return report(describe_ending(ending), walk_stack(frame) if frame else [], names)


def report_stopped(error: BaseException, names: Names) -> str:
    return report(describe(error), reversed(list(walk_tb(error.__traceback__))), names)


def describe(error: BaseException) -> str:
    if isinstance(error, Ending):
        return error.message if isinstance(error, Stop) else describe_ending(error)
    if isinstance(error, RecursionError):
        return STACK_OVERFLOW
    if isinstance(error, ZeroDivisionError):
        return "arithmetic error: division by zero"
    if isinstance(error, TypeError | struct.error):
        return f"bad call: a function and its caller may disagree about its type ({error})"
    return f"arithmetic error: {error}" if isinstance(error, ArithmeticError) else str(error)


def report(cause: str, frames: Iterable[tuple[FrameType, int]], names: Names) -> str:
    """`frames` start with the innermost. Those of the interpreter's own code are passed over."""
    places = (
        place_of(frame, line, names[frame.f_code])
        for frame, line in frames
        if frame.f_code in names and names[frame.f_code] not in HIDDEN
    )
    shown = list(islice(places, MOST_FRAMES))
    return write_report(cause, shown) if shown else cause


def place_of(frame: FrameType, line: int, function: str) -> Place:
    unit = frame.f_globals.get("__unit__")
    return Place(0, function, *(unit and unit.place(line) or (None, None)))
