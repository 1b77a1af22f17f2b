"""Each kind of input and output, from one file to many."""

import os
import signal
import subprocess
import time

import pytest

MAIN = "int twice(int);\nint main(void) { return twice(21); }\n"
TWICE = "int twice(int n) { return 2 * n; }\n"
TWICE_ASSEMBLY = ".intel_syntax noprefix\n.globl twice\ntwice:\n  lea eax, [rdi+{}]\n  ret\n"


@pytest.fixture(autouse=True)
def sources(weicc):
    weicc.write("main.c", MAIN)
    weicc.write("lib/twice.c", TWICE)


def test_a_one_liner_prints_assembly_that_gcc_links_quietly(weicc, gcc):
    weicc.write("tmp.s", weicc.ok("5+20-4"))
    linked = subprocess.run([gcc, "-o", "tmp", "tmp.s"], cwd=weicc.folder, capture_output=True)
    assert (linked.returncode, linked.stderr) == (0, b"")
    assert subprocess.run([weicc.folder / "tmp"]).returncode == 21


def test_the_default_output_is_an_executable_a_out(weicc, gcc):
    weicc.ok("main.c", "lib/twice.c", "-lm", "-l", "c", "-static")
    assert subprocess.run([weicc.folder / "a.out"]).returncode == 42


def test_every_stage_can_be_stopped_at_and_continued_from(weicc):
    weicc.ok("-E", "main.c", "-o", "main.i")
    weicc.ok("-S", "main.i", "lib/twice.c")
    weicc.ok("-c", "main.s", "twice.s")
    weicc.ok("main.o", "twice.o", "-oprogram")
    assert weicc("run", "program").returncode == 42


def test_a_one_liner_builds_like_a_file(weicc):
    weicc.ok("5+20-4", "-o", "first")
    weicc.ok("-c", "5+20-4")
    weicc.ok("-S", "5+20-4", "-o", "third.s")
    assert [weicc("run", name).returncode for name in ("first", "a.o", "third.s")] == [21] * 3


def test_standard_input_and_output(weicc):
    weicc.write("piped.o", weicc.ok("-c", "-", "-o", "-", stdin=TWICE.encode()))
    assert weicc("run", "main.c", "piped.o").returncode == 42


def test_assembly_with_macros(weicc):
    text = TWICE_ASSEMBLY.format("MORE")
    weicc.write("twice.S", f"# Isn't a directive.\n#  ifdef __ASSEMBLER__\n{text}#endif\n")
    assert weicc("run", "-DMORE=5", "twice.S", "main.c").returncode == 26


def test_macros_in_att_assembly(weicc):
    text = '.globl main\nmain: movl $MORE, %eax\naddb text+1(%rip), %al\nret\ntext: .ascii "$MORE"'
    weicc.write("att.S", text)
    assert weicc("run", "-DMORE=5", "att.S").returncode == 5 + ord("M")


def test_an_error_in_assembly_with_macros_is_on_its_own_line(weicc):
    weicc.write("names.h", "\n" * 40 + "#define WRONG bogus\n")
    weicc.write("bad.S", '#include "names.h"\nret\n' + "# comment\n" * 20 + "WRONG\n")
    assert weicc.error("-c", "bad.S").startswith("bad.S:23:")


def test_assembly_saved_on_windows(weicc):
    weicc.write("twice.s", "\ufeff" + TWICE_ASSEMBLY.format("rdi").replace("\n", "\r\n"))
    assert weicc("run", "main.c", "twice.s").returncode == 42


def test_archives_by_name_and_by_search(weicc, gcc):
    weicc.ok("-c", "lib/twice.c")
    subprocess.run(["ar", "rcs", "lib/libtwice.a", "twice.o"], cwd=weicc.folder, check=True)
    assert weicc("run", "main.c", "lib/libtwice.a").returncode == 42
    assert weicc("run", "-ltwice", "-L", ".", "-Llib", "main.c").returncode == 42
    assert "overwrite" in weicc.error("main.c", "-Llib", "-ltwice", "-o", "lib/libtwice.a")


def test_a_users_header_comes_before_a_bundled_one(weicc):
    weicc.write("mine/stdio.h", "#define EOF 7\n")
    weicc.write("eof.c", "#include <stdio.h>\nint main(void) { return EOF; }\n")
    assert weicc("run", "-isystem", "mine", "eof.c").returncode == 7


@pytest.mark.parametrize("stage", ["tokens", "tree", "ir"])
def test_emit_prints_a_stage(weicc, stage):
    assert b"twice" in weicc.ok("--emit", stage, "main.c")
    assert set(weicc.files()) == {"main.c", "lib/twice.c"}


def test_link_errors_name_the_symbol(weicc):
    assert "twice" in weicc.error("main.c")
    assert "twice" in weicc.error("main.c", "lib/twice.c", "lib/twice.c")


def test_link_errors_tell_a_steps_files_apart(weicc):
    weicc.write("again.c", TWICE)
    message = weicc.error("--step", "14", "main.c", "lib/twice.c", "again.c")
    assert "<assembly of lib/twice.c at step 14> and <assembly of again.c at step 14>" in message


@pytest.mark.parametrize("name", ["broken.o", "broken.a", "broken.s"])
def test_a_broken_input_is_named(weicc, name):
    weicc.write(name, b"\x7fELF nonsense\xff")
    assert name in weicc.error("main.c", name)


def test_the_same_bytes_under_any_locale_and_hash_seed(weicc):
    program = 'sizeof "é€" + sizeof L"é€" + sizeof TEXT'
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "1"}
    settings = [plain, {"PYTHONIOENCODING": "latin-1"}, {"PYTHONUTF8": "1", "PYTHONHASHSEED": "2"}]
    built = {weicc.ok(program, '-DTEXT=u"ü"', "-o", "-", env=env) for env in settings}
    assert len(built) == 1
    weicc.write("program", built.pop())
    assert weicc("run", "program").returncode == 6 + 12 + 4


def test_an_executable_does_not_say_where_weicc_is_installed(weicc):
    weicc.write("hello.c", '#include <stdio.h>\nint main(void) { puts("hello"); }\n')
    assert os.fsencode(weicc.environment["PYTHONPATH"]) not in weicc.ok("-g", "hello.c", "-o", "-")


def test_workers_give_the_same_output_and_messages_as_one_process(weicc):
    for number in range(3):
        weicc.write(f"{number}.c", f"#warning file {number}\n" + "\n" * number + f"int v{number};")
    arguments = ["main.c", "0.c", "1.c", "2.c", "lib/twice.c", "-o", "-"]
    alone = weicc(*arguments)
    weicc.use_workers()
    shared = weicc(*arguments)
    assert alone.returncode == 0 and alone.stderr.count("warning: ") == 3
    assert (shared.returncode, shared.stdout, shared.stderr) == (0, alone.stdout, alone.stderr)


@pytest.mark.parametrize("shared", [False, True], ids=["one process", "workers"])
def test_every_files_error_is_shown_and_nothing_is_written(weicc, shared):
    weicc.write("bad.c", "int a = ;")
    weicc.write("worse.c", "int b = ; int c = ;")
    if shared:
        weicc.use_workers()
    message = weicc.error("-c", "bad.c", "main.c", "worse.c")
    assert 0 == message.index("bad.c:1:") < message.index("worse.c:1:")


@pytest.mark.parametrize("whom", ["Ctrl-C", "parent killed"])
def test_workers_do_not_outlive_an_interrupted_build(weicc, posix, whom):
    os.mkfifo(weicc.folder / "slow.c")
    weicc.use_workers("fork")
    process = weicc.start("main.c", "slow.c", "lib/twice.c", start_new_session=True)
    with open(weicc.folder / "slow.c", "wb"):  # returns when a worker has opened it
        time.sleep(0.1)
        if whom == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.kill()
        # The pipes close only when the last worker has gone.
        assert process.communicate(timeout=30) == (b"", b"")
