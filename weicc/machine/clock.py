"""The system calls that tell the time and sleep.

The program's processor time is that of the thread which emulates it.
"""

from __future__ import annotations

import _thread
import time

from .linux import CallError
from .memory import Memory

BILLION = 10**9
TICK = BILLION // 100
CLOCK_MONOTONIC, TIMER_ABSTIME, RUSAGE_CHILDREN = 1, 1, -1
CLOCKS = {
    **dict.fromkeys((0, 5), time.time_ns),
    **dict.fromkeys((1, 4, 6, 7), time.perf_counter_ns),
    **dict.fromkeys((2, 3), time.thread_time_ns),
}


def now(clock: int) -> int:
    if clock not in CLOCKS:
        raise CallError("EINVAL")
    return CLOCKS[clock]()


class Clock:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.bell = _thread.allocate_lock()  # held until the run is cut short
        self.bell.acquire()

    def wake(self) -> None:
        if self.bell.locked():
            self.bell.release()

    def clock_gettime(self, clock: int, buffer: int) -> None:
        self.memory.pack("<qq", buffer, *divmod(now(clock), BILLION))

    def clock_getres(self, clock: int, buffer: int) -> None:
        now(clock)
        if buffer:
            self.memory.pack("<qq", buffer, 0, 1)

    def gettimeofday(self, buffer: int, zone: int) -> None:
        if buffer:
            self.memory.pack("<qq", buffer, *divmod(time.time_ns() // 1000, 10**6))
        if zone:
            self.memory.pack("<ii", zone, 0, 0)

    def time(self, buffer: int) -> int:
        seconds = time.time_ns() // BILLION
        if buffer:
            self.memory.pack("<q", buffer, seconds)
        return seconds

    def times(self, buffer: int) -> int:
        if buffer:
            self.memory.pack("<q24x", buffer, time.thread_time_ns() // TICK)
        return now(CLOCK_MONOTONIC) // TICK

    def getrusage(self, who: int, buffer: int) -> None:
        used = 0 if who == RUSAGE_CHILDREN else time.thread_time_ns() // 1000
        self.memory.pack("<qq128x", buffer, *divmod(used, 10**6))

    def clock_nanosleep(self, clock: int, flags: int, request: int) -> None:
        seconds, nanoseconds = self.memory.unpack("<qq", request)
        if seconds < 0 or not 0 <= nanoseconds < BILLION:
            raise CallError("EINVAL")
        start = now(clock) if flags & TIMER_ABSTIME else 0
        self.sleep((seconds * BILLION + nanoseconds - start) / BILLION)

    def nanosleep(self, request: int) -> None:
        self.clock_nanosleep(CLOCK_MONOTONIC, 0, request)

    def sleep(self, seconds: float = _thread.TIMEOUT_MAX) -> None:
        self.bell.acquire(timeout=min(max(seconds, 0), _thread.TIMEOUT_MAX / 2))
