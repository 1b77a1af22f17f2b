"""A linked program, and its form as a file.

The file is "W16" and a zero byte; a word for each of the five addresses in an Image; the memory
from ORIGIN up; and the names and line numbers that reports use, as JSON.
"""

from __future__ import annotations

import json
import struct
from bisect import bisect_right

from weicc.machine.loader import LoadError

from . import IMAGE_MAGIC
from .cpu import ORIGIN, STACK_TOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from weicc.machine.debuginfo import Place

HEADER = struct.Struct("<4s5H")


class Image:
    def __init__(self, contents: bytes, addresses: list[int]) -> None:
        self.contents = contents
        self.addresses = addresses
        # The program's code, the library's, the constants and the data follow one another.
        self.entry, self.library_start, self.code_end, self.data_start = addresses
        self.end = ORIGIN + len(contents)
        self.labels: dict[int, str] = {}
        self.references: dict[int, str] = {}  # How the assembly spelt the word at an address.
        self.lines: dict[int, str] = {}  # "file:line", for the code from an address on.

    def to_bytes(self) -> bytes:
        header = HEADER.pack(IMAGE_MAGIC, *self.addresses, self.end)
        tables = json.dumps([self.labels, self.references, self.lines])
        return header + self.contents + tables.encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> Image:
        try:
            _, *addresses, end = HEADER.unpack_from(data)
            tables = HEADER.size + end - ORIGIN
            image = cls(data[HEADER.size : tables], addresses)
            image.labels, image.references, image.lines = (
                {int(address): str(text) for address, text in table.items()}
                for table in json.loads(data[tables:])
            )
            if ORIGIN <= image.entry < image.code_end <= image.data_start <= end <= STACK_TOP:
                return image
        except (struct.error, ValueError, TypeError, AttributeError, RecursionError):
            pass
        raise LoadError("the image is damaged")

    def place(self, address: int) -> Place:
        """Where in the program an instruction is."""
        from weicc.machine.debuginfo import Place

        file, _, line = latest(self.lines, address).rpartition(":")
        function = latest(self.labels, address) or None
        return Place(address, function, file or None, int(line) if line.isdecimal() else None)


def latest(table: dict[int, str], address: int) -> str:
    """The entry at `address`, or the nearest below it."""
    addresses = sorted(table)
    index = bisect_right(addresses, address)
    return table[addresses[index - 1]] if index else ""
