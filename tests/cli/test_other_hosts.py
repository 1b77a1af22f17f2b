"""What differs on other people's computers: spawned workers, old locales, and awkward paths."""

import os
import subprocess
import sys

import pytest

MAIN = """#include <stdio.h>
#include "en-têtes/là.h"
int main(void) { printf("%s %s\\n", __FILE__, where()); fflush(stdout); return *nowhere; }
"""
OTHER = """#include "en-têtes/là.h"
int *nowhere;
const char *where(void) { return header; }
"""
HEADER = "extern int *nowhere; const char *where(void); static const char header[] = __FILE__;\n"


@pytest.fixture(scope="session", params=["ascii", "iso8859-1"])
def locale(request, tmp_path_factory, need):
    """The environment of a locale that is not UTF-8, with Python's remedies turned off."""
    if sys.platform != "linux":
        pytest.skip("file names are UTF-8 here in any locale")
    settings = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    if request.param != "ascii":
        need("localedef", "/usr/sbin/locale-gen")  # the second comes with the locales' sources
        folder = tmp_path_factory.mktemp("locales")
        subprocess.run(["localedef", "-i", "C", "-f", "ISO-8859-1", folder / "latin"], check=True)
        settings |= {"LOCPATH": str(folder), "LC_ALL": "latin"}
    ask = [sys.executable, "-c", "import sys; print(sys.getfilesystemencoding())"]
    assert subprocess.check_output(ask, env=os.environ | settings).decode().strip() == request.param
    return settings


@pytest.fixture
def abroad(weicc, locale):
    """weicc under that locale, with its work and its temporary files in an awkward folder."""
    weicc.folder /= "mes étapes"
    weicc.folder.mkdir()
    weicc.environment |= locale | {"TMPDIR": str(weicc.folder)}
    weicc.use_workers()
    return weicc


def test_a_parallel_build(abroad):
    for name, text in {"début.c": MAIN, "ça va.c": OTHER, "en-têtes/là.h": HEADER}.items():
        abroad.write(name, text)
    arguments = ["-g", "début.c", "ça va.c", "-o"]
    abroad.ok(*arguments, "prêt à tout")
    assert abroad.read("prêt à tout") == abroad.ok(*arguments, "-", env={"PYTHONUTF8": "1"})
    result = abroad("run", "prêt à tout")
    assert (result.returncode, result.stdout.decode()) == (128 + 11, "début.c en-têtes/là.h\n")
    assert "in main (début.c:3)" in result.stderr


def test_check(abroad):
    assert "première fois".encode() in abroad.ok("start", "2", "première fois")
    assert abroad.ok("check", "1", "première fois").endswith(b" tests passed.\n")
    result = abroad("check", "2", "première fois", "--only")
    assert result.returncode == 1 and b"the compiler refused the program" in result.stdout


def test_a_demo(abroad):
    assert "déjà vu".encode() in abroad.ok("demo", "quine", "--keep", "déjà vu")
    assert abroad.read("déjà vu/printed.c") == abroad.read("déjà vu/quine.c")
