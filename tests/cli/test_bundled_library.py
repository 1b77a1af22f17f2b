"""The library is built on demand, whatever state its cache is in, and gives way to the program."""

import pytest

from weicc.libc.library import Library, list_members, make_index, names_defined_by

HELLO = 'puts("hello"); 0'


def test_the_index_matches_the_real_objects():
    library, index = Library(), make_index(list_members())
    for member in list_members():
        names = names_defined_by(member)
        assert {index[name] for name in names} == {member}, "defined twice, or defines nothing"
        assert set(library.find(names[0]).defined_names()) == set(names), member
    assert library.find("no_such_function") is None


def test_builds_that_start_together_and_then_a_damaged_cache(weicc, tmp_path):
    weicc.environment["WEICC_CACHE"] = str(tmp_path / "not" / "there" / "yet")
    processes = [weicc.start(HELLO, "-o", "-") for _ in range(3)]
    (expected, errors), *others = [process.communicate() for process in processes]
    assert expected and not errors and others == [(expected, b"")] * 2

    entries = {path: path.read_bytes() for path in (tmp_path / "not").rglob("*") if path.is_file()}
    for number, (path, data) in enumerate(entries.items()):
        path.write_bytes([b"", data[:-1], data[:-1] + bytes([data[-1] ^ 1])][number % 3])
    assert weicc.ok(HELLO, "-o", "-") == expected
    assert all(path.read_bytes() for path in entries)


def test_a_cache_that_cannot_be_written(weicc):
    # Permissions do not stop root, but nobody can make a folder inside a file.
    weicc.environment["WEICC_CACHE"] = str(weicc.write("file", "") / "cache")
    assert weicc("run", "5+20-4").returncode == 21


def test_a_warm_run_compiles_only_the_program(weicc):
    weicc.ok("run", HELLO)
    weicc.after("from weicc.libc import library\nlibrary.read_member = None")
    assert weicc.ok("run", HELLO) == b"hello\n"


@pytest.mark.parametrize(
    "program",
    [
        'int getline(void) { return 7; } int main(void) { puts(""); return getline(); }',
        "int read(int n) { return n; } int main(void) { getchar(); return read(7); }",
        'int atol = 3; int atoi(const char *); int main(void) { return atoi("4") + atol; }',
    ],
)
def test_a_programs_own_definition_wins(weicc, program):
    weicc.write("own.c", "int puts(const char *), getchar(void);\n" + program)
    result = weicc("run", "own.c")
    assert (result.returncode, result.stderr) == (7, "")


def test_the_library_calls_a_programs_own_malloc(weicc):
    weicc.write(
        "own.c",
        "#include <stdlib.h>\n#include <string.h>\nstatic char pool[64];\n"
        "void *malloc(size_t size) { return pool; }\n"
        'int main(void) { return strdup("x") != pool; }\n',
    )
    assert weicc("run", "own.c").returncode == 0
