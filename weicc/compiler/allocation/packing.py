"""Packing bundles into registers, the busiest first.

Each real register has a timetable with a byte for each moment, and a bundle can have the register
if all its moments are free there. A bundle that lives across calls has three ways to survive
them: in a register that callees preserve, in another that is saved around each call, or in memory.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate, chain

from ..ir.allocator import Clobbers
from ..ir.code import Function, Register
from ..optimizer.frequencies import estimate_frequencies
from ..scalars import Scalar
from .bundles import Bundle, Bundles
from .saving import drop_needless_copies, save_around_calls
from .splitting import split_around_loops

LEAST_FREQUENCY = 0.001
BRIEF = 6  # A lifetime this short is in nobody's way for long, so it goes early.
COST_OF_A_PRESERVED_REGISTER = 2  # One push and one pop.


class Machine:
    """What the allocator needs to know about its target."""

    def __init__(
        self,
        homes: dict[Scalar, list[str]],
        lost_in_calls: frozenset[str],
        constrain: Callable[[Function], Clobbers],
    ) -> None:
        self.homes = homes
        self.lost_in_calls = lost_in_calls
        self.constrain = constrain


def allocate_bundles(function: Function, machine: Machine) -> list[Register]:
    packer = Packer(function, machine)
    if "splitting" not in function.skipped and split_around_loops(function, packer.bundles):
        packer = Packer(function, machine)
    bundles = packer.bundles
    bundles.share_slots(function)
    for register, bundle in bundles.items():
        register.home, register.slot = bundle.home, bundle.slot
        register.start, register.end = bundle.stretches[0][0], bundle.stretches[-1][1] - 1
        register.weight = 1
    added = save_around_calls(function, packer.saved_at)
    drop_needless_copies(function)
    return [*bundles, *added]


class Packer:
    def __init__(self, function: Function, machine: Machine) -> None:
        self.machine = machine
        estimate_frequencies(function)
        self.bundles = Bundles()
        self.bundles.measure(function)
        self.bundles.coalesce(function)
        clobbers = machine.constrain(function)
        self.bundles.note_partners(function)
        frequencies = [block.frequency for block in function.blocks for _ in block.instructions]
        self.call_times = clobbers.pop(machine.lost_in_calls, [])
        self.calls_before = [0, *accumulate(frequencies[time // 2 - 1] for time in self.call_times)]
        self.clobbers = clobbers
        names = {home for choices in machine.homes.values() for home in choices}
        self.timetables = {home: bytearray(2 * len(frequencies) + 8) for home in names}
        self.preserved_in_use: set[str] = set()
        self.saved_at: dict[int, list[Bundle]] = {}
        for bundle in sorted(dict.fromkeys(self.bundles.values()), key=priority, reverse=True):
            self.place(bundle)

    def place(self, bundle: Bundle) -> None:
        choices = self.machine.homes[bundle.registers[0].type]
        cost_of_saving = 0.0
        if len(bundle.stretches) != 1 or bundle.stretches[0][1] - bundle.stretches[0][0] > 2:
            for overwritten, times in self.clobbers.items():
                if any(crossed(times, bundle)):
                    choices = [home for home in choices if home not in overwritten]
            before = self.calls_before
            calls = [each for each in crossed(self.call_times, bundle) if each]
            cost_of_saving = 2 * sum(
                [max(before[each.stop] - before[each.start], LEAST_FREQUENCY) for each in calls]
            )
        for home in self.candidates(bundle, choices, cost_of_saving):
            if self.take(home, bundle):
                if home not in self.machine.lost_in_calls:
                    self.preserved_in_use.add(home)
                elif cost_of_saving:
                    for index in chain(*crossed(self.call_times, bundle)):
                        self.saved_at.setdefault(self.call_times[index], []).append(bundle)
                return

    def candidates(self, bundle: Bundle, choices: list[str], cost_of_saving: float) -> list[str]:
        """The homes that are better than memory, best first."""
        bundle.partners.sort(key=lambda partner: -partner[0])
        wanted = [each if isinstance(each, str) else each.home for _, each in bundle.partners]
        homes = [home for home in dict.fromkeys(wanted) if home in choices] + choices
        if not cost_of_saving:
            return homes

        def cost(home: str) -> float:
            if home in self.machine.lost_in_calls:
                return cost_of_saving
            # Another bundle may well come to share the price, or need the register more.
            return 0 if home in self.preserved_in_use else COST_OF_A_PRESERVED_REGISTER / 2

        return sorted([home for home in homes if cost(home) < bundle.weight], key=cost)

    def take(self, home: str, bundle: Bundle) -> bool:
        timetable = self.timetables[home]
        for start, end in bundle.stretches:
            if timetable.find(1, start, end) >= 0:
                return False
        for start, end in bundle.stretches:
            timetable[start:end] = b"\1" * (end - start)
        bundle.home = home
        return True


def priority(bundle: Bundle) -> float:
    stretches = bundle.stretches
    is_brief = len(stretches) == 1 and stretches[0][1] - stretches[0][0] <= BRIEF
    return bundle.weight * (2 if is_brief else 1)


def crossed(times: list[int], bundle: Bundle) -> list[range]:
    """Which of the instructions at `times` the bundle lives across, as ranges of indexes."""
    return [
        range(bisect_left(times, start), bisect_left(times, end - 1))
        for start, end in bundle.stretches
    ]
