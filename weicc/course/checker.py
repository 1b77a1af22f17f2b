"""Running cases on a few worker processes.

A worker judges many cases, because starting Python and importing a compiler costs more than
most cases do. If the compiler kills its worker, or hangs, that is the case's result and another
worker takes over. Results are taken in the order of the cases, so a report never depends on
which worker was quicker.
"""

import multiprocessing
import os
import tempfile
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait

from weicc.course.cases import Case
from weicc.course.failures import Failure
from weicc.course.judge import Judge
from weicc.course.steps import read_text

CASES_PER_WORKER = 25  # fewer would not repay starting one
MOST_WORKERS = 8


@dataclass
class Result:
    case: Case
    failure: Failure | None
    seconds: float

    @property
    def stuck(self) -> bool:
        return self.failure is not None and self.failure.stuck


@dataclass
class Run:
    cases: list[Case]  # those that suit the compiler; an early stop leaves some without a result
    left_out: list[Case]
    results: list[Result] = field(default_factory=list)

    @property
    def failures(self) -> list[tuple[Case, Failure]]:
        """The smallest program first."""
        failed = [(result.case, result.failure) for result in self.results if result.failure]
        return sorted(failed, key=lambda pair: len(pair[0].text))

    @property
    def not_reached(self) -> list[Case]:
        return self.cases[len(self.results) :]


def check(
    judge: Judge,
    cases: list[Case],
    most_failures: int | None = None,
    on_progress: Callable[[Run], None] = lambda run: None,
) -> Run:
    run = Run(list(filter(judge.suits, cases)), [case for case in cases if not judge.suits(case)])
    failures = 0
    with closing(results_in_order(judge, run.cases)) as results:
        for result in results:
            run.results.append(result)
            on_progress(run)
            failures += result.failure is not None
            if result.stuck or failures == most_failures:
                break
    return run


def results_in_order(judge: Judge, cases: list[Case]) -> Generator[Result, None, None]:
    count = min(1 + len(cases) // CASES_PER_WORKER, os.cpu_count() or 1, MOST_WORKERS)
    waiting = list(reversed(range(len(cases))))
    finished: dict[int, Result] = {}
    with tempfile.TemporaryDirectory() as folder:
        workers = [Worker(judge, cases, os.path.join(folder, str(n))) for n in range(count)]
        try:
            for index in range(len(cases)):
                while index not in finished:
                    finished |= work_a_while(workers, waiting)
                yield finished.pop(index)
        finally:
            for worker in workers:
                worker.stop()


def work_a_while(workers: list["Worker"], waiting: list[int]) -> dict[int, Result]:
    """Give each idle worker a case, and wait for at least one result."""
    for worker in workers:
        if worker.index is None and waiting:
            worker.give(waiting.pop())
    busy = {worker.index: worker for worker in workers if worker.index is not None}
    ready = wait([worker.connection for worker in busy.values()])
    results = {index: w.collect(index) for index, w in busy.items() if w.connection in ready}
    if any(result.stuck for result in results.values()):
        waiting.clear()  # the check will stop there, at the latest
    return results


class Worker:
    """The parent's end of a worker process, which is started when it is needed."""

    connection: Connection

    def __init__(self, judge: Judge, cases: list[Case], log_path: str) -> None:
        self.judge = judge
        self.cases = cases
        self.log_path = log_path
        self.process: multiprocessing.Process | None = None
        self.index: int | None = None  # of the case that it is on
        self.started = 0.0

    def give(self, index: int) -> None:
        if self.process is None:
            self.connection, theirs = multiprocessing.Pipe()
            arguments = (self.judge, self.cases, theirs, self.log_path)
            self.process = multiprocessing.Process(target=serve, args=arguments, daemon=True)
            self.process.start()
            theirs.close()
        self.index, self.started = index, time.monotonic()
        self.connection.send(index)

    def collect(self, index: int) -> Result:
        case, self.index = self.cases[index], None
        try:
            answer = self.connection.recv()
        except (EOFError, OSError):
            answer = self.explain_death(case)
        if isinstance(answer, str):
            raise RuntimeError(f"the checker itself failed on {case.name}:\n{answer}")
        return Result(case, answer, time.monotonic() - self.started)

    def explain_death(self, case: Case) -> Failure:
        assert self.process
        self.process.join()
        status, self.process = self.process.exitcode, None
        if stack := read_text(self.log_path):
            return self.judge.hang(case, stack)
        return Failure(case.expectation, f"the compiler crashed, ending Python with code {status}")

    def stop(self) -> None:
        """Let it finish its case, which has a time limit: killing it could orphan a command."""
        if self.process:
            with suppress(OSError, EOFError):
                self.connection.send(None)
                if self.index is not None:
                    self.connection.recv_bytes()
            self.process.join()


def serve(judge: Judge, cases: list[Case], connection: Connection, log_path: str) -> None:
    """The worker process: answers each index with a Failure, None, or a traceback of our own."""
    parent = multiprocessing.parent_process()
    assert parent
    with open(log_path, "wb") as log, open(os.devnull, "wb") as null, suppress(KeyboardInterrupt):
        for descriptor in (1, 2):  # for a compiler that writes to them behind Python's back
            os.dup2(null.fileno(), descriptor)
        try:
            judge.prepare(log)
            while parent.sentinel not in wait([connection, parent.sentinel]):
                if (index := connection.recv()) is None:
                    break
                connection.send(judge.verdict(cases[index]))
        except Exception:
            connection.send(traceback.format_exc())
    os._exit(0)  # without waiting for any thread that a compiler left running
