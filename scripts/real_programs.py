"""Check that Lua, bzip2 and minigzip, unmodified and built by weicc alone, give gcc's results.

    python scripts/real_programs.py [-O2] [NAME...]

Each runs natively with the benchmark's full workload, and under `weicc run` with a small one.
"""

import argparse
import tempfile
from pathlib import Path

from benchmark_measure import WEICC, check_same_output, prepare_environment
from benchmark_programs import REAL, load_program


def check(name: str, level: str, scratch: Path) -> None:
    full, small = load_program(name), load_program(name, small=True)
    theirs, ours = scratch / f"{name}-gcc", scratch / f"{name}-weicc"
    full.build(["gcc", "-O0"], theirs)
    full.build([WEICC, level], ours)
    check_same_output(name, {"gcc": full.run([theirs]), "weicc": full.run([ours])})
    emulated = small.run([WEICC, "run", ours, "--"])
    check_same_output(name, {"gcc": small.run([theirs]), "weicc run": emulated})
    print(f"{name} at {level}: the same output as gcc's, natively and emulated", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(REAL))
    parser.add_argument("-O", dest="level", choices=list("012"), default="0")
    options = parser.parse_args()
    if unknown := set(options.names) - set(REAL):
        parser.error(f"unknown program: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as scratch:
        prepare_environment(Path(scratch))
        for name in options.names or REAL:
            check(name, f"-O{options.level}", Path(scratch))


if __name__ == "__main__":
    main()
