"""Writing outputs without ever losing a file: checked before the build, then written whole."""

from __future__ import annotations

import os
import sys

from weicc.cli.errors import CommandError

STANDARD_OUTPUT = ("-", "/dev/stdout")

# The names that each product must not be given, because people write such files themselves.
SOURCE_SUFFIXES = {
    "an executable": (".c", ".h", ".i", ".s"),
    "an object file": (".c", ".h", ".i", ".s"),
    "assembly": (".c", ".h", ".i"),
    "this listing": (".c", ".h"),
    "preprocessed text": (),
}


def check_output(path: str, product: str, inputs: list[str]) -> None:
    """Refuse, before any work is done, an output that is a slip or that cannot be written."""
    if path in STANDARD_OUTPUT:
        if product in ("an executable", "an object file") and sys.stdout.isatty():
            raise CommandError(f"will not write {product} to a terminal")
        return
    if os.path.isdir(path):
        raise CommandError(f"cannot write '{path}': it is a folder")
    if not os.path.isdir(folder := os.path.dirname(path) or "."):
        raise CommandError(f"cannot write '{path}': there is no folder '{folder}'")
    refuse_to_overwrite(path, inputs)
    for name in (path.lower(), os.path.realpath(path).lower()):
        if name.endswith(SOURCE_SUFFIXES[product]):
            hint = "; add -S for assembly" if name.endswith(".s") else ""
            raise CommandError(
                f"will not write {product} to '{path}', which is named like a source file{hint}"
            )


def refuse_to_overwrite(path: str, inputs: list[str]) -> None:
    if path in STANDARD_OUTPUT or not os.path.isfile(path):
        return
    for name in inputs:
        if os.path.samefile(path, name):
            raise CommandError(f"the output '{path}' would overwrite the input '{name}'")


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
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"cannot write '{path}': {error.strerror}") from None


def write_standard_output(data: bytes) -> None:
    """Bytes, so that no host changes the encoding or the line ends."""
    remaining = memoryview(data)
    while remaining:  # under `python -u`, one write may take only a part
        remaining = remaining[sys.stdout.buffer.write(remaining) :]
    sys.stdout.buffer.flush()
