"""Assembling a compiler's output, running it under watch, and naming what went wrong."""

from weicc.compiler.options import OPTIMIZATION_LEVELS
from weicc.course.cases import Case
from weicc.course.failures import Failure
from weicc.course.results import compare, not_built
from weicc.libc.library import Library
from weicc.machine.debuginfo import Place
from weicc.machine.inspect import Finding, inspect_run
from weicc.machine.run import LoadError
from weicc.toolchain.assembler import assemble
from weicc.toolchain.errors import ToolchainError
from weicc.toolchain.linker import link
from weicc.toolchain.objects import ObjectFile

# The limit on a run is a count of instructions, so that it is the same on a busy computer.
INSTRUCTIONS_PER_SECOND = 10_000_000
CLOCK_ALLOWANCE = 3  # times the limit, for a program that sleeps or floods instead

# Put after the compiler's code, so that falling off its end stops there and not somewhere odd.
BARRIER = "\n.text\nud2\n"


class Runner:
    def __init__(self, align_local_calls: bool) -> None:
        self.align_local_calls = align_local_calls
        self.library = Library()

    def verdict(self, case: Case, units: dict[str, str], seconds: float) -> Failure | None:
        """`units` is the program's assembly, by the name that messages give each part."""
        ways = {
            "x86": self.run_assembly,
            "ir": self.interpret,
            "llvm": self.run_llvm,
            "w16": self.run_on_w16,
        }
        return ways[case.backend](case, units, seconds)

    def interpret(self, case: Case, units: dict[str, str], seconds: float) -> Failure | None:
        from weicc.course.interpreting import verdict

        return verdict(case, units, seconds * CLOCK_ALLOWANCE, self.library)

    def run_on_w16(self, case: Case, units: dict[str, str], seconds: float) -> Failure | None:
        from weicc.course.w16 import verdict

        return verdict(case, units, seconds)

    def run_assembly(self, case: Case, units: dict[str, str], seconds: float) -> Failure | None:
        try:
            objects = [assemble(text + BARRIER, name, lines=True) for name, text in units.items()]
        except ToolchainError as error:
            return not_built(case, "the assembly does not assemble", error, units)
        return self.run_objects(case, objects, units, seconds)

    def run_llvm(self, case: Case, units: dict[str, str], seconds: float) -> Failure | None:
        from weicc.llvm.objects import make_object

        level = max(OPTIMIZATION_LEVELS.get(option, 0) for option in case.options)
        try:
            objects = [
                assemble(text, name) if name.endswith(".s") else make_object(text, name, level)
                for name, text in units.items()
            ]
        except ToolchainError as error:
            return not_built(case, "LLVM makes no object of it", error, units)
        return self.run_objects(case, objects, units, seconds)

    def run_objects(
        self, case: Case, objects: list[ObjectFile], units: dict[str, str], seconds: float
    ) -> Failure | None:
        try:
            inspection = inspect_run(
                link(objects, [self.library]),
                ["a.out"],
                budget=int(seconds * INSTRUCTIONS_PER_SECOND),
                timeout=seconds * CLOCK_ALLOWANCE,
                align_local_calls=self.align_local_calls,
            )
        except (ToolchainError, LoadError) as error:
            return not_built(case, "the assembly does not link", error, units)
        if inspection.finding:
            return explain_finding(case, inspection.finding, units)
        return compare(case, inspection.status, inspection.stdout, inspection.stderr, units)


def explain_finding(case: Case, finding: Finding, units: dict[str, str]) -> Failure:
    got, details = finding.message, {}
    if finding.kind == "timeout":
        got += ", perhaps in an endless loop"
    if is_barrier(finding.place, units):
        got = "the program ran on past its last instruction; is a `ret` missing?"
    else:
        details["at"] = quote(finding.place, units)
    trail = [quote(place, units) for place in finding.trail if not is_barrier(place, units)]
    details["the last instructions"] = "\n".join(trail)
    stuck = finding.kind in ("endless-loop", "timeout", "output-limit")
    return Failure(case.expectation, got, details | units, stuck)


def is_barrier(place: Place, units: dict[str, str]) -> bool:
    return place.file in units and (place.line or 0) > units[place.file].count("\n") + 1


def quote(place: Place, units: dict[str, str]) -> str:
    """The line of assembly that an instruction came from, with its number."""
    if place.file not in units or not place.line:
        return str(place)
    lines = units[place.file].split("\n")
    unit = "" if place.file == "assembly" else f"  ({place.file})"
    return f"{place.line:3}  {lines[place.line - 1].strip()}{unit}"
