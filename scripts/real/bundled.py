"""Lua, bzip2 and minigzip, built by weicc alone: its own headers, library and linker.

Each runs natively with the benchmark's full workload, and under `weicc run` with a small one.
"""

from benchmark_measure import WEICC, check_same_output
from benchmark_programs import REAL, load_program

from real.workshop import Workshop


def check_bundled(workshop: Workshop) -> str:
    for name in REAL:
        full, small = load_program(name), load_program(name, small=True)
        theirs, ours = workshop.folder / f"{name}.gcc", workshop.folder / f"{name}.weicc"
        full.build(["gcc", "-O0"], theirs)
        full.build([WEICC, workshop.level], ours)
        check_same_output(name, {"gcc": full.run([theirs]), "weicc": full.run([ours])})
        emulated = small.run([WEICC, "run", ours, "--"])
        check_same_output(name, {"gcc": small.run([theirs]), "weicc run": emulated})
    return f"{', '.join(REAL)} give the same output as gcc's builds, natively and emulated"
