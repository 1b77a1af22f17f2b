"""Writing outputs without ever losing a file: checked before the build, then written whole."""

from __future__ import annotations

import itertools
import os
import re
import sys
from functools import cache

from weicc.cli.errors import CommandError, is_closed_pipe
from weicc.cli.request import ELF_MAGIC, Input, Request

STANDARD_OUTPUT = ("-", "/dev/stdout")

# The names that each product must not be given, because people write such files themselves.
SOURCE_SUFFIXES = {
    "an executable": (".c", ".h", ".i", ".s"),
    "an object file": (".c", ".h", ".i", ".s"),
    "assembly": (".c", ".h", ".i"),
    "a page": (".c", ".h", ".i", ".s"),
    "this listing": (".c", ".h"),
    "rules for make": (".c", ".h", ".i", ".s"),
    "preprocessed text": (),
}


INCLUDE = rb'(?:#[ \t]*include|\.include|\.incbin)[ \t]*["<]([^">\n\0]+)[">]'


def check_output(path: str, product: str, request: Request) -> None:
    """Refuse, before any work is done, an output that is a slip or that cannot be written."""
    if path in STANDARD_OUTPUT:
        if product in ("an executable", "an object file") and sys.stdout.isatty():
            raise CommandError(f"will not write {product} to a terminal")
        return
    if os.path.isdir(path):
        raise CommandError(f"cannot write '{path}': it is a folder")
    if not os.path.isdir(folder := os.path.dirname(path) or "."):
        raise CommandError(f"cannot write '{path}': there is no folder '{folder}'")
    if os.path.isfile(path):
        refuse_to_overwrite(path, request)
    for name in (path.lower(), os.path.realpath(path).lower()):
        if name.endswith(SOURCE_SUFFIXES[product]):
            hint = "; add -S for assembly" if name.endswith(".s") and product != "a page" else ""
            raise CommandError(
                f"will not write {product} to '{path}', which is named like a source file{hint}"
            )


def refuse_to_overwrite(path: str, request: Request) -> None:
    inputs = request.inputs + ([] if request.stops_early else list(request.find_libraries()))
    names = [each.name for each in inputs if each.is_file]
    names += filter(os.path.isfile, [request.replay.get("--input", "")])
    with open(path, "rb") as file:
        if file.read(len(ELF_MAGIC)) != ELF_MAGIC:  # an earlier build's output is no header
            names += included_files(request)
    for name in names:
        if os.path.samefile(path, name):
            raise CommandError(f"the output '{path}' would overwrite the input '{name}'")


@cache
def included_files(request: Request) -> set[str]:
    """The files that the inputs may include, judged by their text alone."""
    options = request.options
    folders = options.quote_folders + options.include_folders + options.system_folders
    folders = [folder for folder in folders if folder not in request.standard_folders]
    found: set[str] = set()
    forced = Input("header", "", os.fsencode("\n".join(options.forced_includes)))
    pending = [forced, *(each for each in request.inputs if each.is_text)]
    while pending:
        includer = pending.pop()
        names = map(os.fsdecode, re.findall(INCLUDE, includer.read()))
        for name, folder in itertools.product(names, [os.path.dirname(includer.name), *folders]):
            path = os.path.join(folder, name)
            if os.path.isfile(path) and (path := os.path.realpath(path)) not in found:
                found.add(path)
                pending.append(Input("header", path))
    return found


def write_output(path: str, data: bytes, executable: bool = False) -> None:
    try:
        if path in STANDARD_OUTPUT:
            write_standard_output(data)
        elif os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # /dev/null or a pipe must stay what it is
                device.write(data)
        else:
            from weicc.cache import write_atomically

            write_atomically(os.path.realpath(path), data, executable)
    except OSError as error:
        if is_closed_pipe(error):
            raise
        raise CommandError(f"cannot write '{path}': {error.strerror}") from None


def write_standard_output(data: bytes) -> None:
    """Bytes, so that no host changes the encoding or the line ends."""
    remaining = memoryview(data)
    while remaining:  # under `python -u`, one write may take only a part
        remaining = remaining[sys.stdout.buffer.write(remaining) :]
    sys.stdout.buffer.flush()
