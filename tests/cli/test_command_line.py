"""What the command does with its words: help, mistakes, exit codes, and what it imports."""

import os
import signal
import subprocess

import pytest

from weicc import __version__
from weicc.cli.main import COMMANDS


@pytest.mark.parametrize("arguments", [[], ["--help"], ["run", "--help"]])
def test_help_lists_every_command(weicc, arguments):
    text = weicc.ok(*arguments).decode()
    assert all(summary in text for _, summary in COMMANDS.values())


def test_version(weicc):
    assert weicc.ok("--version").split() == [b"weicc", __version__.encode()]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["helo.c"], "no such file: 'helo.c'; did you mean 'hello.c'?"),
        (["run", "src/absent.c"], "no such file: 'src/absent.c'"),
        (["rnu", "hello.c"], "did you mean 'run'?"),
        (["-O2", "run", "hello.c"], "the command comes first"),
        (["--emitt", "ir", "1"], "did you mean '--emit'?"),
        (["-pedantic-error", "1"], "did you mean '-pedantic-errors'?"),
        (["-sdt=c11", "1"], "did you mean '-std='?"),
        (["-s", "1"], "did you mean '-S'?"),
        (["-std=c45", "1"], "c45"),
        (["hello.c", "-o"], "-o needs a value"),
        (["-O2"], "nothing to compile"),
        (["5", "+", "3"], "quotes"),
        (["run", "hello.c", "10"], "after '--'"),
        (["run", "hello.c", "-o", "x"], "writes nothing"),
        (["run", "--timeout", "soon", "1"], "number of seconds"),
        (["run", "--timeout=nan", "1"], "number of seconds"),
        (["--timeout", "1", "hello.c"], "option of 'weicc run'"),
        (["hello.c", "-lpng"], "libpng.a"),
        (["notes.txt"], "cannot compile 'notes.txt'"),
        (["run", "notes.txt"], "cannot compile 'notes.txt'"),
        (["hello.h"], "is a header"),
        (["."], "is a folder"),
    ],
)
def test_a_mistake_is_named(weicc, arguments, message):
    for name in "hello.c", "hello.h", "notes.txt":
        weicc.write(name, "int main(void) {}")
    assert message in weicc.error(*arguments)


def test_a_compile_error_has_a_position_and_a_caret(weicc):
    weicc.write("bad.c", "int main(void) {\n  return 1 + ;\n}\n")
    first, line, caret = weicc.error("bad.c").splitlines()[:3]
    assert first.startswith("bad.c:2:14: error: ")
    assert (line, caret) == ("  return 1 + ;", " " * 13 + "^")


@pytest.mark.parametrize("stage", ["Request", "Request.take_input"])
def test_an_unexpected_exception_is_an_internal_error(weicc, stage):
    weicc.after(f"from weicc.cli import request\nrequest.{stage} = lambda *_: 1 / 0")
    result = weicc("1")
    assert result.returncode == 70
    assert "ZeroDivisionError" in result.stderr and "a fault in weicc" in result.stderr


def test_a_fault_in_the_compiler_is_an_internal_error(weicc):
    weicc.after(
        "from weicc.compiler import errors, pipeline\n"
        "def fail(*_): raise errors.InternalError('the report')\n"
        "pipeline.compile_source = fail"
    )
    result = weicc("1")
    assert (result.returncode, result.stderr.strip()) == (70, "the report")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_quiet(weicc, unbuffered):
    weicc.write("long.c", f'"{"x" * 500_000}"')
    with weicc.start("-E", "long.c", env={"PYTHONUNBUFFERED": unbuffered}) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_closed_standard_stream_is_no_error(weicc, posix, closed):
    process = weicc.start("run", "5+20-4", "-", preexec_fn=lambda: os.close(closed))
    assert (process.communicate(), process.returncode) == ((b"", b""), 21)


def test_ctrl_c_is_quiet(weicc, posix):
    os.mkfifo(weicc.folder / "slow.c")
    with weicc.start("-E", "slow.c") as process, open(weicc.folder / "slow.c", "wb"):
        process.send_signal(signal.SIGINT)  # it has opened the file, and is waiting to read
        assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_a_terminal_is_told_the_exit_code(weicc, posix):
    screen, terminal = os.openpty()
    assert weicc.start("run", "5+20-4", stderr=terminal, stdout=subprocess.DEVNULL).wait() == 21
    assert b"21" in os.read(screen, 100)
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize(
    ("command", "slow"),
    [
        ([], "typing dataclasses argparse pathlib platformdirs unicorn weicc.toolchain rich"),
        (["run"], "dataclasses argparse elftools multiprocessing subprocess rich"),
    ],
)
def test_a_one_liner_imports_nothing_slow(weicc, command, slow):
    weicc.after(
        "import atexit, sys\nbefore = set(sys.modules)\n"
        "atexit.register(lambda: print(*set(sys.modules) - before, file=sys.stderr))"
    )
    imported = set(weicc(*command, "5+20-4").stderr.split())
    assert "weicc.compiler.pipeline" in imported
    assert imported.isdisjoint(slow.split())
