"""A word on the command line is a one-liner, a file name or an option."""

import pytest

from weicc.cli.words import is_one_liner, is_option

ONE_LINERS = [
    *("5+20-4", "42", "6/2", "6 / 2", "10-3", "-5+10", "- -3", "--3", "-(3+5)", "~5", "~-1", "-5"),
    *(".5", "1.5", "1.f", "1e3/2", "'a'", "INT_MAX/2", "return 3", "sizeof 1", "", " 1", "x+1"),
    *("div(7, 2).rem", "struct { int c; } s = {3}; s.c", "/* three */ 3", '"a.c"[0]', "int x"),
]
FILE_NAMES = [
    *("hello.c", "helo.c", "1.c", "01-intro/main.c", "my file.c", "hello (1).c", "été.c", "*.c"),
    *("a.out", "hello", "./42", "../x", "build/hello", "/tmp/my dir/prog", "C:\\work\\hello"),
    *("start.S", "lib.a", "hello.cpp", "hello.x", "HELLO.C", "c++/a.o", "-", "~/prog"),
]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("word", ONE_LINERS)
def test_one_liner(word):
    assert is_one_liner(word)
    assert not is_option(word)


@pytest.mark.parametrize("word", FILE_NAMES)
def test_file_name(word):
    assert not is_one_liner(word)
    assert not is_option(word)


def test_a_file_that_exists_is_a_file(tmp_path):
    (tmp_path / "a+b").touch()
    assert not is_one_liner("a+b")


def test_a_word_too_long_for_a_path_is_a_one_liner():
    assert is_one_liner("1+" * 20_000 + "1")
