"""At -O0, gdb stops on the same lines of our build as of gcc's."""

import re


def test_stepping_meets_the_same_lines(build, gdb):
    def lines(tools):
        return re.findall(r"(?m)^(\d+)\t", gdb(build("steps.c", tools), "start\n" + "step\n" * 41))

    assert lines("ours") == lines("gcc")


def test_a_breakpoint_is_met_as_often_as_its_line_runs(build, gdb):
    def lines(tools):
        script = "".join(f'dprintf {n},"at {n}\\n"\n' for n in (5, 7, 11, 15, 18, 21, 30, 32))
        return re.findall(r"(?m)^at \d+", gdb(build("steps.c", tools), script + "run"))

    expected = lines("gcc")
    assert len(expected) == 9
    assert lines("ours") == expected
