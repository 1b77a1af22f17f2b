"""Running a translated program, and saying where it stopped.

As under Unicorn, it runs in a thread of its own, so that a time-out or Ctrl-C can end the run even
while the program waits for input.
"""

from __future__ import annotations

import _thread
import ctypes
import os
import struct
import sys
import time
from importlib import import_module

from weicc.interpreter.linker import Linker
from weicc.interpreter.runtime import Runtime
from weicc.interpreter.system import System
from weicc.interpreter.units import COMPILER
from weicc.libc.library import Library
from weicc.machine.linux import SIGFPE, SIGINT, SIGPIPE, SIGSEGV, Ending
from weicc.machine.memory import STACK_BOTTOM, STACK_TOP
from weicc.machine.process import POLL_SECONDS, TIMEOUT_STATUS
from weicc.machine.run import Outcome, host_stream

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import BinaryIO

    from weicc.interpreter.units import Unit

DEEPEST_RECURSION = (STACK_TOP - STACK_BOTTOM) // 16  # as many of the smallest frames as would fit
# What Python raises when the program goes wrong, and the signal that a processor would give.
SIGNALS = {
    ArithmeticError: SIGFPE,
    **dict.fromkeys([ReferenceError, RecursionError, TypeError, struct.error], SIGSEGV),
}


def interpret(
    units: Sequence[Unit],
    arguments: Sequence[str],
    *,
    streams: Sequence[BinaryIO | None] | None = None,
    timeout: float | None = None,
    files: bool = True,
    output_limit: int | None = None,
    library: Library | None = None,
    package: str = COMPILER,
) -> Outcome:
    """The twin of machine.run.run. Raises ToolchainError if the program does not link.

    `package` is the compiler whose memory.py is used.
    """
    linker = Linker(import_module(f"{package}.interpreter.memory").Memory(), library or Library())
    system = System(linker, streams or [host_stream(fd) for fd in range(3)], files, output_limit)
    runtime = Runtime(linker, system)
    environment: Mapping[str, str] = os.environ if files else {}
    linker.link(units)
    for name in ("main", "__run_program"):  # so that the time limit is not spent on the library
        linker.address(name)
    usual_limit = sys.getrecursionlimit()
    sys.setrecursionlimit(DEEPEST_RECURSION)
    try:
        return Worker(linker, system, lambda: runtime.start(arguments, environment)).wait(timeout)
    finally:
        sys.setrecursionlimit(usual_limit)


class Worker:
    def __init__(self, linker: Linker, system: System, program: Callable[[], None]) -> None:
        self.linker = linker
        self.system = system
        self.error: BaseException | None = None
        self.running = _thread.allocate_lock()
        self.running.acquire()
        self.thread = _thread.start_new_thread(self.work, (program,))

    def work(self, program: Callable[[], None]) -> None:
        try:
            program()
        except BaseException as error:
            self.error = error
        finally:
            self.system.close()
            self.running.release()

    def wait(self, timeout: float | None) -> Outcome:
        start = time.monotonic()
        try:
            while not self.running.acquire(timeout=POLL_SECONDS):
                if timeout is not None and time.monotonic() - start >= timeout:
                    return self.stop(Ending("timeout", TIMEOUT_STATUS))
        except KeyboardInterrupt:
            return self.stop(Ending("interrupt", 128 + SIGINT))
        assert self.error
        return self.outcome(self.error)

    def stop(self, ending: Ending) -> Outcome:
        from weicc.interpreter.reports import report_running

        report = report_running(ending, sys._current_frames().get(self.thread), self.linker.names)
        stopper = ctypes.pythonapi.PyThreadState_SetAsyncExc
        stopper(ctypes.c_ulong(self.thread), ctypes.py_object(SystemExit))
        self.system.clock.wake()
        self.running.acquire(timeout=10 * POLL_SECONDS)  # it may be stuck in a read
        return Outcome(ending.status, ending.cause, report)

    def outcome(self, error: BaseException) -> Outcome:
        if isinstance(error, Ending):
            status, cause = error.status, error.cause
        elif signal := next((SIGNALS[kind] for kind in SIGNALS if isinstance(error, kind)), 0):
            status, cause = 128 + signal, "fault"
        else:
            raise error
        if cause == "exit" or status == 128 + SIGPIPE:
            return Outcome(status, cause, None)
        from weicc.interpreter.reports import report_stopped  # slow to import

        return Outcome(status, cause, report_stopped(error, self.linker.names))
