"""Measure weicc beside gcc, tcc and bare Python, and print the results as Markdown tables.

    python scripts/benchmark.py                     everything
    python scripts/benchmark.py compile --only lua  one part, for one program
    python scripts/benchmark.py run --only tuning -O2

Needs x86-64 Linux, gcc, tcc, musl-gcc and llvmlite, and apt to fetch the real programs.
"""

import argparse
import contextlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from benchmark_measure import (
    WEICC,
    Command,
    Run,
    best_of,
    check_same_output,
    measure,
    prepare_environment,
    print_table,
)
from benchmark_programs import (
    HELD_OUT,
    LIBRARY_ROUNDS,
    REAL,
    TUNING,
    Program,
    debian_source,
    generate_large_file,
    load_program,
)

from weicc.course.steps import Course

Row = list[str | float]

HELLO = Path(__file__).resolve().parent.parent / "examples" / "hello.c"
EMULATE = Path(__file__).resolve().parent / "benchmark_emulate.py"
GROUPS = {"tuning": TUNING, "held-out": HELD_OUT}
ONE_FILE = "lparser.c"
LAST_AT_O0 = 59  # The step after it brings -O2.


class Benchmark:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.scratch = scratch
        self.repeats: int = options.repeats
        self.levels = [f"-O{level}" for level in options.levels or "02"]
        self.host_libc: bool = options.host_libc
        self.only = [name for word in options.only for name in GROUPS.get(word, [word])]

    def chosen(self, names: list[str]) -> list[str]:
        return [name for name in names if name in self.only or not self.only]

    def compile_time(self) -> None:
        for level in self.levels:
            headings = ["Program", "Lines", f"gcc {level}, s", f"weicc {level}, s", "Ratio"]
            rows = (self.compile_row(name, level) for name in self.chosen([*REAL, ONE_FILE]))
            print_table(f"Compile time at {level}", headings, rows)

    def compile_row(self, name: str, level: str) -> Row:
        if name == ONE_FILE:
            program = Program(name, [debian_source("lua5.4") / "src" / name], ["-c"])
        else:
            program = load_program(name)
        output = self.scratch / "compiled"
        builds = {cc: partial(program.build, [cc, level], output) for cc in ("gcc", WEICC)}
        if name != ONE_FILE:
            program.build([WEICC], output)  # fills the library's cache
        gcc, weicc = (run.seconds for run in best_of(self.repeats, builds).values())
        lines = sum(each.read_bytes().count(b"\n") for each in program.files)
        return [name, f"{lines:,}", gcc, weicc, weicc / gcc]

    def memory(self) -> None:
        source = self.scratch / "large.c"
        source.write_text(generate_large_file(100_000), "utf-8")

        def row(compiler: str) -> Row:
            run = measure([compiler, "-c", source, "-o", self.scratch / "large.o"])
            return [f"{Path(compiler).name} -O0", f"{run.peak_megabytes:.0f}", run.seconds]

        headings = ["Compiler", "Peak memory, MB", "Time, s"]
        print_table("A file of 100,000 lines", headings, map(row, ["gcc", WEICC]))

    def run_time(self) -> None:
        compilers = {"gcc -O2": ["gcc", "-O2"], "gcc -O0": ["gcc", "-O0"], "tcc": ["tcc"]}
        compilers |= {f"weicc {level}": [WEICC, level] for level in self.levels}
        compilers |= {"weicc llvm -O2": [WEICC, "--backend=llvm", "-O2"]}
        headings = ["Program", "gcc -O2, s", *list(compilers)[1:]]
        for group, names in GROUPS.items():
            if self.chosen(names):
                title = f"Run time against gcc -O2: the {group} programs"
                print_table(title, headings, self.run_rows(self.chosen(names), compilers))

    def run_rows(self, names: list[str], compilers: dict[str, list[str]]) -> Iterator[Row]:
        all_ratios = []
        for program in map(load_program, names):
            rivals = {
                label: partial(program.run, [self.build(program, compiler, label)])
                for label, compiler in compilers.items()
            }
            runs = best_of(self.repeats, rivals)
            check_same_output(program.name, runs)
            base, *others = (run.seconds for run in runs.values())
            all_ratios.append([seconds / base for seconds in others])
            yield [program.name, base, *all_ratios[-1]]
        yield ["geometric mean", "", *map(geometric_mean, zip(*all_ratios, strict=True))]

    def build(self, program: Program, compiler: Command, label: str) -> Path:
        output = self.scratch / f"{program.name}-{label.replace(' ', '')}"
        if self.host_libc and compiler[0] == WEICC:
            objects = [self.scratch / f"{each.stem}.o" for each in program.files]
            measure([*compiler, "-w", "-c", *program.flags, *program.files])
            measure(["gcc", *objects, "-lm", "-o", output])
        else:
            program.build(compiler, output)
        return output

    def steps(self) -> None:
        programs = [load_program(name) for name in self.chosen(TUNING)]
        headings = ["Step", "Mean", *(program.name for program in programs)]
        print_table("Run time against gcc -O2, step by step", headings, self.step_rows(programs))

    def step_rows(self, programs: list[Program]) -> Iterator[Row]:
        def seconds(program: Program, compiler: Command) -> float:
            executable = self.build(program, compiler, "step")
            return min(program.run([executable]).seconds for _ in range(self.repeats))

        bases = [seconds(program, ["gcc", "-O2"]) for program in programs]
        for step in Course().parts()["Fast code"][1:]:
            compiler = [WEICC, "--step", step.label, *["-O2"] * (step.number != LAST_AT_O0)]
            times = [seconds(program, compiler) for program in programs]
            ratios = [time / base for time, base in zip(times, bases, strict=True)]
            yield [f"{step.label} {step.title}", geometric_mean(ratios), *ratios]

    def start_up(self) -> None:
        def cold() -> Run:
            shutil.rmtree(os.environ["XDG_CACHE_HOME"])
            return measure([WEICC, "run", HELLO])

        runs = best_of(self.repeats, {"`weicc run hello.c`, empty cache": cold})
        quick = {
            "`python -c pass`": partial(measure, [sys.executable, "-c", "pass"]),
            "`weicc '5+20-4'`": partial(measure, [WEICC, "5+20-4"]),
            "`weicc run '5+20-4'`": partial(measure, [WEICC, "run", "5+20-4"], status=21),
            "`weicc run hello.c`": partial(measure, [WEICC, "run", HELLO]),
        }
        runs = best_of(10 * self.repeats, quick) | runs
        bare = runs["`python -c pass`"].seconds
        rows: list[Row] = [
            [name, f"{1000 * run.seconds:.1f}", run.seconds / bare] for name, run in runs.items()
        ]
        print_table("Start-up", ["Command", "Time, ms", "Python starts"], rows)

    def emulation(self) -> None:
        headings = ["Program", "Native, s", "`weicc run`, s", "Plain mappings, s", "Gain"]
        print_table("Emulation", headings, map(self.emulation_row, self.chosen(REAL)))

    def emulation_row(self, name: str) -> Row:
        program = load_program(name, small=True)
        executable = self.scratch / name
        program.build([WEICC], executable)
        rivals = {
            "native": partial(program.run, [executable]),
            "weicc run": partial(program.run, [WEICC, "run", executable, "--"]),
            "plain mappings": partial(program.run, [sys.executable, EMULATE, executable]),
        }
        runs = best_of(self.repeats, rivals)
        check_same_output(name, runs)
        native, fast, plain = (run.seconds for run in runs.values())
        return [name, native, fast, plain, plain / fast]

    def library(self) -> None:
        compilers = {"musl": ["musl-gcc", "-static"], "glibc": ["gcc"], "weicc": [WEICC]}
        program = load_program("library")
        built = {
            name: self.build(program, [*compiler, "-O2", "-fno-builtin"], name)
            for name, compiler in compilers.items()
        }
        headings = ["Part", "weicc", "glibc", "weicc, both emulated"]
        rows = (self.library_row(part, built) for part in self.chosen(list(LIBRARY_ROUNDS)))
        print_table("The C library's time against musl's", headings, rows)

    def library_row(self, part: str, built: dict[str, Path]) -> Row:
        def seconds(commands: dict[str, list[str | Path]], rounds: int) -> list[float]:
            """Less the time that each takes to do nothing."""
            busy, idle = (
                best_of(
                    self.repeats,
                    {
                        name: partial(measure, [*each, part, count])
                        for name, each in commands.items()
                    },
                )
                for count in (str(rounds), "0")
            )
            check_same_output(part, busy)
            return [busy[name].seconds - idle[name].seconds for name in commands]

        rounds = LIBRARY_ROUNDS[part]
        musl, glibc, weicc = seconds({name: [path] for name, path in built.items()}, rounds)
        emulated = seconds(
            {name: [WEICC, "run", built[name], "--"] for name in ("musl", "weicc")}, rounds // 10
        )
        return [part, weicc / musl, glibc / musl, emulated[1] / emulated[0]]


PARTS = {
    "start": Benchmark.start_up,
    "compile": Benchmark.compile_time,
    "memory": Benchmark.memory,
    "run": Benchmark.run_time,
    "emulate": Benchmark.emulation,
    "libc": Benchmark.library,
    "steps": Benchmark.steps,
}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)} (default: all)")
    names = [*GROUPS, *TUNING, *HELD_OUT, ONE_FILE, *LIBRARY_ROUNDS]
    add("--only", nargs="+", default=[], choices=names, metavar="NAME", help=", ".join(names))
    add("-O", dest="levels", action="append", choices=list("012"), help="default: 0 and 2")
    add("--repeats", type=int, default=3, help="runs of each command; the best counts")
    add("--host-libc", action="store_true", help="link weicc's objects with gcc's C library")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(sorted(unknown))}")
    return options


def main() -> None:
    options = read_options()
    with tempfile.TemporaryDirectory() as name, contextlib.chdir(name):
        prepare_environment(Path(name))
        benchmark = Benchmark(options, Path(name))
        for part in options.parts or PARTS:
            PARTS[part](benchmark)


if __name__ == "__main__":
    main()
