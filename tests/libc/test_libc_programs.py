"""Each program in programs/ prints what it prints with gcc and glibc, which is in its .expected."""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).parent / "programs"
NAMES = sorted(path.stem for path in PROGRAMS.glob("*.c"))
WEICC = [sys.executable, "-m", "weicc"]


def output(folder, *command):
    folder.mkdir(exist_ok=True)
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def expected(name):
    return (PROGRAMS / f"{name}.expected").read_bytes().replace(b"\r\n", b"\n")


@pytest.mark.parametrize("name", NAMES)
def test_optimised_and_emulated(name, tmp_path):
    assert output(tmp_path, *WEICC, "run", "-O2", PROGRAMS / f"{name}.c") == expected(name)


@pytest.mark.parametrize("name", NAMES)
def test_natively_with_our_library_and_with_glibc(name, tmp_path, gcc):
    """The second half shows that our headers describe glibc's ABI."""
    output(tmp_path, *WEICC, "-S", PROGRAMS / f"{name}.c", "-o", "program.s")
    output(tmp_path, *WEICC, "program.s", "-o", "ours")
    output(tmp_path, gcc, "program.s", "-o", "theirs", "-lm")
    assert output(tmp_path / "first", tmp_path / "ours") == expected(name)
    assert output(tmp_path / "second", tmp_path / "theirs") == expected(name)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("control", ["-fstack-protector-all"]),
        ("streams", []),
        ("strings", []),
        ("scanf", ["-O2", "-D_FORTIFY_SOURCE=2"]),
        ("strtod", ["-O2", "-D_FORTIFY_SOURCE=2"]),
    ],
)
def test_objects_made_with_glibcs_headers_link_with_our_library(name, options, tmp_path, gcc):
    output(tmp_path, gcc, "-c", "-w", *options, PROGRAMS / f"{name}.c", "-o", "program.o")
    output(tmp_path, *WEICC, "program.o", "-o", "ours")
    assert output(tmp_path, tmp_path / "ours") == expected(name)
