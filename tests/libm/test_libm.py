"""The math library against glibc's, natively and under Unicorn."""

import math
import struct
import subprocess
import sys
from collections import namedtuple
from fractions import Fraction
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
COUNT = "100"  # arguments for each function and type
Case = namedtuple("Case", "name type error x y result")  # Record in sweep.c
FLOAT, DOUBLE, LONG_DOUBLE = range(3)
FORMATS = {FLOAT: (24, -149), DOUBLE: (53, -1074), LONG_DOUBLE: (64, -16445)}
EXACT = {"sqrt", "fabs", "floor", "ceil", "trunc", "round", "rint", "nearbyint", "lrint", "llround"}
EXACT |= {"logb", "ilogb", "fmod", "remainder", "fdim", "copysign", "nextafter", "ldexp", "fma"}


def output(*command):
    done = subprocess.run(command, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def weicc(*arguments):
    return output(sys.executable, "-m", "weicc", *arguments)


def cases(data):
    records = struct.iter_unpack("10sBB10s10s10s", data)
    return [Case(name.rstrip(b"\0").decode(), *rest) for name, *rest in records]


def value(long_double):
    mantissa, top = struct.unpack("<QH", long_double)
    sign, exponent = (-1) ** (top >> 15), top & 0x7FFF
    if exponent == 0x7FFF:
        return sign * math.inf if mantissa == 1 << 63 else math.nan
    return sign * mantissa * Fraction(2) ** (max(exponent, 1) - 16446)


def ulps(case, reference):
    """How far apart two results are, in last places of the reference in the case's type."""
    if case.result == reference.result:
        return 0
    ours, theirs = value(case.result), value(reference.result)
    if isinstance(ours, float) or isinstance(theirs, float):
        return 0 if ours != ours and theirs != theirs else math.inf
    digits, smallest = FORMATS[case.type]
    length = theirs.numerator.bit_length() - theirs.denominator.bit_length() + 1
    return abs(ours - theirs) / Fraction(2) ** (
        max(length - digits, smallest) if theirs else smallest
    )


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    path = tmp_path_factory.mktemp("libm") / "sweep"
    weicc(HERE / "sweep.c", "-o", path)
    return path


@pytest.fixture(scope="module")
def sweep(gcc, program):
    """Our result, glibc's, and glibc's in long double, for each argument."""
    reference = program.with_name("reference")
    output(gcc, "-fno-builtin", HERE / "sweep.c", "-o", reference, "-lm")
    runs = output(program, COUNT), output(reference, COUNT), output(reference, COUNT, "wide")
    triples = list(zip(*map(cases, runs), strict=True))
    assert triples and all((a.x, a.y) == (b.x, b.y) for a, b, _ in triples)
    return triples


def test_exact_functions_equal_glibc(sweep):
    for ours, glibc, _ in sweep:
        if ours.name in EXACT:
            assert ulps(ours, glibc) == 0, ours


def test_float_and_double_are_all_but_correctly_rounded(sweep):
    for ours, glibc, wide in sweep:
        if ours.name not in EXACT and ours.type != LONG_DOUBLE:
            # Some of glibc's own results are off by several ulps, as its long double ones show.
            assert ulps(ours, glibc) <= 1 or 1 < ulps(glibc, wide) < math.inf, ours
            if not isinstance(value(glibc.result), float):
                assert ulps(ours, wide) <= 0.52, ours


def test_long_double_is_close_to_glibc(sweep):
    for ours, glibc, _ in sweep:
        if ours.type == LONG_DOUBLE:
            assert ulps(ours, glibc) <= 4, ours


def test_errno_is_glibcs(sweep):
    for ours, glibc, _ in sweep:
        # C leaves it open whether a subnormal result is a range error, and glibc's fma sets none.
        digits, smallest = FORMATS[ours.type]
        subnormal = 0 < abs(value(ours.result)) < Fraction(2) ** (smallest + digits - 1)
        if not subnormal and ours.name != "fma":
            assert ours.error == glibc.error, ours


def test_emulated_results_equal_native_ones(sweep, program):
    emulated = cases(weicc("run", program, "--", COUNT))
    for (native, _, _), case in zip(sweep, emulated, strict=True):
        assert case == native


def test_special_cases():
    expected = (HERE / "special.expected").read_text().splitlines()
    assert weicc("run", HERE / "special.c").decode().splitlines() == expected


def test_headers_agree_with_glibcs_abi(gcc, tmp_path):
    weicc("-S", HERE / "special.c", "-o", tmp_path / "special.s")
    output(gcc, tmp_path / "special.s", "-o", tmp_path / "special", "-lm")
    assert output(tmp_path / "special").decode() == (HERE / "special.expected").read_text()


def test_tables_are_what_the_script_writes(tmp_path):
    output(sys.executable, ROOT / "scripts/make_math_tables.py", tmp_path)
    committed = (ROOT / "weicc/libc/src/math/tables").iterdir()
    written = tmp_path.iterdir()
    assert {p.name: p.read_text() for p in committed} == {p.name: p.read_text() for p in written}
