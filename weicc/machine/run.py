"""Run a static x86-64 Linux program on any host."""

from __future__ import annotations

import os
import sys

from .linux import SIGPIPE
from .loader import Executable, LoadError
from .memory import MEMORY_LIMIT
from .process import Process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import BinaryIO

__all__ = ["LoadError", "Outcome", "run"]


class Outcome:
    """How a run ended.

    `status` is the exit code, 128 + a signal's number, or 124 after a time-out.
    `cause` is "exit", "fault", "signal", "timeout", "interrupt" or "output-limit".
    `report` says what happened and where. It is None after an exit or a closed pipe.
    """

    def __init__(self, status: int, cause: str, report: str | None) -> None:
        self.status = status
        self.cause = cause
        self.report = report

    def __repr__(self) -> str:
        return f"Outcome({self.status}, {self.cause!r}, {self.report!r})"


def run(
    executable: bytes,
    arguments: Sequence[str],
    *,
    environment: Mapping[str, str] | None = None,
    timeout: float | None = None,
    stdin: BinaryIO | None = None,
    stdout: BinaryIO | None = None,
    stderr: BinaryIO | None = None,
    files: bool = True,
    output_limit: int | None = None,
    memory_limit: int = MEMORY_LIMIT,
    paging: bool = True,
) -> Outcome:
    """Run a program to its end. Raises LoadError if it cannot be started.

    `arguments` is all of argv, the program's name first. The streams and the environment default
    to the host's. With `files=False` no path exists, and the default environment is empty.
    `output_limit` is in bytes, for stdout and stderr together. `paging=False` is for benchmarks:
    it runs on Unicorn's plain mappings, more slowly and without exact faults.
    """
    if environment is None:
        environment = os.environ if files else {}
    streams = [
        host_stream(fd) if stream is None else stream
        for fd, stream in enumerate((stdin, stdout, stderr))
    ]
    with Process(
        Executable(executable),
        arguments,
        environment,
        streams,
        files=files,
        output_limit=output_limit,
        memory_limit=memory_limit,
        paging=paging,
    ) as process:
        ending = process.run(timeout)
        if ending.cause == "exit" or ending.status == 128 + SIGPIPE:
            return Outcome(ending.status, ending.cause, None)
        from .faults import explain  # slow to import

        return Outcome(ending.status, ending.cause, explain(process, ending))


def host_stream(fd: int) -> BinaryIO | None:
    """One of the host's standard streams, unbuffered and binary, or None if it is closed."""
    python_stream = (sys.__stdin__, sys.__stdout__, sys.__stderr__)[fd]
    if python_stream is None:
        return None
    if fd:
        python_stream.flush()
    # Not io.FileIO, with which a Windows console would not speak UTF-8.
    return open(fd, "wb" if fd else "rb", buffering=0, closefd=False)
