"""Building one program with weicc and with gcc, so that gcc supplies the expected output."""

import subprocess

from common import options_of

from weicc.compiler.pipeline import compile_source
from weicc.compiler.source import Source
from weicc.libc.library import INCLUDE_FOLDER

LEVELS = ["-O0", "-O1", "-O2"]
QUIET = ["-w", "-Wno-psabi", "-Wno-packed-bitfield-compat"]  # ld and GNU as still warn.


def assembly(text, *flags):
    options = options_of("-w", "-isystem", str(INCLUDE_FOLDER), *flags)
    return compile_source(Source.decode("program.c", text.encode()), options)


def output_of(*command):
    """What a command prints. It must succeed, and without a warning."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout[-1000:]
    return done.stdout


def saved(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def link_and_run(gcc, folder, *inputs):
    program = folder / "program"
    output_of(gcc, *QUIET, "-pie", *inputs, "-latomic", "-o", program)
    return output_of(program).splitlines()


def assert_same_as_gcc(gcc, folder, text, levels=LEVELS):
    expected = link_and_run(gcc, folder, saved(folder / "program.c", text))
    assert expected
    for level in levels:
        ours = saved(folder / f"program{level}.s", assembly(text, level))
        assert link_and_run(gcc, folder, ours) == expected, level
