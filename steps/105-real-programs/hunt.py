"""Corner a fault in the optimiser of compiler/: python hunt.py FILE.c

The program must exit with one code at -O0 and with another at -O2.
"""

import sys

from compiler.errors import CompileError
from compiler.optimizer.passes import ESSENTIAL, IN_THE_BACK_END, PASSES
from compiler.options import Options
from compiler.pipeline import compile_source
from compiler.source import Source

from weicc.cli.driver import executable_from_assembly
from weicc.cli.errors import Failure
from weicc.libc import INCLUDE_FOLDER
from weicc.machine.run import run


def exit_code(lines: list[str], *arguments: str) -> int:
    options = Options()
    rest = iter(["-w", "-isystem", INCLUDE_FOLDER, *arguments])
    for argument in rest:
        options.take(argument, rest)
    assembly = compile_source(Source("hunt.c", "\n".join(lines)), options)
    program = executable_from_assembly(assembly, "hunt.s")
    return run(program, ["hunt"], files=False, timeout=10).status


def goes_wrong(lines: list[str], *arguments: str) -> bool:
    try:
        return exit_code(lines, "-O0") != exit_code(lines, "-O2", *arguments)
    except (CompileError, Failure):  # It no longer compiles, or no longer links.
        return False


def shrink(lines: list[str]) -> list[str]:
    """Drop each line that the fault can do without, until there is none."""
    for index in reversed(range(len(lines))):
        fewer = lines[:index] + lines[index + 1 :]
        if goes_wrong(fewer):
            return shrink(fewer)
    return lines


def suspects(lines: list[str]) -> list[str]:
    names = sorted({*PASSES, "inlining", *IN_THE_BACK_END} - ESSENTIAL)
    return [name for name in names if not goes_wrong(lines, "--without", name)]


def main(path: str) -> None:
    lines = Source.read(path).lines
    if not goes_wrong(lines):
        sys.exit("it does not build, or -O0 and -O2 agree")
    lines = shrink(lines)
    print(*lines, sep="\n")
    print("// right without:", ", ".join(suspects(lines)))


if __name__ == "__main__":
    main(sys.argv[1])
