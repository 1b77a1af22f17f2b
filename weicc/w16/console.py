"""The machine's only device: a stream of bytes in, and two out."""

from __future__ import annotations

import time

from weicc.machine.process import TIMEOUT_STATUS

from .cpu import Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

READ_SIZE = 4096


class Console:
    """`source` must not be buffered, or it would wait for more than a line that is typed."""

    def __init__(
        self, source: BinaryIO, output: BinaryIO, errors: BinaryIO, timeout: float | None = None
    ) -> None:
        self.source = source
        self.streams = {1: output, 2: errors}
        self.deadline = None if timeout is None else time.monotonic() + timeout
        self.unread = iter(b"")
        self.unwritten = bytearray()
        self.port = 1  # Where `unwritten` is to go.

    def write(self, port: int, byte: int) -> None:
        if port != self.port:
            self.flush()
            self.port = port
        self.unwritten.append(byte)

    def flush(self) -> None:
        data, self.unwritten = self.unwritten, bytearray()
        if data:
            self.streams[self.port].write(data)
            self.streams[self.port].flush()

    def read(self) -> int:
        if (byte := next(self.unread, None)) is not None:
            return byte
        self.flush()  # A prompt must be seen before its answer is awaited.
        self.unread = iter(self.wait_for_input())
        return next(self.unread, -1)

    def wait_for_input(self) -> bytes:
        if self.deadline is None:
            return self.source.read(READ_SIZE)
        from threading import Thread  # The one way to give up on a read on every host.

        arrived: list[bytes] = []
        reader = Thread(target=lambda: arrived.append(self.source.read(READ_SIZE)), daemon=True)
        reader.start()
        while reader.is_alive():
            reader.join(0.05)
            self.check_the_clock()
        return b"".join(arrived)

    def check_the_clock(self) -> None:
        if self.deadline is not None and time.monotonic() > self.deadline:
            raise Stop(TIMEOUT_STATUS, "timed out: the program was still running")
