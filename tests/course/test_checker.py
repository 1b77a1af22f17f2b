"""`weicc check`: what it catches, and what it says."""

import shlex
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest

from weicc.course.steps import write_tree
from weicc.course.wrapping import as_c_file

HEADER = ".intel_syntax noprefix\n.globl main\nmain:\n"


@pytest.fixture
def check_source(made_up, weicc, tmp_path):
    """Checks a compiler, given as its source, against the given files of tests."""

    def run(source, *options, tests=None):
        folder = made_up / "test-c/01-one"
        (folder / "one-liners.txt").unlink()
        tests = tests or {"one-liners.txt": "1 1\n"}
        write_tree(folder, {name: text.encode() for name, text in tests.items()})
        write_tree(tmp_path / "mine", {"compiler/__main__.py": source.encode()})
        return weicc("check", "1", tmp_path / "mine", *options)

    return run


def printing(instructions):
    return f"print({HEADER + instructions.replace('; ', chr(10))!r})"


def python_command(source, *arguments):
    return shlex.join([sys.executable, "-S", "-c", source, *arguments])


def test_a_workspace_fails_until_the_step_is_done(made_up, weicc, tmp_path):
    mine = tmp_path / "mine"
    weicc("start", "2", mine)
    assert weicc("check", "2", mine) == (
        1,
        "FAILED  2\n"
        "  expected: exit code 2\n"
        "  got:      the compiler refused the program\n"
        "  messages:\n"
        "    error: unknown program\n"
        "  covered by: weicc lesson 2 (Two)\n\n"
        "Step 2: 1 of 3 tests failed.\n",
    )
    words = mine / "compiler/words.py"
    words.write_text(words.read_text().replace('"1": 1,', '"1": 1, "2": 2,'))
    assert weicc("check", "2", mine) == (0, "Step 2: all 3 tests passed.\n")
    assert weicc("check", "2", "--only", mine) == (0, "Step 2: all 1 tests passed.\n")


def test_the_first_workspace_prints_nothing_yet(made_up, weicc, tmp_path):
    weicc("start", "1", tmp_path / "mine")
    assert "the compiler printed no assembly" in weicc("check", "1", tmp_path / "mine")[1]


@pytest.mark.parametrize(
    ("instructions", "phrases"),
    [
        ("mov eax, 2; ret", ["expected: exit code 1", "got:      exit code 2", "4  mov eax, 2"]),
        ("mvo eax, 1; ret", ["does not assemble", "assembly:4", "mvo"]),
        ("call nowhere; ret", ["does not link", "nowhere"]),
        ("mov eax, 0; mov eax, [rax]; ret", ["null pointer", "at:\n      5  mov eax, [rax]"]),
        ("mov eax, 1", ["past its last instruction", "last instructions:\n      4  mov eax, 1"]),
        ("mov eax, 1; push rax; ret", ["unbalanced stack", "at:\n      6  ret"]),
        ("call f; ret; f: mov eax, 1; ret", ["misaligned call", "at:\n      4  call f"]),
        ("mov eax, 1; mov r12, -1; ret", ["callee-saved register not restored: r12"]),
        ("nop; .L1: jmp .L1", ["endless loop", "5  .L1: jmp .L1"]),
    ],
)
def test_the_report_names_the_cause(check_source, instructions, phrases):
    status, report = check_source(printing(instructions), "--timeout", "1")
    assert status == 1
    assert [phrase for phrase in phrases if phrase not in report] == [], report


@pytest.mark.parametrize(
    ("source", "phrases"),
    [
        ("x = 1\n{}[x]", ["compiler crashed", "compiler/__main__.py:2", "{}[x]", "KeyError: 1"]),
        ("def f(:", ["compiler crashed", "SyntaxError"]),
        ("def f(): f()\nf()", ["compiler crashed", "RecursionError"]),
        ("import os; os._exit(3)", ["compiler crashed, ending Python with code 3"]),
        ("while True: print('x' * 999)", ["floods its output"]),
        ("import sys\nwhile True: print('x' * 999, file=sys.stderr)", ["floods its output"]),
        ("import sys; sys.exit('\\x1b[2Jno')", ["refused the program", "?[2Jno"]),
    ],
)
def test_a_compiler_that_misbehaves_is_reported(check_source, source, phrases):
    status, report = check_source(source)
    assert status == 1
    assert [phrase for phrase in phrases if phrase not in report] == [], report


def test_a_hang_is_located_and_ends_the_check(check_source):
    tests = {"one-liners.txt": "1 1\n2 2\n"}
    _, report = check_source("def spin():\n  while True: pass\nspin()", "--timeout=.3", tests=tests)
    assert "the compiler hangs" in report and "compiler/__main__.py:2, in spin" in report
    assert "stopped there, with 1 not run" in report


def test_a_crash_is_not_a_refusal_and_the_check_goes_on(check_source):
    source = "import os, sys\nn = len(sys.argv[1])\nif n == 1: os._exit(1)\nif n == 2: 1/0\nexit(1)"
    tests = {"one-liners.txt": "error ?\nerror ??\nerror ???\n"}
    assert "2 of 3 tests failed" in check_source(source, tests=tests)[1]


def test_globals_do_not_leak_from_case_to_case(check_source, tmp_path):
    write_tree(tmp_path / "mine", {"compiler/state.py": b"lines = []"})
    source = (
        "import sys\nfrom compiler.state import lines\n"
        f"lines += [{HEADER!r}, 'mov eax, ' + sys.argv[1], 'ret']\nprint('\\n'.join(lines))"
    )
    assert check_source(source, tests={"one-liners.txt": "1 1\n2 2\n"})[0] == 0


def test_the_smallest_failure_comes_first(check_source):
    tests = {"one-liners.txt": "3 1+1+1\n2 1+1\n1 1\n"}
    _, report = check_source(printing("mov eax, 1; ret"), tests=tests)
    assert report.startswith("FAILED  1+1\n")
    assert "Also failing:\n  1+1+1 " in report


@pytest.mark.parametrize(("case", "point"), [("2 b", "Two lines of it."), ("\n2 b", None)])
def test_the_report_repeats_the_comment_above_a_one_liner(check_source, case, point):
    tests = {"one-liners.txt": f"# Another.\n1 z\n# Two lines\n# of it.\n1 a\n{case}\n"}
    _, report = check_source(printing("mov eax, 1; ret"), tests=tests)
    assert f"  its point:  {point}\n" in report if point else "its point" not in report


def test_the_report_says_when_a_test_is_an_earlier_steps(made_up, weicc, tmp_path):
    weicc("start", "1", tmp_path / "mine")
    assert "earlier step" not in weicc("check", "1", tmp_path / "mine")[1]
    (made_up / "test-c/02-two/one-liners.txt").write_text("2 longer\n")
    assert "(One)\n  That is an earlier step." in weicc("check", "2", tmp_path / "mine")[1]


def test_no_tests_is_not_called_a_pass(made_up, weicc):
    assert weicc("check", "3", "--only")[1].startswith("Step 3: there are no tests to run.")


def test_the_compilers_own_folder_is_not_a_workspace(made_up, weicc, tmp_path):
    weicc("start", "1", tmp_path / "mine")
    assert "name the folder above it" in weicc("check", "1", tmp_path / "mine/compiler")[1]


def test_wrong_output_is_shown_as_a_difference(check_source):
    source = printing("push rax; mov edi, 66; call putchar; pop rax; mov eax, 0; ret")
    _, report = check_source(source, tests={"a.c": "int x;\n", "a.expected": "A\n"})
    assert "FAILED  test-c/01-one/a.c" in report
    assert "    -A\n    +B (no newline)\n" in report and "1  int x;" in report


def test_a_checked_program_sees_no_files(check_source, tmp_path):
    (tmp_path / "secret").write_text("x")
    opens = "lea rdi, [rip+path]; mov esi, 0; mov eax, 2; syscall; shr rax, 63; ret"
    path = f'; path: .string "{(tmp_path / "secret").as_posix()}"'
    assert check_source(printing(opens + path))[0] == 0  # 1, from a negative result


@pytest.mark.parametrize(
    ("line", "options", "status"), [(2, ["--strict"], 0), (1, ["--strict"], 1), (1, [], 0)]
)
def test_only_a_strict_check_wants_the_marked_line(check_source, line, options, status):
    source = f"exit('bad.c:{line}:1: error: no')"
    assert check_source(source, *options, tests={"bad.c": "int a;\nb; // error\n"})[0] == status


@pytest.mark.parametrize(
    ("note", "phrase"),
    [
        ("assembly has ^mov eax", "all 1 tests passed"),
        ("assembly has imul", "nothing matches"),
        ("assembly lacks e.x", "'eax' is there"),
        ("tree has ^--emit tree 1$", "all 1 tests passed"),
        ("options -O2\n#: messages has ^-O2 1$", "all 1 tests passed"),
        ("prints hi\\n", "different output"),
        ("assembly wants x", "one-liners.txt:2: 'assembly wants x' is not a note"),
    ],
)
def test_notes(check_source, note, phrase):
    source = "from sys import *\nprint(*argv[1:], file=stdout if '--emit' in argv else stderr)\n"
    tests = {"one-liners.txt": f"1 1\n#: {note}\n"}
    assert phrase in check_source(source + printing("mov eax, 1; ret"), tests=tests)[1]


def test_a_case_can_have_more_files(check_source):
    tests = {"one-liners.txt": "7 7\n#: with f.s\n", "f.s": ".globl f\nf: movl $7, %eax\nret\n"}
    assert check_source(printing("jmp f"), tests=tests)[0] == 0


def test_a_note_for_one_step_is_dropped_at_the_next(made_up, weicc, tmp_path):
    weicc("checkout", "4", tmp_path / "mine")
    main = tmp_path / "mine/compiler/__main__.py"
    main.write_text(main.read_text().replace("eax", "rax"))
    assert weicc("check", "2", tmp_path / "mine")[0] == 1
    assert weicc("check", "4", tmp_path / "mine")[0] == 0


def test_cc_gets_the_program_as_one_argument_and_writes_junit(made_up, weicc, tmp_path):
    text = """1 ; $(x) "a" 'b' {file} <&>"""
    (made_up / "test-c/01-one/one-liners.txt").write_text(f"1 {text}\n3 3\n1 1\n#: weicc only\n")
    source = f"import sys; assert sys.argv[1].encode().hex() == '{text.encode().hex()}';"
    command = python_command(source + printing("mov eax, 1; ret"), "{text}")
    status, report = weicc("check", "1", "--cc", command, "--junit", tmp_path / "out.xml")
    assert status == 1 and "1 of 2 tests failed (1 more" in report
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    outcomes = {case.get("name"): [child.tag for child in case] for case in suite}
    assert outcomes == {text: [], "3": ["failure"], "1": ["skipped"]}


@pytest.mark.parametrize(
    ("source", "phrase"),
    [
        ("import time; time.sleep(60)", "the compiler hangs"),
        ("while True: print('x' * 9999)", "floods its output"),
        ("import sys; sys.exit(open(sys.argv[1]).read())", "    return 1;"),
    ],
)
def test_a_command_that_misbehaves_is_reported(made_up, weicc, source, phrase):
    timeout = "0.3" if "sleep" in source else "10"
    command = python_command(source, "{file}")
    status, report = weicc("check", "1", "--cc", command, "--timeout", timeout)
    assert status == 1 and phrase in report


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals")
def test_a_command_killed_by_a_signal_has_not_refused(made_up, weicc):
    command = python_command("import os; os.kill(os.getpid(), 9)", "{text}")
    _, report = weicc("check", "1", "--cc", command)
    assert "crashed (signal 9)" in report and "2 of 2 tests failed" in report


@pytest.mark.parametrize(
    ("one_liner", "body"),
    [
        ("5+20-4", "return 5+20-4;"),
        ("int a=3; a*a;", "int a=3; return a*a;"),
        ("int a=3; return a;", "int a=3; return a;"),
        (
            "int i; for (i=0;i<3;i++) { i; } i // c",
            "int i; for (i=0;i<3;i++) { i; } return i; // c",
        ),
        ("if (1) 2; else 3;", "if (1) 2; else 3;"),
        ("goto x; x: 1 ? 2 : 3;", "goto x; x: return 1 ? 2 : 3;"),
        ("struct { int a; } s = {1}; s.a", "struct { int a; } s = {1}; return s.a;"),
        ("(int[]){1, 2}[1]", "return (int[]){1, 2}[1];"),
        ("';' + \"};\"[0]", "return ';' + \"};\"[0];"),
    ],
)
def test_a_one_liner_becomes_the_body_of_main(one_liner, body):
    assert as_c_file(one_liner) == f"int main(void) {{\n    {body}\n}}\n"


@pytest.mark.parametrize("text", ["int main() { return 1; }", "int main(n) int n; { return n; }"])
def test_a_one_liner_with_main_is_a_file_already(text):
    assert as_c_file(text) == text + "\n"


def test_watch_checks_again_after_a_save(made_up, weicc, tmp_path):
    mine, log = tmp_path / "mine", tmp_path / "log"
    weicc("start", "2", mine)

    def wait_for(text):
        deadline = time.monotonic() + 60
        while text not in log.read_text() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert text in log.read_text()

    command = [sys.executable, "-m", "weicc", "check", "2", mine, "--watch"]
    with open(log, "wb") as output, subprocess.Popen(command, stdout=output) as process:
        try:
            wait_for("1 of 3 tests failed")
            (mine / "compiler/words.py").write_bytes(
                (made_up / "weicc/compiler/words.py").read_bytes()
            )
            wait_for("all 3 tests passed")
        finally:
            process.kill()
