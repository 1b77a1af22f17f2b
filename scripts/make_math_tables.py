"""Compute the constants and tables of the C library's math functions.

    python scripts/make_math_tables.py [FOLDER]

Every number is worked out from its definition, to 120 decimal digits or more, and written as a
hexadecimal constant, which a compiler reads without rounding.
"""

import sys
from collections.abc import Iterable
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache
from math import comb, factorial, floor
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "weicc/libc/src/math/tables"
DIGITS = 120
TURN_WORDS = 520  # enough bits of 1/(2 pi) to reduce the largest long double
DOUBLE, LONG = 53, 64  # significant bits
TWO = Fraction(2)


def decimal(x: Fraction | int) -> Decimal:
    return Decimal(x.numerator) / x.denominator


def exp(x: Fraction) -> Fraction:
    return Fraction(decimal(x).exp())


def log(x: Fraction | int) -> Fraction:
    return Fraction(decimal(x).ln())


def sin(x: Fraction) -> Fraction:
    angle = decimal(x)
    return Fraction(sum((-1) ** (n // 2) * angle**n / factorial(n) for n in range(1, 99, 2)))


def atan(x: Fraction, bits: int = 400) -> Fraction:
    """Euler's series, whose terms at least halve for 0 <= x <= 1, in fixed point."""
    ratio = x * x / (1 + x * x)
    term, total, n = floor(x / (1 + x * x) * 2**bits), 0, 0
    while term:
        total += term
        n += 2
        term = term * n * ratio.numerator // ((n + 1) * ratio.denominator)
    return Fraction(total, 2**bits)


def pi(bits: int = 400) -> Fraction:
    return 16 * atan(Fraction(1, 5), bits) - 4 * atan(Fraction(1, 239), bits)


@cache
def bernoulli(n: int) -> Fraction:
    return Fraction(-sum(comb(n + 1, k) * bernoulli(k) for k in range(n)), n + 1) if n else TWO / 2


def zeta(s: int, cut: int = 64) -> Fraction:
    """The sum of 1/n^s by Euler-Maclaurin; for s = 1 its finite part, Euler's constant."""
    total = sum(Fraction(1, n**s) for n in range(1, cut)) + Fraction(1, 2 * cut**s)
    total += -log(cut) if s == 1 else Fraction(1, (s - 1) * cut ** (s - 1))
    for k in range(2, 50, 2):
        total += bernoulli(k) * comb(s + k - 2, k - 1) / (k * cut ** (s + k - 1))
    return Fraction(decimal(total))


def reciprocal_gamma_series(count: int) -> list[Fraction]:
    """Taylor coefficients of f(z) = 1/gamma(1 + z), from f'/f = zeta(1) - zeta(2) z + ..."""
    slope = [(-1) ** k * zeta(k + 1) for k in range(count)]
    series = [Fraction(1)]
    for n in range(1, count):
        total = sum(slope[k] * series[n - 1 - k] for k in range(n))
        series.append(Fraction(decimal(Fraction(total, n))))
    return series


def exponent(x: Fraction) -> int:
    """The e for which 2^e <= |x| < 2^(e + 1)."""
    guess = x.numerator.bit_length() - x.denominator.bit_length()
    return guess - (abs(x) < TWO**guess)


def to_multiple(x: Fraction, power: int) -> Fraction:
    return round(x / TWO**power) * TWO**power


def to_bits(x: Fraction, bits: int) -> Fraction:
    return to_multiple(x, exponent(x) + 1 - bits)


def literal(x: Fraction, bits: int) -> str:
    x = to_bits(x, bits)
    if abs(x) < TWO**-300:  # a true zero, but for our own rounding
        return "0"
    digits = f"{int(abs(x) * TWO ** (64 - exponent(x))):x}"
    mantissa = f"1.{digits[1:]}".rstrip("0").rstrip(".")
    return f"{'-' * (x < 0)}0x{mantissa}p{exponent(x)}{'L' * (bits == LONG)}"


def pair(x: Fraction, bits: int, head: Fraction | None = None) -> str:
    head = to_bits(x, bits) if head is None else head
    return f"{{{literal(head, bits)}, {literal(x - head, bits)}}}"


def array(comment: str, declaration: str, items: Iterable[str], per_line: int) -> str:
    texts = list(items)
    rows = [", ".join(texts[i : i + per_line]) for i in range(0, len(texts), per_line)]
    body = "".join(f"    {row},\n" for row in rows)
    return f"// {comment}\n{declaration}[{len(texts)}] = {{\n{body}}};\n"


def constants() -> str:
    ln2, step = log(2), pi() / 128
    ln2_head, step_head = to_bits(ln2, 32), to_multiple(step, -31)
    step_middle = to_multiple(step - step_head, -57)
    pairs = {
        "PI": pi(),
        "LOG2_E": 1 / ln2,
        "LOG10_E": 1 / log(10),
        "LOG_SQRT_2PI": log(2 * pi()) / 2,
    }
    return f"""\
// ln 2 and pi/128 in pieces. All but the last are short, so that their multiples are exact.
#define LN2_HEAD {literal(ln2_head, DOUBLE)}
#define LN2_TAIL {literal(ln2 - ln2_head, LONG)}
#define ANGLE_STEP_HEAD {literal(step_head, DOUBLE)}
#define ANGLE_STEP_MIDDLE {literal(step_middle, DOUBLE)}
#define ANGLE_STEP_TAIL {literal(step - step_head - step_middle, DOUBLE)}

""" + "".join(f"#define {name} ((Pair){pair(x, LONG)})\n" for name, x in pairs.items())


def exp_table() -> str:
    items = (pair(exp(log(2) * j / 128), DOUBLE) for j in range(128))
    return array("2^(j/128)", "const DoublePair __exp_table", items, 2)


def log_table() -> str:
    values = (log(Fraction(256, n)) for n in range(170, 343))
    items = (pair(x, DOUBLE, to_multiple(x, -42)) for x in values)
    comment = "log(256/n) from n = 170. Adding a multiple of LN2_HEAD to a head is exact."
    return array(comment, "const DoublePair __log_table", items, 2)


def sin_table() -> str:
    values = (sin(pi() * j / 128) for j in range(128))
    items = (pair(x, DOUBLE, to_bits(x, 26)) for x in values)
    comment = "sin(j pi/128). A head has 26 bits, so its product with a float is exact."
    return array(comment, "const DoublePair __sin_table", items, 2)


def turn_bits() -> str:
    bits = 32 * TURN_WORDS
    whole = floor(2**bits / (2 * pi(bits + 64)))
    items = (f"0x{whole >> shift & 0xFFFFFFFF:08x}" for shift in range(bits - 32, -1, -32))
    return array("The bits of 1/(2 pi) after the point", "static const uint32_t turn", items, 8)


def atan_table() -> str:
    items = (pair(atan(Fraction(j, 64)), DOUBLE) for j in range(65))
    return array("atan(j/64)", "static const DoublePair atan_table", items, 2)


def gamma_series() -> str:
    taylor = (pair(x, LONG) for x in reciprocal_gamma_series(37))
    terms = (bernoulli(k) / (k * (k - 1)) for k in range(2, 18, 2))
    stirling = (f"{x.numerator}.0L / {x.denominator}" for x in terms)
    return "\n".join(
        [
            array("Taylor's series of 1/gamma(1 + z)", "static const Pair taylor", taylor, 1),
            array(
                "Bernoulli(2k) / (2k (2k - 1))", "static const long double stirling", stirling, 4
            ),
        ]
    )


def erf_series() -> str:
    scale = 2 * exp(-log(pi()) / 2)
    terms = [scale * (-1) ** n / (factorial(n) * (2 * n + 1)) for n in range(21)]
    taylor = (literal(x, LONG) for x in [terms[0] - 1, *terms[1:]])
    step = Fraction(7, 16)
    weights = (literal(2 * step / pi() * exp(-((n * step) ** 2)), LONG) for n in range(17))
    kind = "static const long double"
    return "\n".join(
        [
            array("The coefficients of x, x^3... in erf(x) - x", f"{kind} taylor", taylor, 3),
            array("(2h/pi) exp(-(nh)^2) for h = 7/16", f"{kind} weights", weights, 3),
        ]
    )


def main(folder: Path) -> None:
    members = {"exp_table.c": exp_table, "log_table.c": log_table, "sin_table.c": sin_table}
    headers = {f"{f.__name__}.h": f for f in (constants, turn_bits, atan_table)}
    headers |= {"gamma_series.h": gamma_series, "erf_series.h": erf_series}
    with localcontext(prec=DIGITS):
        for name, make in (members | headers).items():
            opening = "// Written by scripts/make_math_tables.py.\n"
            opening += '#include "../internal.h"\n' if name in members else ""
            (folder / name).write_bytes(f"{opening}\n{make()}".encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
