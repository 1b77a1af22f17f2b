"""All that is known about one program: its stages, file by file, and then its run."""

from __future__ import annotations

import io
from collections.abc import Sequence
from dataclasses import dataclass

from weicc.compiler.source import Source
from weicc.machine.debuginfo import DebugInfo
from weicc.machine.loader import Executable
from weicc.machine.process import Process

from .flow import Flow
from .listing import Listing
from .passes import History, histories
from .replay import Moment, Outcome, Replay
from .sightings import Sightings
from .sources import Sources
from .trees import Forest

TIMEOUT = 10.0  # for a program that sleeps, or stays in the C library
TIMEOUT_AFTER_LIMIT = 0.5
OUTPUT_LIMIT = 1 << 18
MEMORY_LIMIT = 1 << 30


class Screen(io.BytesIO):
    """It passes for a terminal, or the C library would hold the output back until the end."""

    def isatty(self) -> bool:
        return True


@dataclass
class Recording:
    moments: list[Moment]
    printed: list[int]  # how many bytes of the output there were at each moment
    output: bytes
    outcome: Outcome


class Explanation:
    def __init__(self, title: str, options: str) -> None:
        self.title = title
        self.options = options
        self.sources = Sources()
        self.forest = Forest(self.sources)
        self.flow = Flow(self.forest)
        self.histories: list[History] = []
        self.listing = Listing(self.flow)
        self.warnings = ""
        self.error = ""  # why it does not compile
        self.obstacle = ""  # why, though it compiles, it cannot run
        self.recording: Recording | None = None

    def add_compilation(self, source: Source, seen: Sightings) -> None:
        self.sources.add(source, seen)
        self.forest.add(seen)
        self.flow.add(seen)
        self.histories += histories(seen, self.flow)

    def add_executable(self, executable: bytes) -> None:
        self.program = Executable(executable)
        self.debug = DebugInfo(self.program)
        self.listing.locate(self.program, self.debug)

    def replay(self, process: Process) -> Replay:
        return Replay(process, self.debug, self.listing, self.sources)

    def record(self, argv: Sequence[str], stdin: bytes, limit: int, timeout: float | None) -> None:
        """A page gets passed around, so the program has none of the user's files or environment."""
        screen = Screen()
        moments: list[Moment] = []
        printed: list[int] = []

        def keep(moment: Moment) -> None:
            moments.append(moment)
            printed.append(screen.tell())

        streams = [io.BytesIO(stdin), screen, screen]
        limits = {"output_limit": OUTPUT_LIMIT, "memory_limit": MEMORY_LIMIT}
        with Process(
            self.program, argv, {}, streams, files=False, paging=True, **limits
        ) as process:
            timeouts = timeout or TIMEOUT, timeout or TIMEOUT_AFTER_LIMIT
            outcome = self.replay(process).run(keep, limit, *timeouts)
        self.recording = Recording(moments, printed, screen.getvalue(), outcome)
