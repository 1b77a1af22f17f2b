"""Division by a constant, which multiplies, agrees with the machine's own division."""

import random

import pytest
from against_gcc import LEVELS, assembly, link_and_run, saved

TYPES = {"int": 32, "unsigned": 32, "long": 64, "unsigned long": 64}
CHECKER = """
int printf(const char *, ...);
static void check(T (*quotient)(T), T (*remainder)(T), volatile T divisor) {
    unsigned long noise = 1;
    for (int round = 0; round < 200; round++) {
        noise = noise * 6364136223846793005 + 1442695040888963407;
        T base = round < 64 ? 1UL << round : round < 128 ? (1UL << round - 64) - 1 : noise;
        for (unsigned long step = -2; step != 3; step++) {
            T multiple = divisor == (T)-1 ? 0 : base / divisor * divisor;
            T values[] = {base + step, -(base + step), multiple + step, -(multiple + step)};
            for (int i = 0; i < 4; i++) {
                T x = values[i];
                if (divisor == (T)-1 && x == LOWEST) continue;
                if (quotient(x) != x / divisor || remainder(x) != x % divisor)
                    printf("%ld / %ld\\n", (long)x, (long)divisor);
            }
        }
    }
}
"""


def divisors(bits):
    generator = random.Random(bits)
    powers = [1 << shift for shift in (4, 7, 15, 16, 30, 31, 32, 33, 62, 63) if shift < bits]
    chosen = [*range(1, 15), 19, 25, 60, 100, 641, 1000, 1_000_000_007]
    chosen += [power + step for power in powers for step in (-1, 0, 1)]
    chosen += [generator.getrandbits(size) | 1 for size in range(5, bits + 1, 3)]
    return sorted({sign * each % (1 << bits) for each in chosen for sign in (1, -1)})


@pytest.mark.parametrize("level", [LEVELS[0], LEVELS[-1]])
@pytest.mark.parametrize("type", TYPES)
def test_division_and_remainder_by_constants(gcc, tmp_path, type, level):
    bits = TYPES[type]
    ours = f"typedef {type} T;\n"
    theirs = f"{ours}#define LOWEST (T)(1UL << {bits - 1})\n{CHECKER}int main(void) {{\n"
    for each in divisors(bits):
        ours += f"T q{each}(T x) {{ return x / (T){each}UL; }}\n"
        ours += f"T r{each}(T x) {{ x %= (T){each}UL; return x; }}\n"
        theirs += f"T q{each}(T), r{each}(T); check(q{each}, r{each}, {each}UL);\n"
    inputs = (
        saved(tmp_path / "ours.s", assembly(ours, level)),
        saved(tmp_path / "gcc.c", theirs + 'printf("done\\n"); }'),
    )
    assert link_and_run(gcc, tmp_path, *inputs) == ["done"]
