"""`weicc demo`: each one passes, and each one notices when its input is spoilt."""

import io
import shutil
from pathlib import Path

import pytest

from weicc.cli.driver import executable_from_assembly
from weicc.cli.main import main
from weicc.course.compilers import PythonCompiler
from weicc.course.steps import Course
from weicc.demos.edits import EditError, apply_edits
from weicc.machine.run import run

# With this, what the compiler writes depends on which compiler built it.
BY_WEICC = 'emit("leave");\n#ifdef __weicc__\nemit("nop");\n#endif'

# demo, lesson, file, what is replaced, by what, and the complaint
SPOILT = [
    ("quine", "quines", "quine.c", "HEAD = 5", "HEAD = 4", "quine.c and printed.c differ"),
    ("ouroboros", "quines", "ouroboros.c", "[:5]", "[:4]", "ouroboros.c and printed.c differ"),
    ("bootstrap", "self-hosting", "cinc/x86.c", 'emit("leave");', BY_WEICC, "stage3.s differ"),
    ("x", "a-language-in-itself", "teach.diff", "return 32", "return 95", "sample.expected differ"),
    # The change no longer recognises the compiler's source, so it dies out.
    ("trust", "trusting-trust", "trick.diff", "// cinc, ", "// other, ", "should differ"),
]


@pytest.mark.parametrize("demo", ["quine", "ouroboros", "x", "trust"])
def test_a_demo_passes_and_leaves_nothing_behind(demo, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["demo", demo]) == 0
    assert "identical, all" in capsys.readouterr().out
    assert list(tmp_path.iterdir()) == []


def test_bootstrap_reaches_a_fixed_point(bootstrapped):
    stage2 = (bootstrapped / "stage2.s").read_bytes()
    assert b"\ntokenize:\n" in stage2
    assert stage2 == (bootstrapped / "stage3.s").read_bytes()
    assert (bootstrapped / "stage1").read_bytes() != (bootstrapped / "stage2").read_bytes()


@pytest.mark.parametrize("case", SPOILT, ids=lambda case: case[0])
def test_a_spoilt_input_fails(case, interludes, tmp_path, monkeypatch, capsys):
    demo, lesson, name, old, new, complaint = case
    for step in interludes.values():
        shutil.copytree(step.folder, tmp_path / "steps" / step.name)
    path = tmp_path / "steps" / interludes[lesson].name / name
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    monkeypatch.setenv("WEICC_COURSE", str(tmp_path))
    assert main(["demo", demo]) == 1
    assert complaint in capsys.readouterr().err


def test_the_kept_commands_repeat_the_demo(tmp_path, monkeypatch, capfdbinary):
    assert main(["demo", "quine", "--keep", str(tmp_path)]) == 0
    monkeypatch.chdir(tmp_path)
    lines = Path("commands.txt").read_text().splitlines()
    build, execute, compare = [line.split() for line in lines if not line.startswith("#")]
    Path("quine").unlink()
    capfdbinary.readouterr()
    assert main(build[1:]) == 0
    assert main(execute[1:-2]) == 0
    assert capfdbinary.readouterr().out == Path("quine.c").read_bytes()
    assert compare == ["cmp", "quine.c", execute[-1]]


def test_keep_refuses_a_folder_that_is_not_empty(tmp_path, capsys):
    (tmp_path / "quine.c").write_text("mine")
    assert main(["demo", "quine", "--keep", str(tmp_path)]) == 1
    assert "not an empty folder" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_mistyped_demo_gets_the_nearest_name(capsys):
    assert main(["demo", "bootsrap"]) == 1
    assert "did you mean 'bootstrap'?" in capsys.readouterr().err


def test_the_step_before_the_interludes_builds_stage_1(interludes, cinc_source, bootstrapped):
    course = Course()
    step = course.before(course.find(interludes["quines"].name))
    assert step.number == 42  # as the lesson says
    compiled = PythonCompiler.of_step(course, step).run([str(cinc_source)])
    assert (compiled.status, compiled.messages) == (0, "")
    stage1 = executable_from_assembly(compiled.output, "stage1.s")
    printed = io.BytesIO()
    assert run(stage1, ["stage1", cinc_source.as_posix()], stdout=printed).status == 0
    assert printed.getvalue() == (bootstrapped / "stage2.s").read_bytes()


def test_an_edit_changes_whole_lines_in_the_named_file():
    files = {"a.c": b"one\ntwo\ntwo more\n", "b.c": b"two\n"}
    edited = apply_edits(files, b"Why.\n\n@@ a.c\n-two\n+2\n@@ a.c\n+zero\n one\n")
    assert edited == {"a.c": b"zero\none\n2\ntwo more\n", "b.c": b"two\n"}


@pytest.mark.parametrize("text", [b"other\n", b"old\nother\nold\n"])
def test_an_edit_must_fit_in_exactly_one_place(text):
    with pytest.raises(EditError, match="not in a.c exactly once"):
        apply_edits({"a.c": text}, b"Why.\n\n@@ a.c\n-old\n+new\n")
