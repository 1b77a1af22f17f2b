"""The stack of a real run, for a lesson's picture.

The C library runs before `main`, and is not the lesson's subject. So that a change to it changes no
picture, we leave out what it does: how deep the stack starts, what it leaves lying there, and what
it has in the registers.
"""

import io
import re
from collections.abc import Callable
from dataclasses import replace

from weicc.cli.watching import USUAL_LENGTH
from weicc.course.steps import CourseError
from weicc.explain.drawing.stack import draw_stack
from weicc.explain.drawing.svg import Drawing
from weicc.explain.explanation import TIMEOUT, TIMEOUT_AFTER_LIMIT, Explanation
from weicc.explain.frames import Row
from weicc.explain.replay import Moment
from weicc.explain.values import show_word, signed
from weicc.machine.memory import PAGE, STACK_BOTTOM, STACK_TOP
from weicc.machine.process import Process

FIRST_RSP = 0xFF08  # It is aligned like the true one.
UNSET = b"\xa5" * 4


def draw_moments(explanation: Explanation, is_wanted: Callable[[Moment], bool]) -> list[Drawing]:
    if explanation.obstacle:
        raise CourseError(f"the program cannot run:\n{explanation.obstacle}")
    drawings: list[Drawing] = []
    initial: dict[str, int] = {}

    def watch(moment: Moment) -> None:
        is_call = explanation.listing.lines[moment.line].text.split()[0] == "call"
        if not initial or is_call or moment.result:  # Whatever is under rsp is now rubbish.
            process.cpu.write(moment.registers["rsp"] - PAGE, UNSET * (PAGE // len(UNSET)))
        initial.update(initial or moment.registers)
        if is_wanted(moment):
            drawings.append(draw_moment(moment, initial, process))

    streams = [io.BytesIO() for _ in range(3)]
    with Process(explanation.program, ["a.out"], {}, streams, files=False) as process:
        explanation.replay(process).run(watch, USUAL_LENGTH, TIMEOUT, TIMEOUT_AFTER_LIMIT)
    return drawings


def draw_moment(moment: Moment, initial: dict[str, int], process: Process) -> Drawing:
    shift = FIRST_RSP - initial["rsp"]
    inherited = {(name, show_word(value)) for name, value in initial.items()}

    def moved(found: re.Match[str]) -> str:
        address = int(found[0], 16)
        return f"…{address + shift:04x}" if STACK_BOTTOM <= address < STACK_TOP else found[0]

    def in_register(row: Row) -> Row:
        return row._replace(value=re.sub(r"0x\w+", moved, row.value))

    def in_memory(row: Row) -> Row:
        if (row.name.rpartition(" ")[2], row.value) in inherited:
            row = row._replace(value="the C library's")
        elif process.cpu.read(row.address, len(UNSET)) == UNSET and "bytes" not in row.value:
            row = row._replace(value="not set")
        elif row.value.startswith(f"0x{UNSET.hex()}"):  # an int, in a word that has no name
            row = row._replace(value=str(signed(int(row.value[-8:], 16), 32)))
        return in_register(row)._replace(address=row.address + shift)

    frames = [
        replace(
            view,
            registers=tuple(map(in_register, view.registers)),
            memory=tuple(map(in_memory, view.memory)),
        )
        for view in moment.frames
    ]
    return draw_stack(frames, {name: moment.registers[name] + shift for name in ("rbp", "rsp")})
