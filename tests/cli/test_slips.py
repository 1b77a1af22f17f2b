"""What people mistype, and options that reach a step's compiler by another road."""

import os

import pytest

MAIN = "int main(void) { return 0; }\n"


@pytest.mark.parametrize("command", [[], ["run"], ["explain"], ["--system"]])
def test_a_capital_c_means_another_language(weicc, command):
    weicc.write("hello.C", MAIN)
    assert "'hello.C' means C++" in weicc.error(*command, "hello.C")


def test_the_advice_for_another_language_works(weicc):
    weicc.write("hello.C", MAIN)
    weicc.ok("run", "-x", "c", "hello.C")


def test_a_zero_for_an_o(weicc):
    weicc.write("a.c", MAIN)
    assert "did you mean '-O2'?" in weicc.error("-02", "a.c")
    assert "did you mean '-o'?" in weicc.error("a.c", "-0", "a")
    assert weicc("run", "-02").returncode == 254


def test_a_file_that_was_meant_for_the_program(weicc):
    weicc.write("a.c", MAIN)
    weicc.write("data.txt", "")
    assert "arguments go after '--'" in weicc.error("run", "a.c", "data.txt")


def test_help_and_version_as_commands(weicc):
    assert weicc.ok("help", "check") == weicc.ok("check", "--help")
    assert weicc.ok("version") == weicc.ok("--version")


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("check 1 --wach", "--watch"),
        ("demo quine --kep", "--keep"),
        ("--printafter all 1", "--print-after"),
    ],
)
def test_every_command_offers_the_nearest_option(weicc, words, meant):
    assert f"did you mean '{meant}'?" in weicc.error(*words.split())


@pytest.mark.parametrize("command", ["run", "count", "explain"])
def test_running_does_not_drop_other_work_in_silence(weicc, command):
    assert "nothing to run" in weicc.error(command, "-v")
    assert "leave out" in weicc.error(command, "-MD", "0")
    assert "leave out" in weicc.error(command, "-dumpmachine", "0")


@pytest.mark.parametrize("words", ["demo quine", "-O2 --print-after all 1", "1+"])
def test_a_closed_pipe_on_either_stream(weicc, posix, words):
    reader, writer = os.pipe()
    os.close(reader)
    with weicc.start(*words.split(), stdout=writer, stderr=writer) as process:
        os.close(writer)
        assert process.wait(timeout=60) == 141


@pytest.mark.parametrize("step", [[], ["--step", "112"]])
def test_an_undoing_option(weicc, step):
    def compiled(*options):
        return weicc.ok(*step, "-DN=1", *options, "int x; int f(void) { return x + N; }")

    assert compiled("-fcommon", "-fno-common") == compiled() != compiled("-fcommon")
    assert compiled("-fPIC", "-fno-pic") == compiled() != compiled("-fPIC")
    assert compiled("-fno-pic", "-shared") == compiled("-fPIC")


def test_a_step_is_given_the_macros_of_system(weicc, gcc):
    weicc.write("a.c", "__STDC_NO_THREADS__ SDL_DISABLE_IMMINTRIN_H\n")
    output = weicc.ok("--step", "112", "--system", "-E", "-P", "a.c")
    assert output.split() == [b"__STDC_NO_THREADS__", b"1"]


def test_a_back_end_names_the_step_that_brings_it(weicc):
    assert "(LLVM)" in weicc.error("--step", "106", "--backend", "llvm", "0")


def test_counting_an_executable_needs_its_lines(weicc):
    weicc.ok("0", "-o", "bare")
    assert "build it with -g1" in weicc.error("count", "bare")
    weicc.ok("-g1", "0", "-o", "lined")
    assert weicc.ok("count", "lined") == weicc.ok("count", "0")
