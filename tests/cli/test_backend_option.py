"""--backend ir and --backend llvm, from the command line."""

import signal
import subprocess

import pytest

IR, LLVM = ["--backend", "ir"], ["--backend", "llvm"]
MAIN = """
#include <stdio.h>
int square(int);
int main(int count, char **words) {
    printf("%s %d %c", words[1], square(7), getchar());
    return 3;
}"""
SQUARE = "_Thread_local int calls; int square(int n) { return n * n + calls++; }"


@pytest.fixture
def files(weicc):
    return [weicc.write(name, text).name for name, text in (("main.c", MAIN), ("square.c", SQUARE))]


def test_interpreting_several_files(weicc, files):
    result = weicc("run", *IR, "-O2", *files, "--", "é", stdin=b"x")
    assert (result.returncode, result.stdout, result.stderr) == (3, "é 49 x".encode(), "")


@pytest.mark.parametrize(
    "program", ['puts("ready"); fflush(0); for (;;);', 'write(1, "ready\\n", 6); getchar();']
)
def test_ctrl_c_stops_the_interpreter(weicc, posix, program):
    with weicc.start("run", *IR, program) as process:
        assert process.stdout.readline() == b"ready\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([*IR, "main.c"], "makes no machine code"),
        (["run", *IR, "main.c", "other.s"], "'other.s' is not C"),
        (["run", *IR, '__asm__("nop");'], "1:1: error: --backend ir cannot run inline assembly"),
        (["--backend", "arm", "main.c"], "--backend takes one of: x86, ir, llvm"),
        (["-O2", "--without", "nothing", "main.c"], "'nothing' is not one of these passes"),
    ],
)
def test_refusals(weicc, files, arguments, message):
    weicc.write("other.s", "")
    assert message in weicc.error(*arguments)


def test_text_needs_nothing_installed(weicc, files):
    weicc.after("import sys; sys.modules['llvmlite'] = None")
    weicc.ok(*LLVM, "-S", "-O2", *files)
    assert b"mul nsw i32" in weicc.read("square.ll")
    assert weicc.error(*LLVM, *files).count("pip install llvmlite") == 1


def test_objects_of_both_back_ends_link(weicc, files, llvmlite):
    weicc.ok(*LLVM, "-c", "-O2", "square.c")
    assert weicc("run", "main.c", "square.o", "--", "a", stdin=b"x").stdout == b"a 49 x"


def test_llvm_in_parallel(weicc, files, llvmlite):
    weicc.ok(*LLVM, *files, "-o", "alone")
    weicc.after("import weicc.cli.parallel as p; p.count_workers = len")
    weicc.ok(*LLVM, *files, "-o", "shared")
    assert weicc.read("alone") == weicc.read("shared")


def test_a_fault_in_llvms_code_names_its_line(weicc, llvmlite):
    weicc.write("crash.c", "int main(void) {\n  int *p = 0;\n  return *p;\n}\n")
    result = weicc("run", *LLVM, "-O2", "crash.c")
    assert (result.returncode, "main (crash.c:3)" in result.stderr) == (139, True)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ('__asm__("nonsense");', "nonsense"),
        ('int f(void) __asm__("llvm.trap"); f();', "LLVM cannot compile this"),
    ],
)
def test_what_llvm_cannot_take_is_an_error(weicc, llvmlite, program, message):
    assert message in weicc.error(*LLVM, "-c", program)


def test_a_shared_library_through_llvm(weicc, files, gcc, llvmlite):
    weicc.ok(*LLVM, "--system", "-O2", "-g", "-fPIC", "-shared", "square.c", "-o", "libsquare.so")
    weicc.ok(*LLVM, "--system", "main.c", "-L.", "-lsquare", f"-Wl,-rpath,{weicc.folder}")
    result = subprocess.run([weicc.folder / "a.out", "a"], input=b"x", capture_output=True)
    assert (result.returncode, result.stdout) == (3, b"a 49 x")
