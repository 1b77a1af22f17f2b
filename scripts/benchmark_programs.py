"""The programs that are measured: three real ones, and our own in programs/.

Half are the tuning set, to profile and improve against. The others are held out: measured,
but not studied, so that they say how weicc does on code that it was not fitted to.
Real programs are Debian's source packages, fetched on first use and never changed.
"""

import getpass
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import platformdirs
from benchmark_measure import Command, Run, measure

OWN_FOLDER = Path(__file__).resolve().parent / "programs"
SOURCES_FOLDER = platformdirs.user_cache_path("weicc-sources")

TUNING = ["lua", "bzip2", "orbits", "trees", "puzzles", "numbers", "checkout", "grids"]
HELD_OUT = ["minigzip", "equations", "text", "bytecode", "rays", "routes", "formats", "signals"]
REAL = ["lua", "bzip2", "minigzip"]
# The parts of programs/library.c, each with enough rounds to take about a tenth of a second.
LIBRARY_ROUNDS = {
    **dict.fromkeys("strlen strchr memchr strcmp memcmp strcpy memcpy memset".split(), 6000),
    **dict.fromkeys("strstr ctype malloc".split(), 3000),
    **dict.fromkeys("printf floats strtod qsort math".split(), 600),
}
BZIP2_FILES = "blocksort huffman crctable randtable compress decompress bzlib bzip2"


@dataclass
class Program:
    name: str
    files: list[Path]
    flags: list[str] = field(default_factory=list)
    stdin: Callable[[], bytes] = bytes
    # The arguments of each run. A run reads what the one before it printed.
    runs: list[list[str]] = field(default_factory=lambda: [[]])

    def build(self, compiler: Command, output: Path) -> Run:
        return measure([*compiler, "-w", *self.flags, *self.files, "-lm", "-o", output])

    def run(self, command: Command) -> Run:
        total = Run(0, 0, b"")
        stdin = self.stdin()
        for arguments in self.runs:
            run = measure([*command, *arguments], stdin)
            total.seconds += run.seconds
            total.output += run.output
            stdin = run.output
        return total


def load_program(name: str, small: bool = False) -> Program:
    """With `small`, a real program gets little enough work to be emulated."""
    if name not in REAL:
        return Program(name, [OWN_FOLDER / f"{name}.c"])
    if name == "lua":
        files = sorted(debian_source("lua5.4").glob("src/*.c"))
        arguments = [str(OWN_FOLDER / "workload.lua"), "1" if small else "24"]
        return Program(name, [each for each in files if each.name != "luac.c"], runs=[arguments])

    def stdin() -> bytes:
        return text_to_compress()[:1_000_000] if small else text_to_compress()

    if name == "bzip2":
        files = [debian_source("bzip2") / f"{stem}.c" for stem in BZIP2_FILES.split()]
        return Program(name, files, [], stdin, [["-c"], ["-dc"]])
    zlib = debian_source("zlib")
    files = [*sorted(zlib.glob("*.c")), zlib / "test" / "minigzip.c"]
    return Program(name, files, ["-DHAVE_UNISTD_H", f"-I{zlib}"], stdin, [["-9"], ["-d"]])


@cache
def text_to_compress() -> bytes:
    """About 3 MB of source code and manuals."""
    files = [
        *sorted(debian_source("lua5.4").rglob("*.[ch]")),
        *sorted(debian_source("zlib").rglob("*.[ch]")),
        *sorted(debian_source("bzip2").glob("*.ref")),
        debian_source("bzip2") / "manual.html",
    ]
    return b"".join(each.read_bytes() for each in files)


def generate_large_file(lines: int) -> str:
    """Ordinary-looking C: many small functions that differ, each calling the one before."""
    parts = ["struct point { int x, y; };\nint step0(struct point *p, int n) { return n; }\n"]
    count = lines // 10
    for index in range(1, count + 1):
        parts.append(
            f"int step{index}(struct point *p, int n) {{\n"
            f"    int total = {index};\n"
            f"    for (int i = 0; i < n; i++) {{\n"
            f"        if (p[i].x > {index % 97} && p[i].y != total)\n"
            f"            total += p[i].x * {index % 13 + 2} - (p[i].y >> {index % 5});\n"
            f"        else\n"
            f"            p[i].y = total ^ i;\n"
            f"    }}\n"
            f"    return total + step{index - 1}(p, n / 2);\n"
            f"}}\n"
        )
    return "".join(parts)


def debian_source(package: str) -> Path:
    """The folder that holds the upstream source of a Debian package."""
    folder = SOURCES_FOLDER / package
    if not folder.is_dir():
        print(f"fetching the source of {package}", file=sys.stderr)
        SOURCES_FOLDER.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=SOURCES_FOLDER) as name:
            tree = Path(name, "tree")
            tree.mkdir()
            subprocess.run(["tar", "xf", download(package, Path(name)), "-C", tree], check=True)
            top = list(tree.iterdir())
            (top[0] if len(top) == 1 else tree).rename(folder)
    return folder


def download(package: str, scratch: Path) -> Path:
    """Ask apt, with lists of its own, so that neither root nor a change to the system is needed."""
    (scratch / "lists" / "partial").mkdir(parents=True)
    (scratch / "parts").mkdir()
    systems = ["/etc/apt/sources.list", "/etc/apt/sources.list.d/debian.sources"]
    for path in filter(Path.exists, map(Path, systems)):
        as_source = re.sub(r"(?m)^(Types: |)deb(?= |$)", r"\1deb-src", path.read_text("utf-8"))
        (scratch / "parts" / path.name).write_text(as_source, "utf-8")
    settings = {
        "APT::Sandbox::User": getpass.getuser(),
        "Dir::Etc::sourcelist": os.devnull,
        "Dir::Etc::sourceparts": scratch / "parts",
        "Dir::State::lists": scratch / "lists",
        "Dir::Cache": scratch,
    }
    apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    for action in (["update"], ["source", "--download-only", package]):
        subprocess.run([*apt, *action], cwd=scratch, stdout=sys.stderr, check=True)
    return next(each for each in scratch.glob("*.orig.tar.*") if each.suffix != ".asc")
