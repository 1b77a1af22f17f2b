"""gcc's options, beyond the few that a person types.

An option that only tunes the code, or its debugging, is passed over. One that would change what
the program means, or that promises a check which weicc does not make, is refused.
"""

from __future__ import annotations

import re

from weicc.cli.errors import CommandError, did_you_mean
from weicc.cli.request import value_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from weicc.cli.request import Request

# Another spelling, as a pattern: the compiler's own options that it stands for.
SYNONYMS = {
    "-ansi": "-std=c89",
    "--std=(.*)": r"-std=\1",
    "--pedantic(.*)": r"-pedantic\1",
    "-O(fast|z|[4-9])": "-O2",
    "-g([23]|gdb[23]?|dwarf(-[2-5])?)": "-g",
    "-g(gdb1|line-tables-only)": "-g1",
    "-fasynchronous-unwind-tables": "-funwind-tables",
    "-fno-strict-overflow": "-fwrapv",
    "-fno-builtin-.*": "-fno-builtin",
    "-ffreestanding": "-fno-builtin -U__STDC_HOSTED__ -D__STDC_HOSTED__=0",
    "-fpic": "-fPIC",
    "-pthreads?": "-D_REENTRANT",
}
# An option that undoes an earlier one, and that one.
UNDOERS = {
    "-fno-unwind-tables": "-funwind-tables",
    "-fno-common": "-fcommon",
    "-fno-wrapv": "-fwrapv",
    "-fstrict-overflow": "-fwrapv",
    "-fbuiltin": "-fno-builtin",
    # Code that is not for a shared library is always fit for a position-independent executable.
    **dict.fromkeys(["-fPIE", "-fpie", "-fno-PIC", "-fno-pic"], "-fPIC"),
}
REFUSED = r"""
    -f(unsigned-(char|bitfields)|no-signed-(char|bitfields)|short-(enums|wchar)|pack-struct(=.*)?
      |(pcc|reg)-struct-return|ms-extensions|plan9-extensions|gnu89-inline|no-asm|cond-mismatch
      |single-precision-constant|rounding-math|signaling-nans|trapv|sso-struct=.*|blocks|gnu-tm
      |(exec|input)-charset=(?!(?i:utf-?8)$).*|wide-exec-charset=.*|leading-underscore|split-stack
      |open(mp|acc)|sanitize=.*|instrument-functions.*|profile-(arcs|generate.*)|test-coverage
      |(fixed|call-used|call-saved)-.*|directives-only|plugin=.*|no-dollars-in-identifiers)
    |-m(16|32|x32|abi=ms|cmodel=(?!small).*|fpmath=(?!sse$).*|no-(sse2?|80387|fp-ret-in-387)
      |soft-float|general-regs-only|ms-bitfields|long-double-(64|128)|rtd|regparm=.*|align-double
      |(preferred|incoming)-stack-boundary=[23]|stackrealign)
    |--coverage|-pg?|-trigraphs|-traditional.*|-undef|-imacros.*|-CC?|-d[DINU]|-MG|-Wa,--(32|defsym.*)
"""
HARMLESS = r"-[fmg][\w+-]+(=.*)?|-Wa,.*|-pipe|--param=.*|-Qunused-arguments|-no-canonical-prefixes"
WORTH_SPELLING_RIGHT = ["-fwrapv", "-fcommon", "-fpermissive", "-fsyntax-only", "-fvisibility="]

LINKER_SWITCHES = r"""-Wl,.*|-shared|-static-pie|-(static|shared)-libgcc|-r|-(no-)?pie|-rdynamic
    |-nostdlib|-nostartfiles|-nodefaultlibs|-nolibc|-fuse-ld=.*|-pthread"""
LINKER_OPTIONS_WITH_VALUES = ("-Xlinker", "-u", "-z", "-T", "-e")
QUERIES = r"-dump(machine|version|fullversion)|--?print-(?!after).*"
LANGUAGES = {
    "c": "c",
    "c-header": "header",
    "cpp-output": "preprocessed",
    "assembler": "assembly",
    "assembler-with-cpp": "assembly with macros",
    "none": None,
}


def matches(pattern: str, option: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, option, re.VERBOSE | re.DOTALL)


def take_cc_option(request: Request, option: str, rest: Iterator[str]) -> bool:
    """Act on `option`, if cc has it. Its value may be the next of `rest`."""
    takers = (take_dependency_option, take_preprocessor_option, take_driver_option)
    if any(take(request, option, rest) for take in takers):
        return True
    is_for_linker = take_linker_option(request, option, rest)
    return take_synonym(request, option) or is_for_linker or pass_over(option, rest)


def take_dependency_option(request: Request, option: str, rest: Iterator[str]) -> bool:
    if not matches("-MM?D?|-MP|-M[FTQ].*", option):
        return False
    from weicc.cli.cc.dependencies import Dependencies

    request.dependencies = request.dependencies or Dependencies()
    request.dependencies.take(option, rest)
    if option in ("-M", "-MM"):
        take_all(request, ["-E", "-w"])
    return True


def take_preprocessor_option(request: Request, option: str, rest: Iterator[str]) -> bool:
    if option.startswith("-Wp,"):
        # To the preprocessor itself, -MD takes the name of the file.
        take_all(request, re.sub(",(-MM?D),", r",\1,-MF,", option).split(",")[1:])
    elif option == "-Xpreprocessor":
        take_all(request, [value_of(option, rest)])
    elif option.startswith("-idirafter"):
        request.last_folders.append(option.removeprefix("-idirafter") or value_of(option, rest))
    elif option == "-nostdinc":
        request.has_standard_headers = False
    elif option == "-P":
        request.has_line_markers = False
    else:
        return False
    return True


def take_driver_option(request: Request, option: str, rest: Iterator[str]) -> bool:
    name, _, value = option.partition("=")
    if name == "--system":
        request.host_command = value
    elif name == "--sysroot":
        request.host_options.append(f"--sysroot={value or value_of(name, rest)}")
    elif option.startswith("-x") and "(" not in option:
        language = option[2:] or value_of(option, rest)
        if language not in LANGUAGES:
            raise CommandError(f"-x takes one of {', '.join(LANGUAGES)}; not '{language}'")
        request.language = LANGUAGES[language]
    elif option == "-fsyntax-only":
        request.stop_after = option
    elif option in ("-v", "--verbose"):
        request.is_verbose = True
    elif matches(QUERIES, option):
        request.queries.append(option)
    else:
        return False
    return True


def take_linker_option(request: Request, option: str, rest: Iterator[str]) -> bool:
    if option in LINKER_OPTIONS_WITH_VALUES:
        request.link_line += [option, value_of(option, rest)]
    elif matches(LINKER_SWITCHES, option) or option == "-s" and request.host_command is not None:
        request.link_line.append(option)
    else:
        return False
    return True


def take_synonym(request: Request, option: str) -> bool:
    if option in UNDOERS:
        request.forget_compiler_option(UNDOERS[option])
        return True
    for pattern, meaning in SYNONYMS.items():
        if match := matches(pattern, option):
            take_all(request, match.expand(meaning).split())
            return True
    return False


def pass_over(option: str, rest: Iterator[str]) -> bool:
    if matches(REFUSED, option):
        raise CommandError(f"'{option}' is not supported, and the result would differ without it")
    # A configure script that finds "icc" in our name takes us for Intel's compiler, and asks
    # for the strict floating point that we always give.
    if option in ("--param", "-fp-model"):
        return bool(value_of(option, rest))
    name, equals, _ = option.partition("=")
    if option.startswith("-f") and (
        hint := did_you_mean(name + equals, WORTH_SPELLING_RIGHT, 0.85)
    ):
        raise CommandError(f"unknown option '{option}'{hint}")
    return bool(matches(HARMLESS, option))


def take_all(request: Request, options: list[str]) -> None:
    rest = iter(options)
    for option in rest:
        if not request.take_option(option, rest):
            raise CommandError(f"unknown option '{option}'")
