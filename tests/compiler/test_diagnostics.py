"""Wrong programs are refused on the right line, in words that name the mistake.

In each case, ` | ` stands for a line break, and the mistake is on the last line.
"""

import subprocess

import pytest
from front_end import compiled, refusal

from weicc.compiler.source import Source

STRICT = ("-std=c17", "-pedantic-errors")
ERRORS = {
    "int f(a) int a; { return a; } | int f(double);": "another type",
    "int f() { return 0; } | int f(int);": "another type",
    "int f(long); int f(a) | int a; { return a; }": "was declared as 'long'",
    "void f( | int a[*]) {}": "only in a prototype",
    "void f( | int a[static]);": "a length after 'static'",
    "void f(int a) { | int a; }": "already declared",
    "int f(void, int);": "cannot have the type 'void'",
    "int f(void)[2];": "cannot return",
    "struct S { | _Alignas(8) int a : 3; };": "bit-field cannot be '_Alignas'",
    "struct S { | _Alignas(1) int a; };": "alignment of at least 4",
    "struct S { int a; }; | union S u;": "already the tag",
    "enum E { A = sizeof(enum E { B }) };": "inside its own definition",
    "void (*restrict p)(void);": "pointer to an object",
    "_Atomic(const int) x;": "no qualifiers",
    "_Thread_local int t; | int *p = &t;": "constant",
    "int a[2] = { | [2] = 1 };": "no such element",
    "int a[(1, 2)];": "must be a constant",
    "void f(int n) { typedef int T[n]; | typedef int T[n]; }": "already declared",
    "void f(int n) { | _Generic(0, int(*)[n]: 1, int: 2); }": "depend on a variable",
    "void f(void) { if (sizeof(enum { A })) ; | int x = A; }": "'A' is not declared",
    "void f(void) { goto l; ({ l: 1; }); }": "inside an expression",
    "void f(int n) { switch (n) { int a[n]; | case 1: ; } }": "variable-length array 'a'",
    "void f(void) { for (static int i;;) ; }": "ordinary local variables",
    "void f(int x) { | x++ ++; }": "needs a variable",
}
PEDANTIC_ERRORS = {
    "struct F { int n, a[]; }; | struct G { struct F f; int x; };": "flexible array",
    "struct F { int n, a[]; }; | struct F a[2];": "flexible array",
    "struct { int a; };": "declares nothing",
    "static int a[];": "no length",
    "inline int main(void) { return 0; }": "'main' cannot be 'inline'",
    "int f(void (*g)(void)) { | return g < g; }": "pointers to functions",
    "void f(const int *p) { | int *q = p; }": "drops a qualifier",
    "int a[2] = { 1, 2, | { 3 } };": "too many values",
}
NOT_SUPPORTED = {
    "_Complex double z;": "_Complex",
    "void f(__int128 x) { switch (x); }": "switch",
    "struct { __int128 x : 3; } s;": "bit-field",
    "int f(__int128 x) { return __builtin_add_overflow(x, 1, &x); }": "__int128",
    "void *f(void) { return __builtin_return_address(1); }": "levels",
    "void f(void *p) { __builtin_longjmp(p, 1); }": "__builtin_longjmp",
    'void f(void) { asm goto ("" :::: out); out:; }': "asm goto",
    'void f(long x) { asm("" : : "A"(x)); }': "'A'",
    "float x __attribute__((mode(TF)));": "TF",
    "typedef int v __attribute__((vector_size(16)));": "vector_size",
    "struct { int x, y; } a[2][2] = { [0 ... 1][0 ... 1].x = 1 };": "range",
}
# The program, the position to show, and words from the message.
BEGINNERS = [
    ("int main() { | int x = 1 | return x; }", "2:10", "ends with ';'"),
    ("struct S { int a; } | int main() {}", "1:19", "expected ';' after this '}'"),
    ("int main() { | if (1) { | return 0; | }", "4:2", "the '{' on line 1 is still open"),
    ("int main() { | } | }", "3:1", "no '{' to close"),
    ("int main() { if (1); {} | else {} }", "2:1", "has no 'if'"),
    ("int main() { if (1) | int x; }", "2:1", "without { }"),
    ("int main() { | retrun 0; }", "2:1", "did you mean 'return'?"),
    ("int main() { int count; | cuont++; }", "2:1", "did you mean 'count'?"),
    ('int main() { | printf("hi"); }', "2:1", "#include <stdio.h>"),
    ("main() {}", "1:1", "write 'int main'"),
    ("struct S { int a; } s; int main() { | s->a; }", "2:2", "use '.'"),
    ("struct S { int a; } *p; int main() { | p.a; }", "2:3", "use '->'"),
    ("struct S { int a; }; | S s;", "2:1", "write 'struct S'"),
]


def program(case):
    return case.replace(" | ", "\n")


def check(case, words, *flags):
    error = refusal(program(case), *flags)
    assert words in error.message
    assert error.token.position()[1] == case.count(" | ") + 1


@pytest.mark.parametrize("case", ERRORS)
def test_errors(case):
    check(case, ERRORS[case])


@pytest.mark.parametrize("case", PEDANTIC_ERRORS)
def test_pedantic_errors(case):
    assert compiled(program(case), "-w")
    check(case, PEDANTIC_ERRORS[case], *STRICT)


@pytest.mark.parametrize("case", [*ERRORS, *PEDANTIC_ERRORS])
def test_gcc_refuses_them_too(case, gcc):
    command = [gcc, *STRICT, "-fsyntax-only", "-xc", "-"]
    result = subprocess.run(command, input=program(case).encode(), capture_output=True, check=False)
    assert result.returncode == 1


@pytest.mark.parametrize("case", NOT_SUPPORTED)
def test_what_is_missing_is_refused_by_name(case):
    check(case, NOT_SUPPORTED[case])
    check(case, "not supported")


@pytest.mark.parametrize(("case", "position", "words"), BEGINNERS)
def test_a_beginners_mistakes(case, position, words):
    message = str(refusal(program(case)))
    assert message.startswith(f"t.c:{position}: error: ")
    assert words in message


def test_the_caret_is_under_the_mistake():
    assert str(refusal("\tint x = y;")).splitlines()[1:3] == ["\tint x = y;", "\t        ^"]


def test_a_static_function_that_is_never_defined(capsys):
    compiled("static int f(void); int main(void) { return f(); }")
    assert "warning: 'f' is used, but never defined" in capsys.readouterr().err


@pytest.mark.parametrize(
    "text", ['printf("hi");', 'size_t n=strlen("abc"); n', "bool b=true; b", "struct tm t; 0"]
)
def test_a_one_liner_finds_its_headers(text):
    assert "main:" in compiled(Source.one_liner(text))


@pytest.mark.parametrize("head", ["int (*f(void))(int)", "int (*f(void))[3]"])
def test_a_one_liner_that_defines_a_function_is_a_whole_file(head):
    assembly = compiled(Source.one_liner(head + " { return 0; }"))
    assert "f:" in assembly and "main:" not in assembly
