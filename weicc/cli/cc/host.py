"""--system: the host's headers, libraries and linker.

Where these are differs from one Linux to the next, and the host's own cc knows. So it is asked
where it would look for headers, and it is given finished objects to link. It compiles nothing.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys

from weicc.cli.errors import CommandError, Failure
from weicc.libc import SYSTEM_INCLUDE_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from weicc.cli.request import Input, Request

IS_ASKING = "WEICC_IS_ASKING_THE_HOST"  # set for the host's cc, in case that is weicc again
ADVICE = "Without --system, weicc needs nothing from the host."
MACRO_OPTIONS = [
    "-U__STDC_NO_THREADS__",
    "-DSDL_DISABLE_IMMINTRIN_H",  # or SDL.h includes gcc's vector intrinsics, unasked
]


def host_command(request: Request) -> list[str]:
    names = [request.host_command] if request.host_command else ["gcc", "cc"]
    if os.environ.get(IS_ASKING):
        raise CommandError("the host's cc is weicc itself: name a real one, as in --system=gcc-12")
    if path := next(filter(None, map(shutil.which, names)), None):
        return [path, *request.host_options]
    raise CommandError(
        f"--system needs the host's {' or '.join(names)}, to find its headers and to run its "
        f"linker, and there is none on PATH.\n{ADVICE}"
    )


def run_host(request: Request, arguments: list[str]) -> subprocess.CompletedProcess[bytes]:
    environment = os.environ | {"LC_ALL": "C", IS_ASKING: "1"}
    command = host_command(request) + arguments
    return subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, env=environment)


def header_folders(request: Request) -> list[str]:
    """The host's folders, with ours in the place of those that belong to its compiler."""
    answer = run_host(request, ["-E", "-v", "-x", "c", os.devnull])
    text, name = os.fsdecode(answer.stderr), answer.args[0]
    target = re.search(r"^Target: (.*)", text, re.MULTILINE)
    listing = re.search(r"<\.\.\.> search starts here:\n(.*)End of search list", text, re.DOTALL)
    if answer.returncode or not (target and listing):
        raise CommandError(f"'{name}' does not say where the host's headers are\n{text}".rstrip())
    if not re.fullmatch(r"x86_64-.*linux(?!.*x32).*", target[1]):
        raise CommandError(
            f"--system needs tools for x86-64 Linux, but '{name}' is for {target[1]}.\n{ADVICE}"
        )
    folders = [line.strip() for line in listing[1].splitlines()]
    ours = [SYSTEM_INCLUDE_FOLDER if belongs_to_a_compiler(each) else each for each in folders]
    return list(dict.fromkeys(ours))


def belongs_to_a_compiler(folder: str) -> bool:
    def has(name: str) -> bool:
        return os.path.isfile(os.path.join(folder, name))

    return (has("stdarg.h") or has("syslimits.h")) and not has("stdio.h")


def link_on_host(request: Request, objects: dict[Input, bytes], output: str) -> None:
    """`objects` are what the inputs that were text have become."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="weicc-") as scratch:
        words = ["-v"] * request.is_verbose
        for number, each in enumerate(request.link_line):
            if isinstance(each, str):
                words.append(each)
            elif each in objects:
                words.append(os.path.join(scratch, f"{number}-{each.stem}.o"))
                with open(words[-1], "wb") as file:
                    file.write(objects[each])
            else:  # whatever its name, the host's cc must not take it for source
                words += ["-Xlinker", each.name]
        answer = run_host(request, [*words, "-o", output])
    sys.stdout.buffer.write(answer.stdout)
    sys.stderr.write(os.fsdecode(answer.stderr))
    if answer.returncode:
        raise Failure("weicc: error: the host's linker failed")
