"""lessons, lesson, diff, checkout, start, history and --step, on the made-up course."""

import os
import subprocess
import sys

import pytest

from weicc.course.steps import Course, read_tree


def test_lessons_lists_steps_under_their_parts(made_up, weicc):
    status, output = weicc("lessons")
    assert status == 0
    assert output.startswith(
        "Small\n   1  One\n   2  Two\n   3  A pause\n\nLarge\n   4  Files\n   A  Extra\n"
    )


@pytest.mark.parametrize("label", ["1", "01", "01-one"])
def test_lesson_is_markdown_without_comments(made_up, weicc, label):
    assert weicc("lesson", label) == (0, "# One\n\nThe first lesson, café.\n")


def test_lesson_is_typeset_on_a_terminal(made_up, weicc, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    _, output = weicc("lesson", "a")
    assert "Extra" in output and "#" not in output


def test_diff_is_a_patch_that_git_applies(made_up, weicc, git, tmp_path):
    weicc("checkout", "2", tmp_path / "work")
    (tmp_path / "4.patch").write_bytes(weicc("diff", "4")[1].encode())
    git(tmp_path / "work", "apply", tmp_path / "4.patch")
    assert read_tree(tmp_path / "work") == read_tree(made_up / "weicc")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lesson", "9"], "there is no step '9' (there are 1 to 4"),
        (["lesson", "0"], "there is no step '0'"),
        (["lesson"], "usage: weicc lesson"),
        (["diff", "3"], "is an interlude"),
        (["start", "A", "x"], "only a lesson"),
        (["check", "1", "nowhere"], "there is no compiler/__main__.py in 'nowhere'"),
        (["check", "1", "--watch"], "--watch needs a workspace"),
        (["check", "1", "--cc", "cc -S"], "needs {file} or {text}"),
        (["check", "1", "--cc", "no-such-cc {file}"], "cannot find the program 'no-such-cc'"),
        (["check", "1", "--cc", "cc '{file}"], "no closing quotation"),
        (["check", "1", "--junit", "main.py"], "ends in .xml"),
        (["check", "1", "--junit", "nowhere/a.xml"], "there is no folder 'nowhere'"),
        (["--step", "4", "-MM", "1"], "--step cannot write rules for make"),
        (["--step", "4", "-MD", "1"], "--step cannot write rules for make"),
        (["--step", "7", "1"], "there is no step '7'"),
        (["--step", "1", "-O2", "1"], "step 1 does not take -O2; that comes in step 4 (Files)"),
        (["--step", "4", "--emit=ir", "1"], "step 4 does not take --emit ir\n"),
        (["--step", "1", "2"], "unknown program\nweicc: note: this program needs step 2 (Two)"),
    ],
)
def test_refusals_say_why(made_up, weicc, arguments, message):
    status, output = weicc(*arguments)
    assert status == 1
    assert message in output


def test_a_program_that_no_step_takes_gets_no_note(made_up, weicc):
    assert weicc("--step", "1", "3") == (1, "error: unknown program\n")


def test_step_runs_and_an_interlude_has_the_compiler_before_it(made_up, weicc):
    assert weicc("run", "--step", "3", "2") == (2, "")
    assert weicc("--step=4", "-O2", "1")[1].startswith("# optimised\n")


def test_step_takes_files_from_the_step_that_brings_them(made_up, weicc):
    program = made_up / "test-c/04-files/empty.c"
    assert "does not take files; that comes in step 4" in weicc("run", "--step", "2", program)[1]
    assert weicc("run", "--step", "4", program) == (0, "")


def test_step_looks_for_headers_where_the_command_line_says(weicc, tmp_path):
    (tmp_path / "last.h").write_text("int from_last;\n")
    (tmp_path / "a.c").write_text("#include <stddef.h>\n#include <last.h>\n")
    command = ["--step", "42", "-E", tmp_path / "a.c", "-idirafter", tmp_path]
    assert "from_last" in weicc(*command)[1]
    assert "cannot find the header 'stddef.h'" in weicc(*command, "-nostdinc")[1]


def test_step_sees_a_changed_patch(made_up, weicc):
    assert "eax, 1" in weicc("--step", "1", "1")[1]
    patch = made_up / "steps/01-one/change.patch"
    patch.write_bytes(patch.read_bytes().replace(b"mov eax", b"mov rax"))
    assert "rax, 1" in weicc("--step", "1", "1")[1]


def test_step_needs_neither_git_nor_a_cache(made_up, weicc, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("WEICC_CACHE", str(made_up / "steps/README.md"))
    assert "eax, 2" in weicc("--step", "2", "2")[1]
    assert "this needs git" in weicc("history", made_up / "history")[1]


def test_a_checkout_runs_alone(made_up, weicc, tmp_path):
    weicc("checkout", "2", tmp_path / "two")
    command = [sys.executable, "-S", "-m", "compiler", "2"]
    assert b"eax, 2" in subprocess.check_output(command, cwd=tmp_path / "two")


def test_start_gives_the_compiler_before_with_the_lesson_and_tests(made_up, weicc, tmp_path):
    assert weicc("start", "2", tmp_path / "mine")[0] == 0
    files, course = read_tree(tmp_path / "mine"), Course()
    assert files["README.md"] == b"# Two\n"
    assert {"test-c/01-one/one-liners.txt", "test-c/02-two/one-liners.txt"} < files.keys()
    assert course.files_at(course.find("1")).items() <= files.items()
    status, output = weicc("start", "4", tmp_path / "mine")
    assert status == 1 and "go on with that one: weicc check 4" in output
    assert read_tree(tmp_path / "mine") == files


@pytest.mark.parametrize("command", [["checkout", "1"], ["start", "1"], ["history"]])
@pytest.mark.parametrize("target", ["mine", "mine/.precious"])
def test_nothing_is_overwritten(made_up, weicc, tmp_path, command, target):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/.precious").write_text("work")
    status, output = weicc(*command, tmp_path / target)
    assert (status, os.listdir(tmp_path / "mine")) == (1, [".precious"])
    assert "not an empty folder" in output


def test_history_has_a_tag_a_step_and_the_same_ids_twice(
    made_up, weicc, git, tmp_path, monkeypatch
):
    first, second = tmp_path / "first", tmp_path / "second"
    assert weicc("history", first)[0] == 0
    monkeypatch.setenv("GIT_AUTHOR_NAME", "Another")
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    weicc("history", second)
    assert git(first, "show-ref") == git(second, "show-ref")
    assert git(first, "tag").split() == ["step-01", "step-02", "step-03", "step-04"]
    assert git(first, "status", "--short", "--branch") == "## course"
    assert git(first, "diff", "--name-only", "step-01", "step-02").split() == [
        *("compiler/words.py", "steps/02-two/README.md", "test-c/02-two/one-liners.txt")
    ]
    assert read_tree(first / "compiler") == read_tree(made_up / "weicc/compiler")


@pytest.fixture
def repository(git, tmp_path):
    folder = tmp_path / "repository"
    git(tmp_path, "init", "-b", "main", folder)
    git(folder, "commit", "--allow-empty", "-m", "Mine")
    (folder / "staged").write_text("work")
    git(folder, "add", "staged")
    return folder


def test_history_only_adds_refs_to_a_repository(made_up, weicc, git, repository):
    assert weicc("history", repository)[0] == 0
    assert weicc("history", repository)[0] == 0
    assert git(repository, "status", "--short", "--branch") == "## main\nA  staged"
    assert git(repository, "for-each-ref", "--format=%(refname:short)").split() == [
        *("course", "main", "step-01", "step-02", "step-03", "step-04")
    ]


def test_history_never_moves_a_branch(made_up, weicc, git, repository):
    git(repository, "branch", "course")
    before = git(repository, "show-ref")
    status, output = weicc("history", repository)
    assert (status, git(repository, "show-ref")) == (1, before)
    assert "already has a different refs/heads/course" in output


def test_spawn_and_an_ascii_locale(made_up, tmp_path):
    program = (
        "import multiprocessing, sys; from weicc.cli.main import main\n"
        "multiprocessing.set_start_method('spawn'); sys.exit(main())"
    )
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}

    def run(*arguments):
        command = [sys.executable, "-c", program, *arguments]
        result = subprocess.run(command, env=os.environ | locale, capture_output=True)
        return result.stdout + result.stderr

    assert "café".encode() in run("lesson", "1")
    run("start", "2", tmp_path / "é")
    assert b"1 of 3 tests failed" in run("check", "2", tmp_path / "é")
    assert run("check", "4").splitlines() == [
        b"Step 4: all 4 tests passed.",
        b"That was the course's own compiler. For yours: weicc check 4 DIR",
    ]
