"""Building a program with -g in each of three ways, and asking a real gdb about it."""

import subprocess
from pathlib import Path

import pytest

from weicc.cli.driver import build_executable, build_on_host, translate
from weicc.cli.request import Request

PROGRAMS = Path(__file__).parent / "programs"


@pytest.fixture
def build(gcc, tmp_path):
    """`tools` is "ours", "system" (the host's linker), "gnu-as" (for our -S output) or "gcc"."""

    def build(name, tools, *options):
        program, arguments = tmp_path / f"{tools}.out", ["-g", *options, str(PROGRAMS / name)]
        if tools == "ours":
            program.write_bytes(build_executable(Request(arguments)))
        elif tools == "system":
            build_on_host(Request(["--system", *arguments]), str(program))
        elif tools == "gnu-as":
            request = Request(arguments)
            text = translate(request.inputs[0], request).encode()
            subprocess.run([gcc, "-xassembler", "-", "-o", program], input=text, check=True)
        else:
            subprocess.run([gcc, "-w", *arguments, "-o", program], check=True)
        program.chmod(0o755)
        return program

    return build


@pytest.fixture
def gdb(tmp_path, need):
    """Runs a script, and returns what gdb says. Any command that fails, fails the test."""
    need("gdb")

    def gdb(program, script):
        (tmp_path / "script").write_text(script, encoding="utf-8")
        # glibc's own debug information, if it is installed, is slow to read.
        settings = ["set debug-file-directory", "set auto-load off", "set width 0"]
        command = ["gdb", "-nx", "-batch", *(f"-iex={each}" for each in settings), "-x", "script"]
        done = subprocess.run(
            [*command, program], cwd=tmp_path, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return gdb
