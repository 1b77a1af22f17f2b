"""Name the pass, and the function, at which optimisation changes what a program does.

    python scripts/find_pass.py [--input=FILE] [OPTION...] PROGRAM... [-- ARG...]

It takes what `weicc run` takes, and -O2 is the default. The interpreter runs the IR as it stands
after any number of passes, so a binary search finds the first that gives another result. The
result is the exit code and the standard output.
"""

from __future__ import annotations

import io
import sys
import time
from bisect import bisect_left
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from weicc.cli import driver
from weicc.cli.errors import Failure
from weicc.cli.request import Request, split_arguments
from weicc.compiler.ir.code import Function, Module
from weicc.compiler.optimizer import passes
from weicc.compiler.optimizer.passes import IN_THE_BACK_END, optimize
from weicc.compiler.options import Options
from weicc.interpreter.run import interpret
from weicc.interpreter.units import Unit
from weicc.machine.run import Outcome, run
from weicc.toolchain.errors import ToolchainError

OUTPUT_LIMIT = 64 << 20
Result = tuple[int, bytes]


class Enough(Exception):
    """As many passes have run as were wanted."""


class Search:
    def __init__(self, words: list[str], arguments: list[str], stdin: bytes) -> None:
        self.words = ["-O2", "-w", *words]
        self.arguments = ["a.out", *arguments]
        self.stdin = stdin
        self.timeout = Request(self.words).timeout
        self.ran: list[tuple[str, str]] = []  # each pass so far, and its function

    def translated(self, limit: int) -> list[Unit]:
        def note(name: str, function: Function) -> None:
            self.ran.append((name, function.symbol.name))
            if len(self.ran) == limit:
                raise Enough

        def optimize_partly(module: Module, options: Options) -> None:
            options.watch_pass = note
            with suppress(Enough):
                if len(self.ran) < limit:
                    optimize(module, options)
            for function in module.functions:  # An inline definition has yet to be dropped.
                function.symbol.is_weak |= not function.symbol.is_defined

        self.ran = []
        request = Request([*self.words, "--backend", "ir"])
        with patch.object(passes, "optimize", optimize_partly):
            return [Unit.of_text(it.name, driver.translate(it, request)) for it in request.inputs]

    def interpreted(self, limit: int) -> tuple[Result, Outcome]:
        stdout = io.BytesIO()
        outcome = interpret(
            self.translated(limit),
            self.arguments,
            streams=[io.BytesIO(self.stdin), stdout, io.BytesIO()],
            timeout=self.timeout,
            output_limit=OUTPUT_LIMIT,
        )
        return (outcome.status, stdout.getvalue()), outcome

    def emulated(self, *options: str) -> Result:
        stdout = io.BytesIO()
        outcome = run(
            driver.executable_from_arguments([*self.words, *options]),
            self.arguments,
            stdin=io.BytesIO(self.stdin),
            stdout=stdout,
            stderr=io.BytesIO(),
            timeout=self.timeout,
            output_limit=OUTPUT_LIMIT,
        )
        return outcome.status, stdout.getvalue()

    def differs(self, limit: int, expected: Result) -> bool:
        try:
            return self.interpreted(limit)[0] != expected
        except (Failure, ToolchainError, NameError):  # The IR is too broken to run.
            return True

    def verdict(self) -> str:
        """Empty if optimisation changes nothing."""
        start = time.monotonic()
        expected, outcome = self.interpreted(0)
        if outcome.report:
            return f"the program goes wrong before any pass has run:\n{outcome.report}"
        self.timeout = self.timeout or 5 + 10 * (time.monotonic() - start)
        self.translated(sys.maxsize)  # A pass that crashes should do so in the open.
        if not self.differs(sys.maxsize, expected):
            return self.blame_the_back_end(expected)
        ran = self.ran
        place = bisect_left(range(1, len(ran)), True, key=lambda n: self.differs(n, expected))
        name, function = ran[place]
        turn = ran[: place + 1].count(ran[place])
        return f"the pass '{name}' changes the result, in {function} (its run number {turn} there)"

    def blame_the_back_end(self, expected: Result) -> str:
        if self.emulated() == expected:
            return ""
        for name in IN_THE_BACK_END:
            if self.emulated("--without", name) == expected:
                return f"the IR is right, and so is the x86 code without the pass '{name}'"
        return "the IR is right after every pass, but the x86 code gives another result"


def main(arguments: list[str]) -> int:
    if not arguments or "--help" in arguments[:1]:
        print(__doc__)
        return 0
    own, given = split_arguments(arguments)
    inputs = [word for word in own if word.startswith("--input=")]
    words = [word for word in own if word not in inputs]
    try:
        stdin = b"".join(Path(word.partition("=")[2]).read_bytes() for word in inputs)
        verdict = Search(words, given, stdin).verdict()
    except (Failure, ToolchainError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    print(verdict or "optimisation does not change the result")
    return 1 if verdict else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
