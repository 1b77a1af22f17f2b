"""Applying one stage to every input, on several processors when there is enough to do.

A worker must start, import the compiler and read the headers before it is of use, so each is
given many files, and a small build stays in this process. Either way the user sees the same:
every file's messages, in the order of the command line.
"""

from __future__ import annotations

import gc
import io
import os
import sys

from weicc.cli.errors import Failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import TypeVar

    from weicc.cli.request import Input, Request

    Product = TypeVar("Product")
    Stage = Callable[[Input, Request], Product]

BYTES_PER_WORKER = 60_000  # of source: several times the cost of starting one
MAX_WORKERS = 32


def map_inputs(stage: Stage[Product], inputs: list[Input], request: Request) -> list[Product]:
    """Try every input, so that one build shows the errors of all the files."""
    workers = count_workers(inputs)
    results: Iterable[Product | Failure]
    if workers > 1:
        results = in_workers(stage, inputs, request, workers)
    else:
        results = (attempt(stage, each, request) for each in inputs)

    products, failures = [], []
    for result in results:
        if isinstance(result, Failure):
            failures.append(result)
        else:
            products.append(result)
    if failures:
        messages = dict.fromkeys(map(str, failures))  # one about an option comes from every file
        raise Failure("\n".join(messages), max(each.status for each in failures))
    return products


def attempt(stage: Stage[Product], program: Input, request: Request) -> Product | Failure:
    try:
        return stage(program, request)
    except Failure as failure:
        # A new one, because the traceback holds on to the whole of the file's tree.
        return Failure(str(failure), failure.status)


def size_of(program: Input) -> int:
    return os.path.getsize(program.name) if program.is_file else len(program.read())


def count_workers(inputs: list[Input]) -> int:
    sizes = [size_of(each) for each in inputs]
    # The largest file keeps one worker busy; only the rest can be shared out.
    worthwhile = 1 + (sum(sizes) - max(sizes, default=0)) // BYTES_PER_WORKER
    return min(worthwhile, len(inputs), count_processors(), MAX_WORKERS)


def count_processors() -> int:
    if hasattr(os, "sched_getaffinity"):  # a container may be allowed only a few of them
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_workers(
    stage: Stage[Product], inputs: list[Input], request: Request, workers: int
) -> Iterator[Product | Failure]:
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=start_worker, initargs=gc.get_threshold())
    try:
        # Largest first, or one worker would still be on a large file when the others are done.
        jobs = {
            each: pool.submit(attempt_quietly, stage, each, request)
            for each in sorted(inputs, key=size_of, reverse=True)
        }
        for each in inputs:
            result, warnings, each.headers = jobs[each].result()
            sys.stderr.write(warnings)
            yield result
    finally:
        pool.shutdown(cancel_futures=True)


def start_worker(*garbage_threshold: int) -> None:
    import signal
    import threading

    gc.set_threshold(*garbage_threshold)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Ctrl-C, end without a traceback
    threading.Thread(target=exit_with_parent, daemon=True).start()


def exit_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for its next file for ever."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def attempt_quietly(
    stage: Stage[Product], program: Input, request: Request
) -> tuple[Product | Failure, str, dict[str, bool]]:
    from contextlib import redirect_stderr

    with redirect_stderr(io.StringIO()) as warnings:
        return attempt(stage, program, request), warnings.getvalue(), program.headers
