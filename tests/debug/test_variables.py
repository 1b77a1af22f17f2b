"""gdb says the same about our build of a program as about gcc's."""

import io
import re
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

from weicc.cli.driver import object_bytes
from weicc.cli.request import Request

PROGRAMS = Path(__file__).parent / "programs"
SOURCE = (PROGRAMS / "variables.c").read_text(encoding="utf-8").splitlines()
LINES = {line.partition("// ")[2]: number for number, line in enumerate(SOURCE, 1)}
QUESTIONS = """
break {ready}; break old; break {sized}; break passed; break {inner}; break {other}; break {outer}
run
print total; print byte; print names; print grid; print mixed; print GREEN; print LIMIT + 0
print head; print *link->next; print operation; print opaque; print flag; print third; print wide
print aligned; print table; print add(2, 3); print sizeof(struct mixed)
whatis link; whatis *link; whatis head.count; whatis names; whatis flag; whatis opaque
ptype operation; ptype Link; ptype enum colour; ptype *opaque; whatis grid[0]
continue; info args; finish
continue; print squares; print *table; print sizeof squares; backtrace; finish
continue; info args; up; print sum; down; finish
continue; print total; print calls; print LIMIT + 0; print first
continue; print total; print calls; print LIMIT + 0
continue; print total; print n; print first; set var total = 20; step; finish
"""


def without_addresses(text):
    text = re.sub(".*libthread_db.*\n", "", text)
    text = re.sub(r"0x[0-9a-f]{5,} in |(?m:^0x[0-9a-f]{5,}\t)", "", text)  # the middle of a line
    return re.sub("0x[0-9a-f]{4,}", "ADDRESS", text)


@pytest.mark.parametrize("tools", ["ours", "system", "gnu-as"])
def test_types_and_values(build, gdb, tools):
    script = QUESTIONS.format_map(LINES).replace("; ", "\n")
    expected = without_addresses(gdb(build("variables.c", "gcc"), script)).splitlines()
    assert "$1 = 7" in expected
    assert without_addresses(gdb(build("variables.c", tools), script)).splitlines() == expected


@pytest.mark.parametrize("tools", ["ours", "system", "gnu-as"])
def test_inlined_calls_are_in_the_backtrace(build, gdb, tools):
    script = "run\nbacktrace\nprint calls\nprint seen\nup\nprint seen\nup\nprint kept"
    said = gdb(build("inlined.c", tools, "-O2"), script)
    frames = re.findall(r"(?m)^#.* (\w+) \(.*inlined\.c:(\d+)$", said)
    assert frames[:4] == [("fetch", "7"), ("twice", "11"), ("outer", "17"), ("main", "20")]
    assert re.findall(r"\$\d = (.*)", said) == ["21", "3", "<optimized out>", "<optimized out>"]


def test_a_threads_own_variable(build, gdb, tmp_path):
    source = tmp_path / "own.c"
    source.write_text("_Thread_local int a = 1, b = 2;\nint main(void) {\nb++;\nreturn b; }")
    script = "set auto-load libthread-db on\nbreak 4\nrun\nprint b"
    assert "$1 = 3" in gdb(build(source, "system"), script)


def compiled(name, *options):
    request = Request([*options, str(PROGRAMS / name)])
    return ELFFile(io.BytesIO(object_bytes(request.inputs[0], request)))


@pytest.mark.parametrize("options", ["-O0 -g1", "-O0 -funwind-tables", "-O2 -g"])
@pytest.mark.parametrize("name", ["variables.c", "frames.c"])
def test_the_code_stays_the_same(name, options):
    plain, described = compiled(name, options.split()[0]), compiled(name, *options.split())
    assert (
        described.get_section_by_name(".text").data() == plain.get_section_by_name(".text").data()
    )


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_pyelftools_follows_every_entry(level):
    (unit,) = compiled("variables.c", "-g", level).get_dwarf_info().iter_CUs()
    entries = [each for each in unit.iter_DIEs() if "DW_AT_type" in each.attributes]
    types = [each.get_DIE_from_attribute("DW_AT_type") for each in entries]
    assert len(types) > 80
    assert all(each.tag.endswith(("_type", "_typedef")) for each in types)
