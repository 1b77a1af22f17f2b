"""Build other people's programs with weicc, unmodified, and check them.

    python scripts/real_programs.py [-O2] [-j N] [--keep DIR] [NAME...]

With no name, the quick ones. docs/real-programs.md says what each needs and checks.
"""

import argparse
import tempfile
from pathlib import Path

from benchmark_measure import prepare_environment
from real.bundled import check_bundled
from real.cpython import check_cpython
from real.doom import check_doom
from real.quick import check_bzip2, check_llvm, check_lua, check_tcc, check_zlib
from real.sqlite import check_sqlite
from real.workshop import Workshop

QUICK = {
    "bundled": check_bundled,
    "zlib": check_zlib,
    "bzip2": check_bzip2,
    "lua": check_lua,
    "llvm": check_llvm,
    "tcc": check_tcc,
}
CHECKS = QUICK | {"sqlite": check_sqlite, "doom": check_doom, "cpython": check_cpython}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CHECKS))
    parser.add_argument("-O", dest="level", choices=list("012"), default="2")
    parser.add_argument("-j", dest="jobs", type=int, default=1, help="jobs at once, for make")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="build in DIR, going on from what is there"
    )
    options = parser.parse_args()
    if unknown := set(options.names) - set(CHECKS):
        parser.error(f"unknown program: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as scratch:
        prepare_environment(Path(scratch))
        workshop = Workshop(
            Path(options.keep or scratch).resolve(), f"-O{options.level}", options.jobs
        )
        workshop.folder.mkdir(parents=True, exist_ok=True)
        for name in options.names or QUICK:
            print(f"{name} at {workshop.level}: {CHECKS[name](workshop)}", flush=True)


if __name__ == "__main__":
    main()
