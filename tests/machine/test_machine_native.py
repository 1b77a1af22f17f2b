"""Programs built by gcc must do under the machine what they do on Linux itself."""

import io
import subprocess

import pytest

from weicc.machine import process
from weicc.machine.inspect import inspect_run
from weicc.machine.run import run


@pytest.mark.parametrize(
    ("name", "options"),
    [("files", ()), ("process", ()), ("busy", ("-O2",))],
)
def test_same_as_native(compile_c, tmp_path, monkeypatch, name, options):
    program = compile_c(name, *options)
    arguments, environment = [str(program), "caf\u00e9 au lait"], {"GREETING": "hello"}
    for folder in "native", "emulated":
        (tmp_path / folder).mkdir()
    native = subprocess.run(
        arguments, env=environment, cwd=tmp_path / "native", capture_output=True, check=False
    )
    assert native.returncode >= 0 and native.stdout
    monkeypatch.chdir(tmp_path / "emulated")
    monkeypatch.setattr(process, "POLL_SECONDS", 0.001)  # many tripwires, which must not show
    output = io.BytesIO()
    outcome = run(program.read_bytes(), arguments, environment=environment, stdout=output)
    assert output.getvalue().splitlines() == native.stdout.splitlines()
    assert (outcome.status, outcome.report) == (native.returncode, None)


@pytest.mark.parametrize("options", [("-g",), ("-O2", "-gdwarf-4")])
@pytest.mark.parametrize(
    ("kind", "status", "cause", "line"),
    [(0, 139, "null pointer", 9), (1, 136, "division by zero", 10), (2, 134, "abort", 11)],
)
def test_report_names_the_c_lines(compile_c, options, kind, status, cause, line):
    program = compile_c("crashes", *options).read_bytes()
    outcome = run(program, ["crashes", str(kind)], stderr=io.BytesIO())
    assert outcome.status == status
    assert cause in outcome.report
    assert outcome.report.endswith(f" crash (crashes.c:{line})\n  called from main (crashes.c:16)")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_gcc_breaks_no_rule(compile_c, level):
    program = compile_c("process", "-g", level).read_bytes()
    result = inspect_run(program, ["a", "b"], memory_limit=8 << 30, align_local_calls=False)
    assert (result.status, result.finding) == (42, None)
