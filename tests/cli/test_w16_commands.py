"""--backend w16, from the command line."""

import re
import signal

W16 = ("--backend", "w16")
MAIN = """#include <stdio.h>
int twice(int), half(int);
int main(int count, char **words) { printf("%s %d\\n", words[1], twice(half(count * 10))); }
"""


def test_c_assembly_and_objects_link_into_an_image_that_runs_by_itself(weicc):
    weicc.write("main.c", MAIN)
    weicc.write("twice.c", "int twice(int n) { return n * sizeof(int); }")
    weicc.write("half.s", ".globl half\nhalf: mov r1, [sp+2]\nsar r1, 1\nret\n")
    weicc.ok(*W16, "-S", "main.c")
    weicc.ok(*W16, "-c", "twice.c")
    weicc.ok(*W16, "main.s", "twice.o", "half.s", "-o", "image")
    assert weicc.ok("run", "image", "--", "hello") == b"hello 20\n"
    weicc.write("broken", weicc.read("image")[:50])
    assert "cannot run 'broken': the image is damaged" in weicc.error("run", "broken")


def test_a_one_liner_finds_its_headers(weicc):
    assert weicc.ok("run", *W16, "putchar(toupper(getchar())); 0", stdin=b"q") == b"Q"


def test_the_trace(weicc):
    result = weicc("run", *W16, "--trace", "5+20-4")
    assert result.returncode == 21
    assert re.search(r"main, in <one-liner>:\n(.*\n)* +1  0\w+  add r1, 20 +r1=25\b", result.stderr)


def test_an_earlier_step_has_its_own_back_end(weicc):
    assert weicc("run", "--step", "111", *W16, "INT_MAX / 1000").returncode == 32
    assert "needs step 112" in weicc.error("--step", "111", *W16, "long a = 1; a + a")


def test_time_runs_out_in_a_loop_and_while_waiting_for_input(weicc):
    for program in ("for (;;);", "getchar()"):
        with weicc.start("run", *W16, "--timeout", "0.1", program) as process:
            assert process.wait(timeout=60) == 124
            assert process.stderr.read().startswith(b"timed out")


def test_ctrl_c(weicc, posix):
    with weicc.start("run", *W16, 'puts("ready"); for (;;);') as process:
        assert process.stdout.readline() == b"ready\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(timeout=60), process.stderr.read()) == (130, b"")


def test_what_belongs_to_x86_is_refused(weicc):
    weicc.write("x86.o", b"\x7fELF")
    assert "was not compiled with --backend w16" in weicc.error(*W16, "x86.o")
    assert "leave out --system" in weicc.error(*W16, "--system", "0")
