"""A set of addresses, kept as half-open ranges."""

from __future__ import annotations

from bisect import bisect_left, bisect_right

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Ranges:
    def __init__(self) -> None:
        # Starts and ends alternate, so an address is inside if an odd number are at or below it.
        self.edges: list[int] = []

    def __contains__(self, address: int) -> bool:
        return bisect_right(self.edges, address) % 2 == 1

    def add(self, start: int, end: int) -> None:
        self.paint(start, end, inside=True)

    def remove(self, start: int, end: int) -> None:
        self.paint(start, end, inside=False)

    def paint(self, start: int, end: int, inside: bool) -> None:
        if start < end:
            low, high = bisect_left(self.edges, start), bisect_right(self.edges, end)
            self.edges[low:high] = [start] * (low % 2 != inside) + [end] * (high % 2 != inside)

    def parts(self, start: int, end: int, inside: bool = True) -> Iterator[tuple[int, int]]:
        """The pieces of a range that are inside the set, or else those outside it."""
        low, high = bisect_right(self.edges, start), bisect_left(self.edges, end)
        edges = [start, *self.edges[low:high], end] if start < end else []
        first = int(low % 2 != inside)
        return zip(edges[first::2], edges[first + 1 :: 2], strict=False)

    def gaps(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        return self.parts(start, end, inside=False)

    def covers(self, start: int, end: int) -> bool:
        return not any(self.gaps(start, end))

    def touches(self, start: int, end: int) -> bool:
        return any(self.parts(start, end))
