"""Plain functions that several areas' tests share. The fixtures are in conftest.py."""

import os

import pytest

from weicc.compiler.options import Options


def do_without(reason):
    """Skip the test. CI must have every tool, so there it fails instead."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def options_of(*words):
    """The compiler's options, with the verifier on."""
    options, rest = Options(), iter(["-fverify-ir", *words])
    for word in rest:
        if not options.take(word, rest):
            pytest.fail(f"the compiler has no option {word}")
    return options
