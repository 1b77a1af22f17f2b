"""Look for wrong code: build random Csmith programs with gcc and with weicc, and compare outputs.

    python scripts/csmith.py --seeds 1-500 --jobs 4 -O0 -O2

Needs csmith and gcc on x86-64 Linux. weicc's side uses its own assembler, linker and C library.
A seed decides both the program and Csmith's options, so it is all that a report needs.
"""

from __future__ import annotations

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from weicc.compiler.errors import CompileError, InternalError
from weicc.compiler.options import Options
from weicc.compiler.pipeline import compile_source
from weicc.compiler.source import Source
from weicc.libc.library import INCLUDE_FOLDER, Library
from weicc.toolchain.assembler import assemble
from weicc.toolchain.errors import ToolchainError
from weicc.toolchain.linker import link

HEADERS = "/usr/include/csmith"
GCC_SECONDS, WEICC_SECONDS = 0.5, 20
FEATURES = [
    "bitfields", "packed-struct", "unions", "volatiles", "volatile-pointers", "pointers",
    "arrays", "structs", "jumps", "consts", "longlong", "comma-operators", "embedded-assigns",
]  # fmt: skip


def csmith_options(seed: int) -> list[str]:
    """Leaving out a few features makes room for more of the others."""
    chooser = random.Random(seed)
    options = [f"--no-{feature}" for feature in FEATURES if chooser.random() < 0.15]
    options += ["--inline-function"] * (chooser.random() < 0.3)
    options += ["--max-funcs", str(chooser.randint(2, 6))]
    options += ["--max-block-depth", str(chooser.randint(2, 4))]
    options += ["--max-expr-complexity", str(chooser.randint(4, 12))]
    return ["--seed", str(seed), "--max-array-len-per-dim", "5", *options]


def output_of(program: Path, seconds: float) -> bytes | None:
    """None if it crashes or takes too long."""
    try:
        return subprocess.run([program], capture_output=True, timeout=seconds, check=True).stdout
    except subprocess.SubprocessError:
        return None


def build(source: Path, level: str, program: Path) -> None:
    options = Options()
    arguments = iter([level, "-w", "-fverify-ir", "-I", HEADERS, "-isystem", str(INCLUDE_FOLDER)])
    for argument in arguments:
        options.take(argument, arguments)
    assembly = compile_source(Source.read(str(source)), options)
    program.write_bytes(link([assemble(assembly, source.stem + ".s")], [Library()]))
    program.chmod(0o755)


def fault_at(level: str, source: Path, expected: bytes) -> str:
    """What is wrong with weicc's build, if anything."""
    program = source.with_name("weicc" + level)
    try:
        build(source, level, program)
    except (CompileError, InternalError, ToolchainError) as error:
        return str(error)
    output = output_of(program, WEICC_SECONDS)
    if output is None:
        return "the program crashed or did not finish"
    return "" if output == expected else f"it printed {output!r}, not {expected!r}"


def check(seed: int, levels: list[str], failures: Path) -> str:
    """Returns "passed", "failed" or "skipped". A program that fails is kept in `failures`."""
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(folder, f"{seed}.c"), Path(folder, "gcc")
        subprocess.run(["csmith", *csmith_options(seed), "-o", source], cwd=folder, check=True)
        command = ["gcc", "-w", "-Wno-packed-bitfield-compat", "-I", HEADERS, str(source)]
        subprocess.run([*command, "-o", program], check=True)
        expected = output_of(program, GCC_SECONDS)
        if expected is None:  # Csmith does not promise that its programs end.
            return "skipped"
        for level in levels:
            if fault := fault_at(level, source, expected):
                failures.mkdir(parents=True, exist_ok=True)
                print(f"{shutil.copy(source, failures)} at {level}: {fault}", flush=True)
                return "failed"
    return "passed"


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=seed_range, default="1-100", help="N or FIRST-LAST")
    parser.add_argument("--jobs", type=int, default=1, help="programs to check at once")
    parser.add_argument("--failures", type=Path, default="build/csmith", help="where to keep them")
    parser.add_argument("-O", dest="levels", action="append", choices=["0", "1", "2"])
    arguments = parser.parse_args()
    if not (shutil.which("csmith") and shutil.which("gcc") and Path(HEADERS).is_dir()):
        parser.error(f"needs gcc, csmith and its headers in {HEADERS}")
    levels = [f"-O{level}" for level in arguments.levels or ["0", "2"]]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        check_seed = partial(check, levels=levels, failures=arguments.failures)
        counts = Counter(pool.map(check_seed, arguments.seeds))
    print(", ".join(f"{counts[result]} {result}" for result in ("passed", "failed", "skipped")))
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
