"""The options that change what the compiler does, and how they are spelt."""

from __future__ import annotations

from collections.abc import Callable, Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ir.code import Function

STAGES = ("tokens", "tree", "ir")
BACKENDS = ("x86", "ir", "llvm", "w16")
VISIBILITIES = ("default", "hidden", "protected", "internal")
STANDARDS = {
    **dict.fromkeys(["89", "90"], 1989),
    **dict.fromkeys(["99", "9x"], 1999),
    **dict.fromkeys(["11", "1x"], 2011),
    **dict.fromkeys(["17", "18"], 2017),
    **dict.fromkeys(["23", "2x"], 2023),
}
OPTIMIZATION_LEVELS = {"-O0": 0, "-O": 1, "-O1": 1, "-Og": 1, "-O2": 2, "-O3": 2, "-Os": 2}
ONLY_LINES, EVERYTHING = 1, 2
DEBUG_LEVELS = {"-g0": 0, "-g1": ONLY_LINES, "-g": EVERYTHING}
SWITCHES = {
    "-funwind-tables": "unwinds",
    "-w": "quiet",
    "-Werror": "warnings_are_errors",
    "-pedantic": "pedantic",
    "-Wpedantic": "pedantic",
    "-pedantic-errors": "pedantic_errors",
    "-fpermissive": "permissive",
    "-fverify-ir": "verify",
    "-dM": "lists_macros",
    "-fPIC": "shared",
    "-fcommon": "common",
    "-fwrapv": "wraps",
}


class UsageError(Exception):
    """The command line makes no sense."""


class Options:
    def __init__(self) -> None:
        self.emit = "assembly"
        self.backend = "x86"
        self.lists_macros = False  # With -E, in place of the text.
        self.forced_includes: list[str] = []  # -include, as the lines it stands for
        self.quote_folders: list[str] = []  # For "name.h" only.
        self.include_folders: list[str] = []
        self.system_folders: list[str] = []
        self.directives: list[str] = []  # -D and -U, as the lines they stand for
        self.standard = 2017
        self.gnu = True
        self.optimize = 0
        self.debug = 0
        self.unwinds = False  # Are frames described, even without -g?
        self.quiet = False
        self.warnings: list[str] = []  # What comes after each -W.
        self.warnings_are_errors = False
        self.pedantic = False
        self.pedantic_errors = False
        self.permissive = False
        self.verify = False
        self.shared = False  # May the code go into a shared library?
        self.visibility = "default"
        self.common = False  # May several files each say `int x;`?
        self.wraps = False
        self.builtins = True  # May a call to the standard library be done in line?
        self.without: list[str] = []  # Passes to leave out.
        self.print_after: list[str] = []
        self.watch_pass: Callable[[str, Function], None] | None = None  # Is told of each pass.

    def take(self, argument: str, rest: Iterator[str]) -> bool:
        """Act on `argument` if it is one of ours. Its value may be the next of `rest`."""
        if argument == "--emit" or argument.startswith("--emit="):
            self.emit = value_of("--emit", argument, rest).removeprefix("=")
            if self.emit not in STAGES:
                raise UsageError(f"--emit takes one of: {', '.join(STAGES)}")
        elif argument == "--backend" or argument.startswith("--backend="):
            self.backend = value_of("--backend", argument, rest).removeprefix("=")
            if self.backend not in BACKENDS:
                raise UsageError(f"--backend takes one of: {', '.join(BACKENDS)}")
        elif (option := argument.partition("=")[0]) in ("--without", "--print-after"):
            passes = self.without if option == "--without" else self.print_after
            passes += value_of(option, argument, rest).removeprefix("=").split(",")
        elif argument == "-E":
            self.emit = "preprocessed"
        elif argument.startswith("-I"):
            self.include_folders.append(value_of("-I", argument, rest))
        elif argument.startswith("-isystem"):
            self.system_folders.append(value_of("-isystem", argument, rest))
        elif argument.startswith("-iquote"):
            self.quote_folders.append(value_of("-iquote", argument, rest))
        elif argument.startswith("-include"):
            self.forced_includes.append(f'#include "{value_of("-include", argument, rest)}"')
        elif argument.startswith("-D"):
            name, equals, body = value_of("-D", argument, rest).partition("\n")[0].partition("=")
            self.directives.append(f"#define {name} {body if equals else 1}")
        elif argument.startswith("-U"):
            self.directives.append(f"#undef {value_of('-U', argument, rest)}")
        elif argument.startswith("-std="):
            self.choose_standard(argument.removeprefix("-std="))
        elif argument.startswith("-fvisibility="):
            self.visibility = argument.removeprefix("-fvisibility=")
            if self.visibility not in VISIBILITIES:
                raise UsageError(f"-fvisibility= takes one of: {', '.join(VISIBILITIES)}")
        elif argument == "-fno-builtin":
            self.builtins = False
        elif argument in OPTIMIZATION_LEVELS:
            self.optimize = OPTIMIZATION_LEVELS[argument]
        elif argument in DEBUG_LEVELS:
            self.debug = DEBUG_LEVELS[argument]
        elif argument in SWITCHES:
            setattr(self, SWITCHES[argument], True)
        elif argument.startswith("-W") and argument[3:4] != ",":
            # Makefiles ask for all sorts of warnings, and none changes what a program means.
            self.warnings.append(argument.removeprefix("-W"))
            self.warnings_are_errors &= argument != "-Wno-error"
        else:
            return False
        return True

    def choose_standard(self, name: str) -> None:
        self.gnu = name.startswith("gnu")
        year = name.removeprefix("gnu" if self.gnu else "c")
        if year not in STANDARDS:
            raise UsageError(f"unknown standard '{name}': try c89, c99, c11, c17, c23 or gnu17")
        self.standard = STANDARDS[year]


def value_of(option: str, argument: str, rest: Iterator[str]) -> str:
    """The value in `-Ifolder`, or in `-I folder`."""
    value = argument.removeprefix(option) or next(rest, "")
    if not value:
        raise UsageError(f"{option} needs a value after it")
    return value
