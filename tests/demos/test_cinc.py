"""cinc, the C compiler in C, against gcc. It is built by gcc here so that it runs natively."""

import re
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from weicc.cli.main import main
from weicc.libc import INCLUDE_FOLDER

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.c"))

# Each is the second line of a file, and comes with a part of the message that it must get.
INVALID = {
    "int f(void) { return x; }": "'x' is not declared",
    "int f(void) { return g(); }": "'g' is not declared",
    "void f(int a) { int a; }": "already declared",
    "void f(int a, int a);": "already declared",
    "int a; long a;": "another type",
    "int f(int); int f(long);": "another type",
    "int a = 1; int a = 2;": "already defined",
    "void f(void) {} void f(void) {}": "already defined",
    "extern int a; static int a;": "static in one declaration",
    "void f(int a) { a + 1 = 2; }": "needs a place",
    "void f(int a) { +a = 2; }": "needs a place",
    "void f(int a) { &(int)a; }": "no address",
    "void f(void) { register int a; &a; }": "no address",
    "void f(void) { char a[2]; a = 0; }": "cannot assign to array",
    "void f(const int *p) { ++*p; }": "cannot assign to const int",
    "struct s { const int m; } a, b; void f(void) { a = b; }": "cannot assign",
    "void f(long *p) { int *q = p; }": "cannot convert",
    "int *p = 1;": "cannot convert",
    "int f(int a) { return *a; }": "expected a pointer",
    "int f(int *p) { return p * 2; }": "cannot take",
    "struct s { int m; } a; int f(void) { return a == a; }": "cannot take",
    "struct s { int m; } a; int f(void) { return a.n; }": "no member 'n'",
    "void g(void); int f(void) { return 1 + g(); }": "cannot take",
    "int f(int a) { return f(); }": "too few arguments",
    "int f(int a) { return f(1, 2); }": "too many arguments",
    "int f(int a) { return a(); }": "cannot call",
    "void f(void) { return 1; }": "returns void",
    "void f(void) { break; }": "outside a loop",
    "void f(int a) { switch (a) { continue; } }": "outside a loop",
    "void f(int a) { switch (a) { case 65: case 'A':; } }": "duplicate case",
    "void f(int a) { switch (a) { default: default:; } }": "duplicate default",
    "void f(int a) { switch (a) { case a:; } }": "expected a constant",
    "void f(void) { a: a:; }": "duplicate label",
    "void f(void) { goto a; }": "no label 'a'",
    "struct s { int m, m; };": "duplicate member",
    "struct s { struct s m; };": "has no size",
    "struct s { int m; }; struct s { int m; };": "already defined",
    "struct s; union s *p;": "not the tag",
    "void f(void) { void v; }": "has no size",
    "int a[1 - 2];": "cannot have this length",
    "int f(void)[2];": "there can be no function returning array",
    "long short a;": "do not make a type",
    "int a; int b = a;": "constant initialiser",
    "void f(void) { int a; static int *p = &a; }": "constant initialiser",
    "int a, b; long d = &a - &b;": "constant initialiser",
    "int *p; _Bool b = p;": "constant initialiser",
    "int a[1] = {1, 2};": "too many initialisers",
    'char a[1] = "ab";': "string too long",
    "int a = 1": "expected ';'",
    "int a = 09;": "not an integer",
    "int a = 99999999999999999999;": "too large",
    'char *a = "open;': "never closed",
    "int a; /* open": "never closed",
    "int a @;": "stray",
    "#if 1": "without #endif",
    "#endif": "without #if",
    "#error stop here": "stop here",
    '#include "missing.h"': "cannot find 'missing.h'",
    '#include "program.c"': "nested #include",
    "#define F(a) #b": "followed by a parameter",
    "int a = ONE(1, 2);": "takes 1 argument",
}

UNSUPPORTED = {
    "int f(void) { return 1.5; }": "no other numbers",
    "double d; int f(void) { return d; }": "floating point",
    "struct s { int m; }; void f(struct s a) {}": "struct by value",
    "struct s { int m : 1; };": "bit-fields",
    "int a[] = {[1] = 1};": "designators",
    "int *p = (int[]){1};": "compound literals",
    "_Alignas(16) int a;": "_Alignas",
    '#pragma push_macro("ONE")': "push_macro",
    f"int a = {'(' * 100_000}1;": "nested brackets",
}

# For each step, what a refusal there must mention.
FLOATING = "no floating point|no other numbers"
PARTLY_COVERED = {
    "35": FLOATING,
    "39": FLOATING,
    "40": FLOATING,
    "41": rf"{FLOATING}|',1' is not a single token|rest\.\.\.",
    "42": "__SIZEOF_POINTER__|__DATE__|__COUNTER__|__has_include|_Pragma|push_macro|no #7",
}


def run(*command):
    return subprocess.run(command, capture_output=True, timeout=60)


def output_of(*command):
    """What a command prints. It must succeed, without a warning."""
    result = run(*command)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout


@pytest.fixture(scope="module")
def cinc(gcc, cinc_source, tmp_path_factory):
    program = tmp_path_factory.mktemp("cinc") / "stage1"
    output_of(gcc, "-std=c11", "-pedantic", "-Wall", "-o", program, cinc_source)
    return program


def build_with(compiler, gcc, source, folder):
    assembly = folder / "program.s"
    assembly.write_bytes(output_of(compiler, "-I", INCLUDE_FOLDER, source))
    output_of(gcc, "-o", folder / "program", assembly)
    return folder / "program"


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda path: path.stem)
def test_a_program_prints_what_it_does_with_gcc(gcc, cinc, source, tmp_path):
    output_of(gcc, "-w", "-o", tmp_path / "reference", source)
    expected = output_of(tmp_path / "reference")
    assert expected
    assert output_of(build_with(cinc, gcc, source, tmp_path)) == expected


def test_gcc_links_stage_2_and_it_makes_itself(gcc, cinc, cinc_source, tmp_path):
    stage2 = build_with(cinc, gcc, cinc_source, tmp_path)
    assert output_of(stage2, cinc_source) == (tmp_path / "program.s").read_bytes()


def test_stage_1_from_gcc_and_from_weicc_give_the_same_stage_2(cinc, cinc_source, bootstrapped):
    assert output_of(cinc, cinc_source) == (bootstrapped / "stage2.s").read_bytes()


def check(cinc, *arguments):
    return main(["check", *arguments, "--cc", f"{shlex.quote(str(cinc))} -I {{include}} {{file}}"])


# The next two tests hold the table in lesson 44 to the truth.


@pytest.mark.parametrize("arguments", ["32", "38 --only"])
def test_the_steps_that_its_language_covers_pass(cinc, arguments, capsys):
    assert check(cinc, *arguments.split()) == 0, capsys.readouterr().out


@pytest.mark.parametrize("step", PARTLY_COVERED)
def test_other_steps_fail_only_by_refusing_what_it_lacks(cinc, step, tmp_path):
    assert check(cinc, step, "--only", "--junit", str(tmp_path / "results.xml")) == 1
    for failure in ElementTree.parse(tmp_path / "results.xml").iter("failure"):
        assert failure.get("message") == "the compiler refused the program", failure.text
        message_and_line = re.search(r"error: .*\n.*", failure.text)[0]
        assert re.search(PARTLY_COVERED[step], message_and_line), failure.text


def refusal(cinc, folder, line):
    source = folder / "program.c"
    source.write_text(f"#define ONE(a) a\n{line}\n")
    result = run(cinc, source)
    assert (result.returncode, result.stdout) == (1, b"")
    message = result.stderr.decode().splitlines()[0]
    assert message.startswith(f"{source}:2:")
    assert ": error: " in message
    return message


@pytest.mark.parametrize("line", INVALID)
def test_an_invalid_program_is_refused_as_gcc_refuses_it(gcc, cinc, line, tmp_path):
    assert INVALID[line] in refusal(cinc, tmp_path, line)
    assert run(gcc, "-pedantic-errors", "-fsyntax-only", tmp_path / "program.c").returncode == 1


@pytest.mark.parametrize("line", UNSUPPORTED, ids=UNSUPPORTED.values())
def test_what_cinc_lacks_is_refused_by_name(cinc, line, tmp_path):
    assert UNSUPPORTED[line] in refusal(cinc, tmp_path, line)


def test_losing_a_qualifier_gets_a_warning(cinc, tmp_path):
    (tmp_path / "program.c").write_text("int *f(const int *p) { return p; }")
    result = run(cinc, tmp_path / "program.c")
    assert result.returncode == 0
    assert b":1:31: warning: converting pointer to const int loses a qualifier" in result.stderr


def test_pragma_once_goes_by_the_file_and_not_by_its_spelling(cinc, tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "once.h").write_text("#pragma once\nint outer = 1;")
    (tmp_path / "inner" / "once.h").write_text("#pragma once\nint inner = 2;")
    paths = ["once.h", "./once.h", "inner/../once.h", "inner/once.h", "inner/.././inner/once.h"]
    text = "".join(f'#include "{path}"\n' for path in paths) + "int *both[] = {&outer, &inner};"
    (tmp_path / "program.c").write_text(text)
    assert b"\nboth:\n" in output_of(cinc, tmp_path / "program.c")


def test_the_way_a_file_was_saved_makes_no_difference(cinc, tmp_path):
    text = b"#define N 1\\\n2\nint main(void) {\n    return N; // caf\xe9\n}"
    (tmp_path / "clean.c").write_bytes(text + b"\n")
    (tmp_path / "as sävéd.c").write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
    assert output_of(cinc, tmp_path / "as sävéd.c") == output_of(cinc, tmp_path / "clean.c")


def test_utf_16_is_named(cinc, tmp_path):
    (tmp_path / "wide.c").write_text("int a;", encoding="utf-16")
    result = run(cinc, tmp_path / "wide.c")
    assert result.returncode == 1
    assert b"UTF-16" in result.stderr
