"""One run reports each mistake once, and nothing that only follows from an earlier one.

In each case, ` | ` stands for a line break, and a line with a mistake starts with `!`.
"""

import re
import subprocess

import pytest
from front_end import refusal

from weicc.compiler.source import Source

CASES = [
    "int f(void) { | !int a = 1 +; | int b = a; | !return c; } | !int g(void) { return *1; }",
    "void f(void) { | !count = 1; | count++; } | int g(void) { return count; } | !int h = ;",
    "void f(void) { | !int a = 1 int b = 2; | b = a; | !f(1); }",
    'int s; void f(void) { | !string s = "a"; | s[0] = 0; } | void g(void) { | !s[0] = 0; }',
    "!typedef struct { int a; flaot b; } T; | T t, *p; T (*q)(T); | int f(T u) { return t.b; }",
    "!struct s { int a b; } x, y; | struct s *p, z; | int f(void) { return p[1].a + y.a + z.b; }",
    "!enum e { A, B = , C }; | enum e v = C; | !int w = D;",
    "!int f(intt n) { return n; } | int g(void) { | f(1); | !return &g; }",
    "void f(int n) { | !for (int i = 0; i < m; i++) { n += i; } | if (n) n--; | !n.a; }",
    "void f(int n) { | !if (n +) n++; else { n--; } | n = 0; | !break; }",
    "void f(int n) { | !do n.a; while (n); | !continue; }",
    "void f(int n) { switch (n) { | !case 1: switch (n) case 2: n.a; | case 2:; | !case 1: ; } }",
    "void f(int n) { | !n = ({ n.a; }); | switch (n) { case 1: ; } | !n[0]; }",
    "void f(int n) { goto out; | !if (n.a) { out: ; } | }",
    "void f(int n) { | !f(n; | n++; | !f(n, n); }",
    "void f(void) { | !int a[] = {1, {2, x}, 3}, b; | b = sizeof a; | !return 1; }",
]


def program(case):
    return case.replace(" | !", " | ").removeprefix("!").replace(" | ", "\n")


def lines_named(messages):
    return [int(line) for line in re.findall(r"(?m)^\S+?:(\d+):\d+: error: ", messages)]


def lines_marked(case):
    return [number for number, line in enumerate(case.split(" | "), 1) if line[0] == "!"]


@pytest.mark.parametrize("case", CASES)
def test_each_mistake_is_reported_once(case):
    assert lines_named(str(refusal(program(case)))) == lines_marked(case)


@pytest.mark.parametrize("case", CASES)
def test_gcc_finds_fault_with_those_lines(case, gcc):
    command = [gcc, "-pedantic-errors", "-fsyntax-only", "-xc", "-"]
    result = subprocess.run(command, input=program(case), capture_output=True, text=True)
    assert set(lines_marked(case)) <= set(lines_named(result.stderr))


def test_a_missing_brace_ends_the_search():
    text = "void f(int n) { if (n) { n++; }\nvoid g(void) {}\nvoid h(void) { x; }"
    assert lines_named(str(refusal(text))) == [2]


def test_there_is_a_limit():
    messages = str(refusal("int a = ;\nint b[-1];\n" + "_Static_assert(0);\n" * 10_000))
    assert len(lines_named(messages)) == 20
    assert messages.endswith("stopping after 20 errors")


def test_each_missing_header_is_named():
    messages = str(refusal('void f(void) {\nputs("a");\nsqrt(2);\nputs("b"); }'))
    assert re.findall("<(.*)>", messages) == ["stdio.h", "math.h"]


def test_a_one_liner_is_not_blamed_for_its_headers():
    assert lines_named(str(refusal(Source.one_liner('oops; puts("a");')))) == [1]


def test_no_warning_comes_from_a_wrong_program(capsys):
    refusal("int f(void) { int a; a +; return 'ab'; }")
    assert not capsys.readouterr().err


def test_werror_reports_every_warning():
    assert lines_named(str(refusal("void f(void) {\nint a;\nint b; }", "-Wall", "-Werror"))) == [
        2,
        3,
    ]
