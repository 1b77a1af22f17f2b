"""The preprocessor gives the tokens that gcc's gives."""

import ntpath
import os
import subprocess

import pytest
from front_end import cases_in, compiled, refusal

from weicc.compiler.lexer import TOKEN
from weicc.compiler.source import Source

CASES = cases_in("macro_cases.txt")


def words(output):
    lines = [line for line in output.splitlines(keepends=True) if not line.startswith("# ")]
    return [match[2] for match in TOKEN.finditer("".join(lines)) if match[2] != "\n"]


@pytest.mark.parametrize("title", CASES)
def test_same_tokens_as_gcc(title, gcc):
    command = [gcc, "-E", "-P", "-w", "-xc", "-"]
    theirs = subprocess.run(command, input=CASES[title], text=True, capture_output=True, check=True)
    assert words(compiled(CASES[title], "-E")) == words(theirs.stdout)


@pytest.mark.parametrize("spelling", ["<a//b.h>", '"a//b.h"', "<a/it's.h>", "NAME"])
def test_header_names_are_not_made_of_tokens(spelling, tmp_path):
    (tmp_path / "a").mkdir()
    for name in ("b.h", "it's.h"):
        (tmp_path / "a" / name).write_text("found")
    output = compiled(f"#include {spelling}", "-E", "-DNAME=<a/b.h>", f"-I{tmp_path}")
    assert words(output) == ["found"]


def test_pragma_once_knows_a_file_by_any_path(tmp_path):
    (tmp_path / "a.h").write_text("#pragma once\nfound")
    output = compiled("#include <a.h>\n#include <./a.h>", "-E", f"-I{tmp_path}")
    assert words(output) == ["found"]


def test_an_error_names_its_include_and_its_macro(tmp_path):
    (tmp_path / "a.h").write_text("#define BAD 1 +* 2\nint x = BAD;")
    (tmp_path / "main.c").write_text('\n#include "a.h"')
    lines = str(refusal(Source.read(str(tmp_path / "main.c")))).splitlines()
    assert lines[0].startswith("In the file included from") and lines[0].endswith("main.c:2:")
    assert "a.h:2:9: error:" in lines[1]
    assert lines[4].endswith("a.h:1:16: note: in the macro 'BAD'")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#if 0\n#if 1\n#endif", "has no #endif"),
        ("#endif", "has no #if"),
        ("#if 1\n#else\n#elif 1\n#endif", "after #else"),
        ("#if 1 / 0\n#endif", "division by zero"),
        ("#if 1.5\n#endif", "expected an integer"),
        ("#define F(a, a) a", "two parameters"),
        ("#define F(a) #b", "followed by a parameter"),
        ("#define F(a) a ##", "on each side"),
        ("#define F(__VA_ARGS__) 1", "name of a macro parameter"),
        ("#define F(a) a\nF(1, 2)", "takes 1 argument"),
        ("#define F(a) a\nF(1", "no closing ')'"),
        ("#define F(a) a ## +\nF(1)", "valid token"),
        ("#define A 1\n#define A 2", "defined again"),
        ("#define A+1", "needs a space"),
        ("#if 1\n#else junk\n#endif", "extra text"),
        ("#include <stddef.h> junk", "extra text"),
        ("#inclde <stddef.h>", "did you mean 'include'"),
    ],
)
def test_bad_directives(text, message):
    assert message in str(refusal(text, "-E", "-pedantic-errors"))


def test_file_name_leaves_out_a_windows_folder(monkeypatch):
    monkeypatch.setattr(os.path, "basename", ntpath.basename)
    assert words(compiled(Source("src\\main.c", "__FILE_NAME__\n"), "-E")) == ['"main.c"']
