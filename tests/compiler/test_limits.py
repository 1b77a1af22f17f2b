"""Large programs compile, and runaway ones meet a limit that has a short message."""

import subprocess
import sys

import pytest
from front_end import HERE, compiled, refusal

from weicc.compiler.parser.state import DEEPEST_NESTING
from weicc.compiler.preprocessor import directives, expansion
from weicc.compiler.source import Source

TOO_DEEP = DEEPEST_NESTING + 1


def in_main(body):
    return f"int main(int x, char **v) {{ {body} }}"


def doubling(first, step, times=40):
    """Macros in which each uses the one before, which `step` calls @."""
    lines = [f"#define A{n + 1} {step.replace('@', f'A{n}')}" for n in range(times)]
    return "\n".join([f"#define A0 {first}", *lines, f"int x = A{times};"])


LARGE = {
    "sum": in_main("return " + "+".join(["x"] * 20_000) + ";"),
    "else if": in_main("".join(f"if (x == {n}) x = 2; else " for n in range(3000)) + ";"),
    "array": "char a[16 << 20] = {1};",
    "table": "int t[] = {" + "1," * 100_000 + "};",
    "parentheses": in_main("return " + "(" * 4000 + "x" + ")" * 4000 + ";"),
    "#if": "#if 1\n" * 10_000 + "int x;\n" + "#endif\n" * 10_000,
}
NESTED = {
    "parentheses": in_main("(" * TOO_DEEP),
    "blocks": in_main("{" * TOO_DEEP),
    "declarators": "int " + "(*" * TOO_DEEP,
    "initialisers": "int x = " + "{" * TOO_DEEP,
    "structs": "struct {" * TOO_DEEP,
}
EXPLODING = {
    "tokens": doubling("1", "@ + @"),
    "nothing": doubling("", "@ @"),
    "arguments": "#define D(a) a a\n" + doubling("a", "D(@)"),
    "##": "#define C(a) a ## a\n#define D(a) C(a)\n" + doubling("a", "D(@)"),
    "#": "#define C(a) #a\n#define D(a) C(a a)\n" + doubling("a", "D(@)"),
    "nested arguments": "#define F(a) a\n" + "F(" * 2000 + ")" * 2000,
}
RECURSIVE = {
    "operators": in_main("return " + "!" * 300_000 + "x;"),
    "conditions": "#if " + "(" * 100_000 + "\n#endif",
}


@pytest.fixture
def small_budget(monkeypatch):
    """Spending the real budget takes seconds."""
    monkeypatch.setattr(expansion, "TOKEN_BUDGET", 20_000)


def short_message(program, *flags):
    message = str(refusal(program, *flags))
    assert len(message) < 2000
    return message


@pytest.mark.parametrize("kind", LARGE)
def test_large_programs_compile(kind):
    assert 0 < len(compiled(LARGE[kind])) < 20 * len(LARGE[kind]) + 1000


@pytest.mark.parametrize("kind", NESTED)
def test_deep_brackets(kind):
    assert f"nested more than {DEEPEST_NESTING} deep" in short_message(NESTED[kind])


@pytest.mark.parametrize("kind", RECURSIVE)
def test_deep_recursion_does_not_crash_python(kind, tmp_path):
    (tmp_path / "t.c").write_text(RECURSIVE[kind])
    command = [sys.executable, "-m", "weicc.compiler", tmp_path / "t.c"]
    result = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, check=False)
    assert result.returncode == 1
    assert b"nested too deeply" in result.stderr and len(result.stderr) < 2000


@pytest.mark.parametrize("kind", EXPLODING)
def test_exploding_macros(kind, small_budget, tmp_path):
    (tmp_path / "a.h").write_text(EXPLODING[kind])
    assert "more than 20,000 tokens" in short_message(EXPLODING[kind])
    assert "more than 20,000 tokens" in short_message("#include <a.h>", f"-I{tmp_path}")


def test_a_long_header_earns_its_own_budget(small_budget, tmp_path):
    (tmp_path / "a.h").write_text("#define N 1\n" + "N " * 10_000)
    assert compiled("#include <a.h>", "-E", f"-I{tmp_path}").count(" 1") >= 9_999


def test_many_copies_of_a_long_string(monkeypatch):
    monkeypatch.setattr(directives, "LONGEST_PROGRAM", 100_000)
    assert "100,000 characters" in short_message(doubling(f'"{"a" * 1000}"', "@ @", times=8))


def test_self_inclusion(tmp_path):
    (tmp_path / "t.c").write_text('#include "t.c"\n' * 2)
    assert "nested more than 200 deep" in str(refusal(Source.read(str(tmp_path / "t.c"))))


def test_headers_that_each_include_the_next_twice(small_budget, tmp_path):
    for n in range(30):
        (tmp_path / f"{n}.h").write_text(f'#include "{n + 1}.h"\n' * 2)
    (tmp_path / "30.h").write_text("int x;" * 100)
    assert "more than 20,000 tokens" in short_message("#include <0.h>", f"-I{tmp_path}")


def test_a_huge_type_is_cut_short_in_a_message():
    steps = "".join(f"typedef void T{n + 1}(T{n} *, T{n} *);" for n in range(40))
    assert "needs 'int *'" in short_message(f"typedef void T0(void); {steps} T40 f; int *p = f;")


def test_a_huge_variable():
    assert "larger than the limit" in short_message("char a[1L << 40];")
