"""A build never loses a file."""

import os
import stat

import pytest


@pytest.fixture(autouse=True)
def sources(weicc):
    weicc.write("main.c", '#include "outer.h"\nint main(void) { return VALUE; }\n')
    weicc.write("outer.h", "#include <table.def>\n")
    weicc.write("include/table.def", "#define VALUE 3\n")
    weicc.write("other.c", "int main(void) { return 0; }\n")


@pytest.mark.parametrize(
    "arguments",
    [
        ["-o", "main.c"],
        ["-E", "-o", "./include/../main.c"],
        ["-E", "-o", "outer.h"],
        ["-c", "-o", "include/table.def"],
    ],
)
def test_an_input_is_never_overwritten(weicc, arguments):
    assert "would overwrite the input" in weicc.error("-Iinclude", "main.c", *arguments)


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_nor_through_a_link(weicc, posix, link):
    link(weicc.folder / "other.c", weicc.folder / "a.out")
    assert "would overwrite the input" in weicc.error("other.c")


def test_nor_by_a_default_name(weicc):
    weicc.write("other.s", "# written by a person\n")
    assert "would overwrite the input" in weicc("-S", "other.c", "other.s").stderr
    assert weicc.read("other.s") == b"# written by a person\n"


@pytest.mark.parametrize("arguments", [["main.c"], ["outer.h", "-c"], ["main.c", "-S"], ["x.s"]])
def test_a_slip_onto_another_source_is_refused(weicc, arguments):
    assert "named like a source file" in weicc.error("other.c", "-o", *arguments)


def test_two_inputs_cannot_share_an_output(weicc):
    weicc.write("sub/other.c", "int x;")
    assert "both be written" in weicc.error("-c", "other.c", "sub/other.c")
    assert "-o cannot be used" in weicc.error("-c", "other.c", "main.c", "-o", "both.o")


@pytest.mark.parametrize("path", ["include", "absent/program"])
def test_an_impossible_output_is_named(weicc, path):
    assert f"cannot write '{path}'" in weicc.error("other.c", "-o", path)


def test_a_failed_build_leaves_the_earlier_output(weicc):
    weicc.write("a.out", "the last good build")
    assert "table.def" in weicc.error("main.c")


def test_a_full_disk_leaves_no_part_of_a_file(weicc, posix):
    weicc.after(
        "import resource, sys\nsys.dont_write_bytecode = True\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))"
    )
    assert "cannot write 'other.s'" in weicc.error("-S", "other.c")


def test_only_executables_are_executable(weicc, posix):
    weicc.write("a.out", "not executable yet")
    weicc.ok("other.c")
    weicc.ok("-c", "other.c")
    assert (weicc.folder / "a.out").stat().st_mode & stat.S_IXUSR
    assert not (weicc.folder / "other.o").stat().st_mode & stat.S_IXUSR


def test_a_link_is_written_through(weicc, posix):
    target = weicc.write("elsewhere", "")
    (weicc.folder / "link").symlink_to(target)
    weicc.ok("-S", "other.c", "-o", "link")
    assert (weicc.folder / "link").is_symlink() and b"main:" in target.read_bytes()


def test_the_null_device(weicc):
    before = weicc.files()
    assert weicc.ok("other.c", "-o", os.devnull) == b""
    assert weicc.files() == before


def test_a_pipe_stays_a_pipe(weicc, posix):
    pipe = weicc.folder / "pipe"
    os.mkfifo(pipe)
    with weicc.start("-S", "other.c", "-o", "pipe") as process:
        assert b"main:" in pipe.read_bytes()
    assert process.returncode == 0 and pipe.is_fifo()
