"""`weicc run` passes on a program's streams, arguments and exit code."""

import subprocess
from pathlib import Path

import pytest

ECHO = r"""
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    for (int i = 0; i < argc; i++) { fputs(argv[i], stdout); putchar('|'); }
    for (int c; (c = getchar()) != EOF;) putchar(c);
    fputs(getenv("GREETING"), stderr);
    return 3;
}
"""
FEATURES = Path(__file__).parents[1] / "toolchain" / "samples" / "features.c"
USES_THE_LIBRARY = r"""
int printf(const char *format, ...);
void qsort(void *items, long count, long size, int (*compare)(const void *a, const void *b));
int features(void);
static int by_value(const void *a, const void *b) { return *(int *)a - *(int *)b; }
int main(void) {
    int numbers[] = {30, 10, 20};
    qsort(numbers, 3, sizeof(int), by_value);
    printf("%d %s %.2f %.1Lf\n", numbers[0], "and", numbers[1] / 8.0, numbers[2] / 4.0L);
    return 40 + features();
}
"""


@pytest.mark.parametrize(
    ("program", "status"),
    [
        ("5+20-4", 21),
        ("-5+10", 5),
        ("- -3", 3),
        ("-(3+5)", 248),
        ("-sizeof(int)", 252),
        ("-labs(-2)", 254),
        ("int a=3; a*a;", 9),
        ("int f(void) { return 4; } int main(void) { return f(); }", 4),
    ],
)
def test_one_liners(weicc, program, status):
    result = weicc("run", program)
    assert (result.returncode, result.stdout, result.stderr) == (status, b"", "")


def test_streams_arguments_and_environment(weicc):
    weicc.write("dossier d'été/echo.c", ECHO)
    arguments = ["dossier d'été/echo.c", "--", "--help", "--", "é x"]
    result = weicc("run", *arguments, stdin=b"\xff\r\n", env={"GREETING": "hello"})
    assert result.stdout == "echo|--help|--|é x|".encode() + b"\xff\r\n"
    assert (result.returncode, result.stderr) == (3, "hello")
    assert list(weicc.files()) == ["dossier d'été/echo.c"]


def test_a_one_liner_with_a_file(weicc):
    weicc.write("square.c", "int square(int n) { return n * n; }")
    assert weicc("run", "int square(int); square(7)", "square.c").returncode == 49


def test_a_fault_names_its_line_of_c(weicc):
    weicc.write("crash.c", "int main(void) {\n  int *p = 0;\n  return *p;\n}\n")
    result = weicc("run", "crash.c")
    assert result.returncode == 128 + 11
    assert "crash.c:3" in result.stderr


def test_a_fault_names_its_line_of_assembly(weicc):
    weicc.write("crash.s", ".intel_syntax noprefix\n.globl main\nmain:\n xor ecx, ecx\n div ecx\n")
    result = weicc("run", "crash.s")
    assert result.returncode == 128 + 8
    assert "crash.s:5" in result.stderr


@pytest.mark.parametrize(
    "compiler",
    ["chibicc", *(f"gcc -masm={syntax} -O{n}" for syntax in ("att", "intel") for n in (0, 2))],
)
def test_the_assembly_of_other_compilers(weicc, gcc, need, compiler):
    need(compiler.split()[0])
    weicc.write("main.c", USES_THE_LIBRARY)
    for arguments in (["main.c"], ["-Dmain=features", FEATURES]):
        subprocess.run([*compiler.split(), "-S", *arguments], cwd=weicc.folder, check=True)
    result = weicc("run", "main.s", "features.s")
    assert (result.returncode, result.stdout, result.stderr) == (40, b"10 and 2.50 7.5\n", "")


def test_timeout(weicc):
    assert weicc("run", "--timeout", "0.1", "for (;;);").returncode == 124


@pytest.mark.parametrize("backend", ["x86", "w16"])
def test_an_executable_from_a_pipe(weicc, posix, backend):
    executable = weicc.ok("--backend", backend, 'puts("piped"); 0', "-o", "-")
    assert weicc.ok("run", "/dev/stdin", stdin=executable) == b"piped\n"


def test_a_broken_executable_is_refused(weicc):
    weicc.write("program", b"\x7fELF and then nonsense")
    assert "program" in weicc.error("run", "program")


@pytest.mark.parametrize("command", ["run", "count"])
def test_options_alone_are_nothing_to_run(weicc, command):
    assert "nothing to run" in weicc.error(command, "-v")


def test_count(weicc):
    code = "mov ecx, 10; again: push rcx; pop rax; dec ecx; jnz again; ret"
    weicc.write("loop.s", f".intel_syntax noprefix; .globl main; main: {code}\n")
    expected = b"exit code 1: 42 instructions, 10 jumps taken, 11 reads and 10 writes of memory"
    assert weicc.ok("count", "loop.s").strip() == expected
