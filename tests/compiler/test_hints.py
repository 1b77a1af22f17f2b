"""A hint must lead to the mend."""

import pytest

from weicc.compiler.__main__ import main
from weicc.libc import INCLUDE_FOLDER


@pytest.fixture
def hint(tmp_path, capsys):
    def hint_for(text, *options):
        (tmp_path / "a.c").write_text(text)
        assert main(["-isystem", INCLUDE_FOLDER, *options, str(tmp_path / "a.c")]) == 1
        return capsys.readouterr().err.partition("hint: ")[2]

    return hint_for


def test_a_call_above_the_definition(hint):
    assert "above its first call" in hint("int main(void) { greet(); } void greet(void) {}")


def test_the_wrong_quotes(hint):
    assert "single quotes" in hint('void f(void) { char c = "a"; }')
    assert "single quotes" in hint("void f(char *s) { f('a'); }")
    assert "a * or an &" in hint("void f(char *s) { f(*s); }")


def test_a_missing_header(hint, tmp_path):
    (tmp_path / "queue.h").touch()
    assert "'stdio.h'?" in hint("#include <stdoi.h>")
    assert "'stdio.h'?" in hint("#include <stdio>")
    assert "'queue.h'?" in hint('#include "qeue.h"')
    assert "C++" in hint("#include <iostream>")
    assert "--system" in hint("#include <pthread.h>")
    assert "--system" in hint("#include <sys/socket.h>")


def test_a_header_that_is_there_already_is_not_asked_for(hint):
    use = "double x = M_PI;"
    assert "add '#include <math.h>'" in hint(use)
    assert "another -std=" in hint(f"#include <math.h>\n{use}", "-std=c17")
    assert "too late" in hint(f"{use}\n#include <math.h>")
