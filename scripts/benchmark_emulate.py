"""Run an executable as `weicc run` does, but on Unicorn's plain mappings: the benchmark's baseline.

python scripts/benchmark_emulate.py EXECUTABLE [ARG...]
"""

import sys

from weicc.machine.run import run

if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        sys.exit(run(file.read(), sys.argv[1:], paging=False).status)
