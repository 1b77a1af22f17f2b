"""What a program's standard output cannot show: aborts, messages, terminals and limits."""

import os
import select
import subprocess
import sys

import pytest

from weicc.libc.library import Library
from weicc.toolchain.assembler import assemble
from weicc.toolchain.linker import link

WEICC = [sys.executable, "-m", "weicc"]
ABORTED = 128 + 6


def run(program, **options):
    return subprocess.run([*WEICC, "run", program], capture_output=True, timeout=120, **options)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("char *p = malloc(9); free(p); free(p); 0", b"double free"),
        ("char *p = malloc(9), *q = malloc(9); free(p); free(q); free(p); 0", b"double free"),
        ("char *p = malloc(900), *q = malloc(900); free(p); free(q); free(q); 0", b"double free"),
        ("char *p = malloc(9); free(p); realloc(p, 99); 0", b"double free"),
        ("char *p = malloc(9); free(p + 1); 0", b"invalid pointer"),
        ("FILE *file = tmpfile(); fclose(file); fclose(file); 0", b"closed already"),
        ("assert(1 > 2); 0", b":1: main: Assertion `1 > 2' failed.\n"),
        ('signal(SIGABRT, SIG_IGN); fputs("last words", stderr); abort();', b"last words"),
    ],
)
def test_aborts(program, message):
    result = run(program)
    assert result.returncode == ABORTED
    assert message in result.stderr


@pytest.mark.parametrize(
    ("ending", "printed"), [("exit", b"buffered"), ("_Exit", b""), ("quick_exit", b"")]
)
def test_only_exit_flushes(ending, printed):
    result = run(f'printf("buffered"); {ending}(3);')
    assert (result.returncode, result.stdout) == (3, printed)


def test_standard_input_and_error():
    program = 'int a, b; scanf("%d,%d", &a, &b); fopen("", "r"); perror("open"); a * b'
    result = run(program, input=b"6, 7")
    assert (result.returncode, result.stderr) == (42, b"open: No such file or directory\n")


def test_there_is_no_shell():
    program = '!system(NULL) + (system("ls") == -1) + !popen("ls", "r") + (errno == ENOSYS)'
    assert run(program).returncode == 4


@pytest.mark.parametrize(("language", "printed"), [("fr_FR.UTF-8", "é".encode()), ("C", b"?")])
def test_the_environment_chooses_the_encoding(language, printed):
    program = r'setlocale(LC_ALL, ""); wprintf(L"\xe9"); 0'
    assert run(program, env=os.environ | {"LC_ALL": language}).stdout == printed


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_prompt_shows_before_the_program_waits_on_a_terminal():
    ours, theirs = os.openpty()
    program = 'int n; printf("number? "); scanf("%d", &n); n'
    with subprocess.Popen([*WEICC, "run", program], stdin=theirs, stdout=theirs) as process:
        prompt = os.read(ours, 99) if select.select([ours], [], [], 60)[0] else b""
        os.write(ours, b"12\n")
    os.close(ours)
    os.close(theirs)
    assert (prompt, process.returncode) == (b"number? ", 12)


def test_qsort_needs_no_memory(tmp_path):
    source = tmp_path / "sort.c"
    source.write_text("""
        #include <stdlib.h>
        void *malloc(size_t size) { return NULL; }
        int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
        int main(void) {
            int numbers[2000], misplaced = 0;
            for (int i = 0; i < 2000; i++) numbers[i] = i * 777 % 2000;
            qsort(numbers, 2000, sizeof(int), compare);
            for (int i = 0; i < 2000; i++) misplaced |= numbers[i] != i;
            return 10 + misplaced;
        }
    """)
    assert run(source).returncode == 10


def members_linked_for(code):
    members = set()

    class Watched(Library):
        def find(self, symbol):
            members.add(self.index.get(symbol))
            return super().find(symbol)

    link([assemble(f".globl main\nmain:\n{code}\nret\n", "main.s")], [Watched()])
    return members - {None}


def test_small_programs_link_little():
    assert members_linked_for("") == {"start/start.s", "start/run.c", "start/system.s"}
    hello = members_linked_for("call printf")
    assert "stdio/printf.c" in hello and "stdlib/malloc.c" not in hello and len(hello) <= 11
