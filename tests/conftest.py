"""Fixtures that every area's tests share."""

import platform
import shutil
import signal
import sys
from importlib.util import find_spec

import pytest
from common import do_without

USUAL_RECURSION_LIMIT = sys.getrecursionlimit()

# A background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def usual_recursion_limit():
    """The compiler raises the limit, and one test must not depend on another."""
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)


@pytest.fixture(scope="session")
def gcc():
    """The path of a gcc (with GNU as and ld beside it) whose programs run on this host."""
    path = shutil.which("gcc")
    if path and (platform.system(), platform.machine()) == ("Linux", "x86_64"):
        return path
    return do_without("needs gcc on x86-64 Linux")


@pytest.fixture(scope="session")
def llvmlite():
    if not find_spec("llvmlite"):
        do_without("needs llvmlite")


@pytest.fixture(scope="session")
def need():
    """Skips the test unless these programs are installed. In CI it fails instead."""

    def need(*tools):
        if missing := [tool for tool in tools if not shutil.which(tool)]:
            do_without(f"needs {', '.join(missing)}")

    return need
