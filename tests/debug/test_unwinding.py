"""gdb finds each function's caller, and the caller's registers, wherever the program stops."""

import re

import pytest

# At every instruction of work() and its callees, look at main's frame.
EVERY_INSTRUCTION = r"""
break *work
run
set $return = *(void **)$rsp
while $pc != $return
  select-frame function main
  printf "main has %lx %lx %lx %lx ", $rip, $rsp, $rbp, $rbx
  printf "%lx %lx %lx %lx\n", $r12, $r13, $r14, $r15
  select-frame 0
  stepi
end
printf "main has %lx %lx %lx %lx ", $rip, $rsp, $rbp, $rbx
printf "%lx %lx %lx %lx\n", $r12, $r13, $r14, $r15
"""


@pytest.mark.parametrize(("tools", "level"), [("ours", "-O0"), ("ours", "-O2"), ("gnu-as", "-O2")])
def test_the_callers_registers_at_every_instruction(build, gdb, tools, level):
    seen = re.findall("main has .*", gdb(build("frames.c", tools, level), EVERY_INSTRUCTION))
    assert len(seen) > 150
    assert set(seen) == {seen[-1]}


@pytest.mark.parametrize("tools", ["ours", "system"])
def test_a_backtrace_through_the_c_library(build, gdb, tools):
    said = gdb(build("crash.c", tools, "-O2"), "run\nbacktrace")
    assert re.findall(r"(?m)^#.* (\w+) \(.*crash\.c:(\d+)$", said) == [
        ("compare", "5"),
        ("main", "11"),
    ]
    assert " abort (" in said
