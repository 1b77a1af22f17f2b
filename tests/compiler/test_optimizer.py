"""The optimiser keeps a program's meaning, with any one pass left out too."""

import loop_nests
import pytest
from against_gcc import assembly, assert_same_as_gcc, link_and_run, saved

from weicc.compiler.optimizer.passes import ESSENTIAL, IN_THE_BACK_END, PASSES
from weicc.compiler.options import UsageError

OPTIONAL = [*sorted(PASSES.keys() - ESSENTIAL), "inlining", *IN_THE_BACK_END]


@pytest.mark.parametrize("seed", range(3))
def test_loop_nests(gcc, tmp_path, seed):
    assert_same_as_gcc(gcc, tmp_path, loop_nests.generate(seed, count=15))


def test_any_pass_can_be_left_out(gcc, tmp_path):
    text = loop_nests.generate(seed=100, count=4)
    expected = link_and_run(gcc, tmp_path, saved(tmp_path / "program.c", text))
    for name in OPTIONAL:
        ours = saved(tmp_path / "program.s", assembly(text, "-O2", "--without", name))
        assert link_and_run(gcc, tmp_path, ours) == expected, name


def test_leaving_a_pass_out_shows():
    text = "static int twice(int x) { return x + x; } int f(int y) { return twice(y) + 1; }"
    assert "call twice" not in assembly(text, "-O2")
    assert "call twice" in assembly(text, "-O2", "--without", "inlining")


def test_print_after(capsys):
    assembly("int f(int x) { if (x) x = 2; return x; }", "-O1", "--print-after=ssa")
    printed = capsys.readouterr().err
    assert printed.startswith("after ssa:\nfunction i32 @f(")
    assert " = phi i32 " in printed


@pytest.mark.parametrize("option", ["--without", "--print-after"])
def test_an_unknown_pass_gets_the_list(option):
    with pytest.raises(UsageError, match="'inline' is not one of these passes: .*inlining"):
        assembly("int f(void) { return 0; }", "-O2", option, "inline")
