"""What build systems ask a compiler about itself: -v, -dumpversion, -print-file-name and so on."""

from __future__ import annotations

import os
import sys

from weicc import __version__
from weicc.cli import driver
from weicc.cli.errors import CommandError
from weicc.cli.request import Request
from weicc.libc import SYSTEM_INCLUDE_FOLDER

TARGET = "x86_64-linux-gnu"


def describe(request: Request) -> None:
    """-v. Scripts such as zlib's look in it for "gcc", and CMake for gcc's list of folders."""
    options = request.options
    lines = [f"weicc version {__version__}, which takes gcc's options", f"Target: {TARGET}"]
    if request.inputs:
        lines += ['#include "..." search starts here:', *indented(options.quote_folders)]
        lines += ["#include <...> search starts here:", *indented(options.include_folders)]
        lines += [*indented(options.system_folders), "End of search list."]
    print(*lines, sep="\n", file=sys.stderr)


def indented(folders: list[str]) -> list[str]:
    return [f" {folder}" for folder in folders]


def answer(query: str, request: Request) -> str:
    if query == "-dumpmachine":
        return TARGET
    if query.startswith("-dump"):
        return gnu_version()
    if request.host_command is None:
        raise CommandError(f"'{query}' is about the host's tools, so it needs --system")
    if query.endswith("-print-file-name=include"):
        return SYSTEM_INCLUDE_FOLDER
    from weicc.cli.cc.host import run_host

    result = run_host(request, [query])
    if result.returncode:
        raise CommandError(f"unknown option '{query}'")
    return os.fsdecode(result.stdout).rstrip("\n")


def gnu_version() -> str:
    """Scripts that ask mean the version of GNU C, and go on to choose options by it."""
    request = Request(["-E", "(__GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__)"])
    last_line = driver.translate(request.inputs[0], request).splitlines()[-1]
    return ".".join(last_line.strip("()").split())
