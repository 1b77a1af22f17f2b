"""What --backend ir notices, and how it says so."""

import io
import re
from pathlib import Path

import find_pass
import pytest
from against_gcc import assembly

from weicc.compiler.ir.code import Comparison
from weicc.compiler.optimizer.passes import PASSES
from weicc.compiler.x86 import optimized
from weicc.interpreter.run import interpret
from weicc.interpreter.units import Unit
from weicc.libc.library import list_members, names_defined_by
from weicc.toolchain.errors import ToolchainError

ROOT = Path(__file__).resolve().parents[2]

HEADERS = "assert fenv math setjmp signal stdarg stdio stdlib string sys/mman unistd".split()


def outcome_of(*files, stdin=b"", **limits):
    texts = [assembly(text, "--backend=ir") for text in files]
    units = [Unit.of_text(f"{number}.c", text) for number, text in enumerate(texts)]
    stdout = io.BytesIO()
    outcome = interpret(units, ["a.out"], streams=[io.BytesIO(stdin), stdout, stdout], **limits)
    return outcome, stdout.getvalue().decode()


def in_main(body, before=""):
    includes = "".join(f"#include <{name}.h>\n" for name in HEADERS)
    return f"{includes}#line 1\n{before} int main(void) {{ {body} }}"


@pytest.mark.parametrize(
    ("body", "status", "report"),
    [
        ("char a[5]; a[5] = 0;", 139, "write of 1 byte at offset 5 in the local 'a', which has 5"),
        ("static int n; (&n)[1]++;", 139, "out of bounds: read .* the variable 'n'"),
        ("(int[]){1, 2, 3}[3]++;", 139, "out of bounds: .* an unnamed local, which has 12"),
        ("int *p = malloc(3); *p = 0;", 139, "write of 4 bytes .* allocated at program.c:1"),
        ("struct { int a[9]; } s, *p = malloc(8); s = *p;", 139, "read of 36 bytes"),
        (
            "char *p = malloc(1),\n*q = realloc(p, 2);\n*p = 0;",
            139,
            "at program.c:1 and freed .*:2",
        ),
        ('char *p = strdup(""); free(p); free(p);', 139, "double free: .*\n  in free\n  called"),
        ("char *p = malloc(9); free(p + 1);", 139, "invalid free: offset 1 in the block"),
        ("int n = 1, *p; { int a[n]; p = a; } *p = 0;", 139, "use after the end of its block"),
        ('char s[2] = "ab"; strlen(s);', 139, "offset 2 in the local 's'.*\n  in strlen"),
        ('char s[2] = "ab"; printf("%s", s);', 139, r"(?s)offset 2.*from main \(program.c:1\)"),
        ('char s[4]; sprintf(s, "%d", 1234);', 139, "out of bounds: write"),
        ("char s[4]; read(0, s, 5);", 139, "write of 5 bytes .*\n  in read"),
        ("char s[4]; memset(s, 0, -1);", 139, "out of bounds: write"),
        ('printf("%f", 1);', 139, "should be a floating-point number, and is an integer"),
        ("char *p = mmap(0, 1, 3, 34, -1, 0); munmap(p, 1); *p = 0;", 139, "use after munmap"),
        ("int *p = 0; p[2] = 0;", 139, "null pointer: write of 4 bytes at address 0x8"),
        ("*(int *)0x123456789 = 0;", 139, "wild or dangling pointer"),
        ("void (*f)(void) = 0; f();", 139, "null pointer: there is no function"),
        ("((void (*)(void))strlen)();", 139, "bad call"),
        ("void *to = &&end; goto *(to + 99); end:;", 139, "no label"),
        ("static jmp_buf b; longjmp(b, 1);", 139, "bad longjmp"),
        ("char big[9 << 20]; big[0] = 0;", 139, "stack overflow"),
        ("unsigned zero = 0; return 1 % zero;", 136, "division by zero"),
        ("long n = -1; return (n << 63) / n;", 136, "does not fit"),
        ("__builtin_trap();", 132, "trap"),
        ("assert(0);", 134, "aborted"),
        ("fesetround(FE_UPWARD);", 132, "not supported"),
    ],
)
def test_mistakes(body, status, report):
    outcome, _ = outcome_of(in_main(body))
    assert outcome.status == status
    assert re.search(report, outcome.report), outcome.report


def test_a_report_has_the_chain_of_calls_across_files():
    first = '#line 7 "it\'s \\"odd\\"\\n.c"\nint get(int *); int main(void) { int n; get(&n); }'
    outcome, _ = outcome_of(first, "int get(int *p) {\n\n return p[1]; }")
    calls = '\n  in get (program.c:3)\n  called from main (it\'s "odd"\n.c:7)'
    assert outcome.report.endswith(calls)


def test_string_functions_stay_inside_strings_of_every_length():
    body = """
        for (int n = 0; n < 40; n++) {
            char *s = memset(calloc(n + 1, 1), 'a', n), *t = strdup(s);
            char *u = memset(malloc(n), 1, n);
            assert(strlen(s) == n && !strcmp(s, t) && !strncmp(s, t, 99) && !strchr(s, 'b'));
            assert(memchr(s, 0, -1) == s + n && !memchr(u, 0, n) && !memcmp(s, t, n + 1));
            assert(strnlen(u, n) == n && strspn(s, "a") == n && !strstr(s, "ab") && !strrchr(s, 1));
            assert(snprintf(0, 0, "%.*s", n, u) == n);
        }"""
    assert outcome_of(in_main(body))[0].status == 0


@pytest.mark.parametrize("name", ["control", "own_names", "posix", "streams", "wide"])
def test_the_librarys_own_programs(name, tmp_path, monkeypatch):
    """They use signals, setjmp, atexit, files and mappings."""
    monkeypatch.chdir(tmp_path)
    path = ROOT / "tests" / "libc" / "programs" / f"{name}.c"
    outcome, output = outcome_of(f'#include "{path.as_posix()}"')
    assert (outcome.report, output) == (None, path.with_suffix(".expected").read_text("utf-8"))


def test_whatever_the_library_has_in_assembly_is_built_in():
    """All but the names that only glibc's headers use, and the entry point."""
    members = [each for each in list_members() if each.endswith(".s") and "glibc" not in each]
    names = {name for member in members for name in names_defined_by(member)} - {"_start"}
    text = "".join(f"extern char {name}; void *to_{name} = &{name};\n" for name in sorted(names))
    assert outcome_of(f"{text} int main(void) {{ return 0; }}")[0].status == 0


def test_square_roots():
    body = 'printf("%La %a %a %f", sqrtl(2), sqrt(2), sqrtf(2), sqrt(-1));'
    expected = "0xb.504f333f9de6484p-3 0x1.6a09e667f3bcdp+0 0x1.6a09e6p+0 -nan"  # as glibc prints
    assert outcome_of(in_main(body))[1] == expected


def test_deep_recursion():
    down = "int down(int n) { return n ? down(n - 1) + 1 : 0; }"
    assert outcome_of(in_main("return down(200000) != 200000;", down))[0].status == 0
    outcome, _ = outcome_of(in_main("return down(-1);", down))
    assert outcome.status == 139
    assert re.fullmatch(
        "stack overflow.*\n  in down .*\n  called from down .* over", outcome.report
    )


def test_deep_nesting_and_long_chains():
    nested = "if (n++ < 999) {" * 150 + "}" * 150
    chain = "".join(f"if (n == {case}) return {case}; else " for case in range(300))
    assert outcome_of(in_main(f"int n = 0; {nested} {chain};"))[0].status == 150


@pytest.mark.parametrize("body", ["for (;;);", "sleep(99);"])
def test_timeout(body):
    outcome, _ = outcome_of(in_main(body), timeout=0.1)
    assert (outcome.status, outcome.cause) == (124, "timeout")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (["int n = 1; int main(void) {}", "int n = 2;"], "'n' is defined twice, in 0.c and in 1.c"),
        (["int pust(void); int main(void) { pust(); }"], "'pust'; did you mean 'puts'"),
        (["int n;"], "no 'main'"),
    ],
)
def test_link_errors(files, message):
    with pytest.raises(ToolchainError, match=message):
        outcome_of(*files)


PROGRAM = """
    __attribute__((noinline)) int same(int n) { return n; }
    __attribute__((noinline)) int larger(int a, int b) { return a > b ? a : b; }
    int main(int count, char **words) { return larger(same(count), 1); }"""


def reverse_selects(function):
    for block in function.blocks:
        for each in block.instructions:
            if isinstance(each, Comparison) and each.op == "select":
                each.args[2:] = each.args[:1:-1]


def test_a_planted_bad_pass_is_named(monkeypatch, capsys):
    assert find_pass.main([PROGRAM, "--", "word"]) == 0
    monkeypatch.setitem(PASSES, "invariants", reverse_selects)
    assert find_pass.main([PROGRAM, "--", "word"]) == 1
    assert "the pass 'invariants' changes the result, in larger" in capsys.readouterr().out


def test_a_planted_bad_pass_in_the_back_end_is_named(monkeypatch, capsys):
    monkeypatch.setattr(optimized, "fold_instructions", reverse_selects)
    assert find_pass.main([PROGRAM, "--", "word"]) == 1
    assert "without the pass 'folding'" in capsys.readouterr().out


def test_the_search_that_the_lesson_shows(capsys):
    lesson = (ROOT / "steps" / "106-interpreting-the-ir" / "README.md").read_text("utf-8")
    assert find_pass.main([re.search(r"(?s)```c\n(.*?)```", lesson)[1]]) == 1
    assert f"find_pass.py climb.c\n{capsys.readouterr().out}```" in lesson


def test_no_pass_is_blamed_for_the_programs_own_mistake(capsys):
    assert find_pass.main(["int a[2], n = 2; a[n]"]) == 1
    assert "before any pass has run:\nout of bounds" in capsys.readouterr().out
