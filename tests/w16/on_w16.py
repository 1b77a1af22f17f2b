"""Building and running for w16 inside the test's own process."""

import io
from functools import cache

from common import options_of

from weicc.compiler.pipeline import compile_source
from weicc.compiler.source import Source
from weicc.w16 import INCLUDE_FOLDER
from weicc.w16.assembler import assemble
from weicc.w16.console import Console
from weicc.w16.emulator import Emulator
from weicc.w16.library import Library
from weicc.w16.linker import link

LEVELS = ["-O0", "-O1", "-O2"]
library = cache(Library)


def compile_for_w16(source, *flags):
    options = options_of("--backend", "w16", "-g1", *flags, "-isystem", INCLUDE_FOLDER)
    return compile_source(Source("test.c", source) if isinstance(source, str) else source, options)


def image_of(*texts):
    return link([assemble(text, f"{number}.s") for number, text in enumerate(texts, 1)], library())


def run_assembly(*texts, stdin=b""):
    """The outcome, with what the program printed as its `output`."""
    stdout = io.BytesIO()
    console = Console(io.BytesIO(stdin), stdout, io.BytesIO())
    outcome = Emulator(image_of(*texts), [b"a.out"], console).run(budget=5_000_000)
    outcome.output = stdout.getvalue().decode("utf-8", "surrogateescape")
    return outcome


def output_of(text, *flags, stdin=b""):
    outcome = run_assembly(compile_for_w16(text, *flags), stdin=stdin)
    assert (outcome.status, outcome.report) == (0, None)
    return outcome.output
