"""The options that build systems give to cc. None of these needs the host's tools."""

import re

import pytest


@pytest.fixture
def project(weicc):
    weicc.write("src/main.c", '#include "my file.h"\n#include <stddef.h>\nint main() { return N; }')
    weicc.write("src/my file.h", '#include "macros$.h"\n')
    weicc.write("inc/macros$.h", "#define N 7\n")
    return weicc


def words(rules):
    return re.split(r"(?<!\\) +", rules.decode().replace("\\\n", "").strip())


SOURCES = ["src/main.c", r"src/my\ file.h", "inc/macros$$.h"]


@pytest.mark.parametrize(
    ("options", "file", "targets"),
    [
        ("-MM -o rules", "rules", "main.o:"),
        ("-MM -MF rules -MT a -MQ $b", "rules", "a $$b:"),
        ("-MMD -c", "main.d", "main.o:"),
        ("-MMD -c -o src/x.y.o", "src/x.y.d", "src/x.y.o:"),
        ("-MMD -o program", "program.d", "program:"),
        ("-MMD -E -o text.i", "text.d", "main.o:"),
        ("-Wp,-MMD,rules -c", "rules", "main.o:"),
    ],
)
def test_rules_for_make(project, options, file, targets):
    assert project.ok(*options.split(), "-I./inc", "src/main.c") == b""
    assert words(project.read(file)) == targets.split() + SOURCES


def test_system_headers_and_phony_rules(project):
    assert words(project.ok("-M", "-Iinc", "src/main.c"))[-1].endswith("/stddef.h")
    rules = project.ok("-MM", "-MP", "-Iinc", "src/main.c")
    assert rules.endswith(b"\nsrc/my\\ file.h:\ninc/macros$$.h:\n")


def test_rules_come_back_from_workers(weicc):
    for name in "ab":
        weicc.write(f"{name}.c", f'#include "{name}.h"\n' + "// padding\n" * 10_000)
        weicc.write(f"{name}.h", f"int {name};")
    weicc.ok("-MMD", "-c", "a.c", "b.c")
    assert words(weicc.read("b.d")) == ["b.o:", "b.c", "b.h"]


def test_rules_never_replace_a_source_or_follow_a_failure(project):
    assert "overwrite" in project.error("-MD", "-MF", "src/main.c", "-c", "-Iinc", "src/main.c")
    assert "cannot find" in project.error("-MD", "-c", "src/main.c")
    assert "need one of" in project.error("-MP", "-c", "src/main.c")


def test_include_next_with_a_folder_inside_another(weicc):
    weicc.write("lib/h.h", "first\n#include_next <h.h>")
    weicc.write("last/h.h", "last")
    text = weicc.ok("-I.", "-I./lib", "-Ilast", "-E", "-P", "-", stdin=b"#include <h.h>")
    assert text.split() == [b"first", b"last"]


def test_the_order_of_folders(weicc):
    for folder in ("quote", "plain", "system", "after"):
        weicc.write(f"{folder}/h.h", f"{folder}\n#if NEXT\n#include_next <h.h>\n#endif")
    weicc.write("after/h.h", "after")
    weicc.write("after/stddef.h", "not_the_bundled_one")
    folders = "-idirafter after -Isystem -isystem system -Iplain -iquote quote -E -P -".split()
    text = weicc.ok(*folders, "-DNEXT", stdin=b'#include "h.h"')
    assert text.split() == [b"quote", b"plain", b"system", b"after"]
    assert weicc.ok(*folders, stdin=b"#include <h.h>") == b"plain\n"
    assert b"size_t" in weicc.ok(*folders, stdin=b"#include <stddef.h>")
    assert b"not_the" in weicc.ok(*folders, "-nostdinc", stdin=b"#include <stddef.h>")


def test_markers_name_even_a_header_of_macros(project):
    text = project.ok("-E", "-isystem", "inc", "src/main.c").decode()
    assert re.findall(r"(?m)^# .*", text)[:5] == [
        '# 1 "src/main.c"',
        '# 1 "src/my file.h" 1',
        '# 1 "inc/macros$.h" 1 3',
        '# 1 "src/my file.h" 2',
        '# 1 "src/main.c" 2',
    ]


def test_preprocessed_text_is_not_expanded_again_and_keeps_its_places(weicc):
    weicc.write("system/old.h", "int;\n")
    weicc.write("a.c", "#include <old.h>\n#undef x\nint x = 1;\n\nint y = z;\n")
    weicc.ok("-E", "-Dx=0", "-isystem", "system", "a.c", "-o", "a.i")
    assert weicc.error("-Werror", "-Dx=0", "-c", "a.i").startswith("a.c:5:9: error")


def test_forced_includes_and_the_list_of_macros(weicc):
    weicc.write("config.h", "#define F(a, ...) a  +__VA_ARGS__\n#define GONE\n#define G(x...) x\n")
    text = weicc.ok("-dM", "-E", "-include", "config.h", "-pthread", "-", stdin=b"#undef GONE")
    lines = set(text.decode().splitlines())
    assert {"#define F(a,...) a +__VA_ARGS__", "#define G(x...) x"} < lines
    assert {"#define _REENTRANT 1", "#define __x86_64__ 1"} < lines
    assert b"GONE" not in text
    assert "overwrite" in weicc.error("-E", "-include", "config.h", "1", "-o", "config.h")


def test_languages_and_response_files(weicc):
    weicc.write("main.txt", "int f(void); int main() { return f() + sizeof S; }")
    weicc.write("f.s", ".globl f\nf: movl $40, %eax\nret\n")
    weicc.write("inner", "'-DS=\"a b\"'\r\n")
    weicc.write("outer", "@inner -x c main.txt\n-x none f.s")
    assert weicc("run", "@outer").returncode == 44
    weicc.write("loop", "@loop")
    assert "names itself" in weicc.error("@loop")
    assert "c++" in weicc.error("-x", "c++", "main.txt")


def test_syntax_only(weicc):
    weicc.write("good.c", "int f(void);")
    weicc.write("bad.c", "int f(void) { return x; }")
    weicc.ok("-fsyntax-only", "-c", "good.c")
    assert "bad.c:1" in weicc.error("-fsyntax-only", "bad.c")
    assert set(weicc.files()) == {"good.c", "bad.c"}


def test_harmless_options_change_nothing(weicc):
    harmless = """-pipe -m64 -march=native -fno-strict-aliasing -fstack-protector-strong -flto=auto
        -fPIC -fPIE -fsigned-char -ggdb3 -g0 -Wa,--noexecstack --param ssp-buffer-size=4
        -ffile-prefix-map=a=b -fvisibility-inlines-hidden -finput-charset=UTF-8
        -fcommon -fno-common -fp-model strict"""
    program = "int x; int f(void) { return x; }"
    assert weicc.ok(*harmless.split(), program) == weicc.ok(program)


@pytest.mark.parametrize(
    "option", "-funsigned-char -fshort-enums -fpack-struct=2 -m32 -fsanitize=address".split()
)
def test_options_that_would_change_the_result_are_refused(weicc, option):
    assert f"'{option}' is not supported" in weicc.error(option, "1")


def test_slips(weicc):
    assert "did you mean '-fwrapv'" in weicc.error("-fwrap", "1")
    assert "needs --system" in weicc.error("-Wl,--wrap=f", "1", "-o", "out")
    assert "needs --system" in weicc.error("-shared", "1", "-o", "out")


def test_queries(weicc):
    assert weicc.ok("-dumpmachine") == b"x86_64-linux-gnu\n"
    assert re.fullmatch(rb"\d+\.\d+\.\d+\n", weicc.ok("-dumpversion"))
    result = weicc("-v")
    assert result.returncode == 0 and result.stderr.startswith("weicc version")


def test_a_host_without_tools(weicc):
    message = weicc.error("--system", "1", "-o", "out", env={"PATH": str(weicc.folder)})
    assert "--system needs the host's gcc or cc" in message
