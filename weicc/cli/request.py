"""Reading the command line of a build into a `Request`.

Options that concern only the compiler are left to its own `Options.take`, and those that only
build systems use to cc/options.py.
"""

from __future__ import annotations

import os
import sys

from weicc.cli.errors import CommandError
from weicc.cli.words import is_one_liner, is_option
from weicc.compiler.options import Options, UsageError
from weicc.includes import include_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from weicc.cli.cc.dependencies import Dependencies

KINDS = {
    ".c": "c",
    ".i": "preprocessed",
    ".h": "header",
    ".s": "assembly",
    ".S": "assembly with macros",
    ".o": "object",
    ".a": "archive",
}
OTHER_LANGUAGES = {
    **dict.fromkeys([".C", ".cc", ".cpp", ".cxx"], "C++"),
    **dict.fromkeys([".f", ".f90"], "Fortran"),
    ".m": "Objective-C",
}
ZERO_FOR_O = {"-0": "-o", "-00": "-O0", "-01": "-O1", "-02": "-O2", "-03": "-O3"}
ELF_MAGIC = b"\x7fELF"
# The C library of other systems comes in these parts. The bundled one is all of them.
PARTS_OF_LIBC = {"c", "m", "dl", "rt", "pthread", "util", "gcc"}


class Input:
    """One thing to build: a file, or text from the command line or from standard input."""

    def __init__(self, kind: str, name: str, data: bytes | None = None) -> None:
        self.kind = kind  # a value of KINDS, "one-liner" or "other"
        self.name = name
        self.is_file = data is None
        self.data = data  # A file is read when its turn comes, and only once: it may be a pipe.
        self.headers: dict[str, bool] = {}  # once it is built; True for one of the system's

    @property
    def is_text(self) -> bool:
        return self.kind not in ("object", "archive", "other")

    @property
    def other_language(self) -> str | None:
        return OTHER_LANGUAGES.get(os.path.splitext(self.name)[1]) if self.kind == "other" else None

    @property
    def stem(self) -> str:
        """What outputs are named after: `src/hello.c` gives `hello`."""
        return os.path.splitext(os.path.basename(self.name))[0] if self.is_file else "a"

    def read(self) -> bytes:
        if self.data is None:
            try:
                with open(self.name, "rb") as file:
                    self.data = file.read()
            except OSError as error:
                raise CommandError(f"cannot read '{self.name}': {error.strerror}") from None
        return self.data


class Request:
    """What to build, and how."""

    def __init__(self, arguments: list[str]) -> None:
        self.options = Options()
        self.compiler_options: list[list[str]] = []  # the same as words, for a step's compiler
        self.step: str | None = None
        self.inputs: list[Input] = []
        self.output: str | None = None
        self.stop_after: str | None = None  # -fsyntax-only, -S or -c; the rest are in `options`
        self.timeout: float | None = None
        self.trace = False
        self.replay: dict[str, str] = {}  # --instructions and --input, if they are given
        self.library_folders: list[str] = []
        self.library_names: list[str] = []
        self.language: str | None = None  # the kind that -x gives to the inputs after it
        self.dependencies: Dependencies | None = None
        self.standard_folders: list[str] = []
        self.standard_macros: list[str] = []  # -D and -U, as those folders' headers need
        self.last_folders: list[str] = []  # -idirafter
        self.has_standard_headers = True
        self.has_line_markers = True
        self.is_verbose = False
        self.queries: list[str] = []
        self.host_command: str | None = None  # with --system; empty for the usual one
        self.host_options: list[str] = []
        self.link_line: list[Input | str] = []  # for the host's linker, to which order matters

        if any(argument.startswith("@") for argument in arguments):
            from weicc.cli.cc.response_files import expand_response_files

            arguments = expand_response_files(arguments)
        refuse_zero_for_o(arguments)
        rest = iter(arguments)
        for argument in rest:
            if not (is_option(argument) and self.take_option(argument, rest)):
                self.take_input(argument)
                self.link_line.append(self.inputs[-1])
        is_only_linking = self.host_command is not None and self.link_line
        if not (self.inputs or self.queries or self.is_verbose or is_only_linking):
            raise CommandError("nothing to compile: give a file, or a one-liner such as '5+20-4'")
        if self.dependencies and not self.dependencies.mode:
            raise CommandError("-MF, -MT, -MQ and -MP need one of -M, -MM, -MD and -MMD")
        if "-shared" in self.link_line:
            self.take_compiler_option("-fPIC", rest)
        self.add_standard_folders()

    def add_standard_folders(self) -> None:
        options = self.options
        if self.host_command is not None and options.backend == "w16":
            raise CommandError("the host has no tools for w16, so leave out --system")
        if self.host_command is None:
            self.standard_folders = [include_folder(options.backend)] * self.has_standard_headers
        elif self.has_standard_headers and any(each.is_text for each in self.inputs):
            from weicc.cli.cc.host import MACRO_OPTIONS, header_folders

            self.standard_folders, self.standard_macros = header_folders(self), MACRO_OPTIONS
            options.directives[:0] = options_from([[each] for each in MACRO_OPTIONS]).directives
        options.system_folders += self.standard_folders + self.last_folders
        # As with gcc, -I/usr/include does not move that folder ahead of the compiler's own.
        system = set(map(os.path.abspath, options.system_folders))
        folders = dict.fromkeys(options.include_folders)
        options.include_folders = [each for each in folders if os.path.abspath(each) not in system]

    @property
    def stops_early(self) -> bool:
        """Does the build end before the linker?"""
        return self.stop_after is not None or self.options.emit != "assembly"

    def take_option(self, option: str, rest: Iterator[str]) -> bool:
        """Returns False for a one-liner that only begins like an option: `-sizeof(int)`."""
        name, _, value = option.partition("=")
        if option in ("-c", "-S"):
            self.stop_after = option if self.stop_after in (None, "-c") else self.stop_after
        elif name == "--step":
            self.step = value or value_of(name, rest)
        elif name == "--timeout":
            self.timeout = seconds(value or value_of(name, rest))
        elif option == "--trace":
            self.trace = True
        elif name in ("--instructions", "--input"):
            self.replay[name] = value or value_of(name, rest)
        elif option == "-static":
            self.link_line.append(option)  # without --system, every executable is
        elif option.startswith("-o"):
            if self.output is not None:
                raise CommandError("-o is given twice")
            self.output = option[2:] or value_of("-o", rest)
        elif option.startswith("-L"):
            self.library_folders.append(option[2:] or value_of("-L", rest))
            self.link_line.append(f"-L{self.library_folders[-1]}")
        elif option.startswith("-l") and "(" not in option:
            self.library_names.append(option[2:] or value_of("-l", rest))
            self.link_line.append(f"-l{self.library_names[-1]}")
        elif not self.take_compiler_option(option, rest):
            from weicc.cli.cc.options import take_cc_option

            if take_cc_option(self, option, rest):
                return True
            if "(" in option:
                return False
            from weicc.cli.help import suggest_option

            raise CommandError(f"unknown option '{option}'{suggest_option(option)}")
        return True

    def take_compiler_option(self, option: str, rest: Iterator[str]) -> bool:
        words = option.split("=", 1) if option.startswith("--") else [option]
        try:
            taken = self.options.take(option, noting(rest, words))
        except UsageError as error:
            raise CommandError(str(error)) from None
        if taken:
            self.compiler_options.append(words)
        return taken

    def forget_compiler_option(self, option: str) -> None:
        self.compiler_options = [words for words in self.compiler_options if words != [option]]
        self.options = options_from(self.compiler_options)

    def take_input(self, word: str) -> None:
        if word == "--":
            raise CommandError("'--' comes before a program's arguments, in 'weicc run' only")
        if word == "-":
            self.inputs.append(Input(self.language or "c", "<stdin>", sys.stdin.buffer.read()))
        elif not is_one_liner(word):
            self.inputs.append(Input(self.kind_of_file(word), word))
        elif self.inputs and "(" not in word and ";" not in word:
            raise CommandError(
                f"unexpected '{word}': a one-liner needs quotes around all of it, "
                "and a program's arguments go after '--'"
            )
        else:
            self.inputs.append(Input("one-liner", "<one-liner>", os.fsencode(word)))

    def kind_of_file(self, path: str) -> str:
        if os.path.isdir(path):
            raise CommandError(f"'{path}' is a folder, not a file")
        if not os.path.exists(path):
            from weicc.cli.help import describe_missing_file

            raise CommandError(describe_missing_file(path, may_be_command=not self.inputs))
        return self.language or KINDS.get(os.path.splitext(path)[1], "other")

    def find_libraries(self) -> Iterator[Input]:
        """The archives that -l names."""
        for name in self.library_names:
            paths = (os.path.join(folder, f"lib{name}.a") for folder in self.library_folders)
            if path := next(filter(os.path.isfile, paths), None):
                yield Input("archive", path)
            elif name not in PARTS_OF_LIBC and self.host_command is None:
                raise CommandError(f"cannot find -l{name}: no folder given with -L has lib{name}.a")


def split_arguments(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Our own, and those after "--", which are the program's."""
    split = arguments.index("--") if "--" in arguments else len(arguments)
    return arguments[:split], arguments[split + 1 :]


def refuse_zero_for_o(arguments: list[str]) -> None:
    """`-02` is a one-liner, but beside a C file it is a slip."""
    for word in arguments:
        if word in ZERO_FOR_O and any(each.endswith(".c") for each in arguments):
            raise CommandError(f"'{word}' starts with a zero; did you mean '{ZERO_FOR_O[word]}'?")


def options_from(given: list[list[str]]) -> Options:
    options = Options()
    for option, *values in given:
        options.take(option, iter(values))
    return options


def noting(words: Iterator[str], used: list[str]) -> Iterator[str]:
    """The same words, each added to `used` as it is taken."""
    for word in words:
        used.append(word)
        yield word


def value_of(option: str, rest: Iterator[str]) -> str:
    if value := next(rest, ""):
        return value
    raise CommandError(f"{option} needs a value after it")


def seconds(text: str) -> float:
    try:
        if 0 < float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise CommandError(f"--timeout needs a number of seconds above zero, not '{text}'")
