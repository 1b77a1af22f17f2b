"""The named warnings come on the same lines as gcc's, and obey the same options.

In the programs under warnings/, a line that deserves a warning ends with its name.
"""

import re
import subprocess

import pytest
from front_end import HERE, compiled

from weicc.compiler.errors import CompileError
from weicc.compiler.source import Source

PROGRAMS = sorted((HERE / "warnings").glob("*.c"))
SLIP = "int f(int a) { if (a = 1) return 1; return 0; }"


def marked(path):
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    return {(n, match[1]) for n, line in lines if (match := re.search(r"// ([a-z-]+)$", line))}


def warnings_in(messages):
    found = re.findall(r"(?m)^.*?:(\d+):\d+: warning: .*\[-W([a-z-]+)=?\]$", messages)
    return {(int(line), name) for line, name in found}


@pytest.mark.parametrize("options", ["-O0", "-O0 -g", "-O2"])
@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_the_marked_lines_are_warned_of(path, options, capsys):
    compiled(Source.read(str(path)), "-Wall", *options.split())
    assert warnings_in(capsys.readouterr().err) == marked(path)


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_gcc_warns_of_the_same(path, gcc):
    def found(level):
        command = [gcc, "-Wall", level, "-S", "-o-", path]
        messages = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        return {(line, name.removeprefix("maybe-")) for line, name in warnings_in(messages)}

    # gcc notices more when it optimises.
    ours, names = marked(path), {name for _, name in marked(path)}
    assert (
        {each for each in found("-O0") if each[1] in names} <= ours <= found("-O0") | found("-O2")
    )


def outcome(program, options, capsys):
    try:
        compiled(program, *options.split())
    except CompileError:
        return "error"
    return "warning" if capsys.readouterr().err else "nothing"


OUTCOMES = {
    "": "warning",
    "-w": "nothing",
    "-Wno-parentheses": "nothing",
    "-Wno-parentheses -Wall": "nothing",
    "-Wno-parentheses -Wparentheses": "warning",
    "-Werror": "warning",
    "-Wall -Werror": "error",
    "-Werror -Wparentheses": "error",
    "-Werror=parentheses": "error",
    "-Werror=all": "error",
    "-Werror=format": "warning",
    "-Wall -Werror -Wno-error=parentheses": "warning",
    "-Wall -Werror -Wno-error": "warning",
    "-Wall -Werror -w": "nothing",
}


@pytest.mark.parametrize("options", OUTCOMES)
def test_options(options, capsys):
    assert outcome(SLIP, options, capsys) == OUTCOMES[options]


@pytest.mark.parametrize("options", OUTCOMES)
def test_gcc_fails_with_the_same_options(options, gcc):
    command = [gcc, *options.split(), "-fsyntax-only", "-xc", "-"]
    result = subprocess.run(command, input=SLIP.encode(), capture_output=True)
    assert result.returncode == (OUTCOMES[options] == "error")


def test_a_pragma_outweighs_the_options(capsys):
    pragma = '#pragma GCC diagnostic LEVEL "-Wparentheses"\n' + SLIP
    assert outcome(pragma.replace("LEVEL", "error"), "-Wno-parentheses", capsys) == "error"
    assert outcome(pragma.replace("LEVEL", "warning"), "-Wall -Werror", capsys) == "warning"


def test_an_old_idiom_is_warned_of_only_when_asked(capsys):
    program = "void copy(char *to, char *from) { while (*to++ = *from++); }"
    assert [outcome(program, each, capsys) for each in ("", "-Wall")] == ["nothing", "warning"]


def test_a_sum_that_starts_with_no_value(capsys):
    """gcc is not sure of this one, but the first time round nothing can have set it."""
    compiled("int f(int n) { int sum; while (n--)\nsum += n;\nreturn sum; }")
    assert warnings_in(capsys.readouterr().err) == {(2, "uninitialized")}


def test_only_what_gcc_gives_unasked_fails_werror(capsys):
    assert (
        outcome("int f(void) { int unused, x; if (x) return 1; }", "-Werror", capsys) == "warning"
    )
    assert outcome("int *f(int x) { return &x; }", "-Werror", capsys) == "error"


def test_system_headers_are_left_alone(tmp_path, capsys):
    (tmp_path / "slip.h").write_text(SLIP, encoding="utf-8")
    compiled("#include <slip.h>", "-Wall", "-Werror", "-isystem", str(tmp_path))
    assert not capsys.readouterr().err


def test_a_one_liner_that_finds_its_headers_is_warned_once(capsys):
    compiled(Source.one_liner('printf("%d", 1.5); sqrt(4)'))
    assert capsys.readouterr().err.count("warning") == 1
