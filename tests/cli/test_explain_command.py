"""`weicc explain` and `weicc run --trace`, as a user meets them."""

import re
from pathlib import Path

BY_HAND = """\
    .intel_syntax noprefix
    .globl main
square:
    mov DWORD PTR [rsp-4], edi
    mov eax, edi
    imul eax, [rsp-4]
    ret
main:
    push 7
    mov edi, [rsp]
    call square
    cmp eax, 49
    pop rcx
    ret
"""


def test_without_a_name_the_page_is_private_and_opened(weicc, tmp_path, posix):
    weicc.after("import webbrowser; webbrowser.open = lambda url: print('opened', url)")
    path, opened = (
        weicc.ok("explain", "5+20-4", env={"TMPDIR": str(tmp_path)}).decode().splitlines()
    )
    assert opened == f"opened {Path(path).as_uri()}"
    assert Path(path).stat().st_mode & 0o077 == 0
    assert "add eax, 20" in Path(path).read_text("utf-8")
    assert not weicc.files()


def test_the_program_gets_only_what_it_is_given(weicc):
    weicc.write("secret.txt", "from a file")
    weicc.write("in.txt", "typed")
    program = """int main(int n, char **v, char **e) {
        char line[20] = "nothing"; scanf("%9s", line);
        printf("%s:%s:%d:%d", line, v[1], *e != 0, fopen("secret.txt", "r") != 0);
    }"""
    options = {"stdin": b"unasked", "env": {"TOKEN": "hunter2"}}
    page = weicc.ok("explain", program, "-o", "-", "--", "word", **options)
    assert b"nothing:word:0:0" in page and b"hunter2" not in page
    assert b"typed:x:0:0" in weicc.ok("explain", program, "--input", "in.txt", "-o", "-", "--", "x")


def test_an_endless_program_still_gets_its_page(weicc):
    page = weicc.ok("explain", "for (;;);", "--instructions", "9", "--timeout", "0.2", "-o", "-")
    assert re.search(rb'"cause":"timeout".*"was_cut":true', page)


def test_a_program_that_cannot_be_built_still_gets_its_page(weicc):
    result = weicc("explain", "1 +", "-o", "page.html")
    assert result.returncode == 1 and "expected an expression" in result.stderr
    assert b"expected an expression" in weicc.read("page.html")
    result = weicc("explain", "int g(void); int f(void) { return g() + 77; }", "-o", "page.html")
    assert result.returncode == 0 and "no 'main'" in result.stderr
    assert b'"83 c0 4d"' in weicc.read("page.html")  # add eax, 77


def test_what_is_refused(weicc):
    weicc.write("a.c", "int main(void) { return 0; }")
    weicc.write("in.txt", "typed")
    for arguments, message in [
        (["explain", "a.c", "-o", "a.c"], "would overwrite the input"),
        (["explain", "a.c", "--input", "in.txt", "-o", "in.txt"], "would overwrite the input"),
        (["explain", "a.c", "-o", "b.c"], "named like a source file"),
        (["explain", "a.c", "--backend", "ir"], "x86-64 code only"),
        (["explain", "a.c", "--instructions", "0"], "a number from 1 to"),
        (["run", "--trace", "in.txt"], "needs source to show"),
        (["--trace", "a.c"], "an option of 'weicc run'"),
    ]:
        assert message in weicc.error(*arguments)


def test_a_trace_of_assembly_tells_each_change(weicc):
    weicc.write("own.s", BY_HAND)
    result = weicc("run", "--trace", "own.s")
    assert (result.returncode, result.stdout) == (49, b"")
    steps = re.findall(r"^ +\d+ [ |]+(\d+)  (.*?)(?:  +(.*))?$", result.stderr, re.MULTILINE)
    assert [int(line) for line, _, _ in steps] == [9, 10, 11, 4, 5, 6, 7, 12, 13, 14]
    effects = {text: effect for _, text, effect in steps}
    assert "pushed 7 = 7" in effects["push 7"]
    assert "to main, line 11" in effects["call square"]
    assert effects["mov DWORD PTR [rsp-4], edi"] == "[rsp-4] = 7"
    assert "rax=49" in effects["imul eax, [rsp-4]"]
    assert "ZF=1" in effects["cmp eax, 49"]


def test_a_trace_keeps_the_streams_and_ends_with_the_stack_and_the_fault(weicc):
    weicc.write("a.c", "#include <stdio.h>\nint main(void) {\n    int a[1] = {getchar()};\n"
                "    puts(\"before\");\n    return 100 / (a[0] - 65);\n}\n")  # fmt: skip
    result = weicc("run", "--trace", "a.c", stdin=b"A")
    assert (result.returncode, result.stdout) == (136, b"before\n")
    trace, ending = result.stderr.split("the stack:")
    assert "a.c:5  return 100 / (a[0] - 65);" in trace and trace.count("idiv") == 1
    assert re.search(r"a\[0\] +65\n", ending)
    assert "division by zero" in ending and ending.endswith("in main (a.c:5)\n")


def test_a_long_trace_is_cut_and_the_program_runs_on(weicc):
    result = weicc("run", "--trace", "--instructions=5", "int n = 0; while (n < 200) n++; n;")
    assert result.returncode == 200 and "stops after 5 instructions" in result.stderr
    assert len(re.findall(r"(?m)^ +\d+  ", result.stderr)) == 5


def test_an_ordinary_run_loads_none_of_it(weicc):
    weicc.after("import atexit, sys; atexit.register(lambda: print(*sys.modules))")
    loaded = weicc.ok("run", "0").decode().split()
    assert "weicc.machine.run" in loaded
    assert not [name for name in loaded if "explain" in name or name.endswith(".trace")]
