"""Running a command and measuring it, and printing what was measured. Linux only.

A time is CPU time, user and system, of the command and all its children. The commands being
compared take turns, so that a busy spell of the machine hurts them alike, and the best run counts.
"""

import os
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

Command = Sequence[str | Path]

WEICC = str(Path(sysconfig.get_path("scripts"), "weicc"))


@dataclass
class Run:
    seconds: float
    peak_megabytes: float
    output: bytes


def prepare_environment(scratch: Path) -> None:
    """Give weicc a cache of its own, and let Python keep bytecode as an installed copy does."""
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    os.environ.pop("WEICC_CACHE", None)  # it would spare weicc the cost of finding the folder
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    measure([WEICC, "run", "0"])


def measure(command: Command, stdin: bytes = b"", status: int = 0) -> Run:
    """Run `command`, and stop the script unless it exits with `status`."""
    with TemporaryFile() as given, TemporaryFile() as printed, TemporaryFile() as errors:
        given.write(stdin)
        given.seek(0)
        process = subprocess.Popen(command, stdin=given, stdout=printed, stderr=errors)
        _, wait_status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(wait_status)
        if process.returncode != status:
            errors.seek(0)
            sys.stderr.buffer.write(errors.read())
            sys.exit(f"exit code {process.returncode} from: {' '.join(map(str, command))}")
        printed.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, printed.read())


def best_of(repeats: int, rivals: Mapping[str, Callable[[], Run]]) -> dict[str, Run]:
    rounds = [{name: run() for name, run in rivals.items()} for _ in range(repeats)]
    return {
        name: min((each[name] for each in rounds), key=lambda run: run.seconds) for name in rivals
    }


def check_same_output(title: str, runs: Mapping[str, Run]) -> None:
    (reference, expected), *others = runs.items()
    for name, run in others:
        if run.output != expected.output:
            sys.exit(f"{title}: the output with {name} is not the same as with {reference}")


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    """Markdown, a row at a time, since a row can take a minute to measure."""
    print(f"### {title}\n\n| {' | '.join(headings)} |\n|---|{'---:|' * (len(headings) - 1)}")
    for row in rows:
        cells = (cell if isinstance(cell, str) else f"{cell:.2f}" for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
    print()
