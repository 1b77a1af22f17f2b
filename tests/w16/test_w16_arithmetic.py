"""Random programs on w16: expressions against C's rules in Python, and statements against gcc."""

import operator
import random
import subprocess

import pytest
from on_w16 import LEVELS, output_of

# Each type's bits, and whether it is signed.
TYPES = {
    "signed char": (8, True), "unsigned char": (8, False),
    "short": (16, True), "unsigned short": (16, False),
    "int": (16, True), "unsigned": (16, False),
    "long": (32, True), "unsigned long": (32, False),
}  # fmt: skip
OPERATORS = {
    "+": operator.add, "-": operator.sub, "*": operator.mul,
    "/": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": lambda a, b: abs(a) % abs(b) * (-1 if a < 0 else 1),
    "&": operator.and_, "|": operator.or_, "^": operator.xor,
    "<<": operator.lshift, ">>": operator.rshift,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "==": operator.eq, "!=": operator.ne,
}  # fmt: skip


class Undefined(Exception):
    pass


def wrapped(value, bits, is_signed):
    value %= 1 << bits
    return value - (1 << bits) if is_signed and value >> bits - 1 else value


def promoted(type):
    return (16, True) if type[0] < 16 else type


def result(value, type):
    if type[1] and value != wrapped(value, *type):
        raise Undefined
    return wrapped(value, *type), type


def binary(sign, left, right):
    (a, a_type), (b, b_type) = left, right
    a_type, b_type = promoted(a_type), promoted(b_type)
    if sign in ("<<", ">>"):
        if not 0 <= b < a_type[0] or sign == "<<" and a < 0:
            raise Undefined
        return result(OPERATORS[sign](a, b), a_type)
    type = max(a_type, b_type, key=lambda each: (each[0], not each[1]))
    a, b = wrapped(a, *type), wrapped(b, *type)
    if sign in "/%" and (b == 0 or b == -1 and a == -(1 << type[0] - 1)):
        raise Undefined
    value = OPERATORS[sign](a, b)
    return (int(value), (16, True)) if isinstance(value, bool) else result(value, type)


def awkward_number(generator):
    near = generator.choice([0, 0x7F, 0x7FFF, 0xFFFF, 0x7FFF_FFFF, generator.getrandbits(32)])
    return (near + generator.randint(-2, 2) >> generator.choice([0, 0, 0, 9, 20])) % 2**32


def expression(generator, variables, depth):
    """Its text, and its value and type. It is made again until nothing in it is undefined."""
    if depth == 0 and generator.random() < 0.75:
        return generator.choice(list(variables.items()))
    name = generator.choice(list(TYPES))
    if depth == 0:
        number = generator.choice([awkward_number(generator), generator.randrange(32)])
        return f"({name}){number}UL", (wrapped(number, *TYPES[name]), TYPES[name])
    sign = generator.choice([*OPERATORS, "cast", "negate", "~"])
    while True:
        (a, left), (b, right) = (expression(generator, variables, depth - 1) for _ in "ab")
        try:
            if sign == "cast":
                return f"({name}){a}", (wrapped(left[0], *TYPES[name]), TYPES[name])
            if sign in ("negate", "~"):
                value = ~left[0] if sign == "~" else -left[0]
                return f"({sign.replace('negate', '-')}{a})", result(value, promoted(left[1]))
            if sign in ("<<", ">>") and generator.random() < 0.5:
                b, right = f"({b} & 31)", binary("&", right, (31, (16, True)))
            return f"({a} {sign} {b})", binary(sign, left, right)
        except Undefined:
            sign = generator.choice([sign, sign, sign, "^"])


def expressions(seed):
    generator = random.Random(seed)
    variables, lines, expected = {}, [], ""
    for index, name in enumerate([*TYPES, "long", "long", "unsigned long"]):
        number = awkward_number(generator)
        variables[f"v{index}"] = wrapped(number, *TYPES[name]), TYPES[name]
        lines.append(f"{name} v{index} = hidden({number}UL);")
    for _ in range(120):
        text, (value, type) = expression(generator, variables, generator.choice([1, 1, 2]))
        lines.append(f"show({text}, sizeof({text}));")
        expected += f"{value % 2**32:x} {type[0] // 8}\n"
        if generator.random() < 0.3:  # So that a result often takes an operand's place.
            name = generator.choice(list(variables))
            lines.append(f"{name} = {text};")
            variables[name] = wrapped(value, *variables[name][1]), variables[name][1]
    prelude = """#include <stdio.h>
        unsigned long hidden(volatile unsigned long x) { return x; }
        __attribute__((noinline)) void show(long x, int size) { printf("%lx %d\\n", x, size); }"""
    return "\n".join([prelude, "int main(void) {", *lines, "}"]), expected


@pytest.mark.parametrize("seed", range(6))
def test_expressions_follow_the_rules_of_c(seed):
    text, expected = expressions(seed)
    assert output_of(text, LEVELS[seed % 2 * 2]) == expected


PRELUDE = """#include <stdint.h>
int printf(const char *, ...);
typedef uint32_t U;
typedef uint16_t W;
typedef struct { uint8_t bytes[7]; int32_t n; } Box;
Box boxes[4] = {{{1, 2, 3}, -5}, {{4, 5, 6}, 70000}};
U table[8];
_Atomic U shared;
_Atomic uint8_t small;
struct __attribute__((packed)) { int16_t a : 5; W b : 15; int32_t c : 31; } bits[2];
U mix(U a, W b, int8_t c, U d) { return a + 3 * (U)b + 5 * (U)c ^ d; }
Box turn(W n, Box box) { box.n ^= box.bytes[n % 7]++; return box; }
"""
# X is any variable and # a small number. Each means the same whether int has 16 bits or 32.
STATEMENTS = [
    "X = (U)X + X;", "X = (U)X - X;", "X = (U)X * X;", "X = (U)X ^ ~(U)X;", "X = -(U)X;",
    "X = (W)((W)X * 1U * (W)X);", "X = (W)(#U - (W)X);", "X = (U)X << (X & 31);", "X = X;",
    "X = (int32_t)X >> (X & 31);", "X = (int16_t)X >> (X & 15);", "X = (U)X << # % 32;",
    "X = (int32_t)X >> # % 32;", "X = (U)X / ((U)X | 1);", "X = (int32_t)X % ((X & 4095) + 1L);",
    "X = (int16_t)X / ((int16_t)(X & 255) + 1);", "X = (U)X % #;", "X = (int32_t)X / #;",
    "{ U u = X; X = u << 7 | u >> 25; }", "{ W w = X; X = (W)(w * 1U << 3 | w >> 13); }",
    "X = (int32_t)X < (int32_t)X ? (U)X : (U)X;", "X = X && (U)X >= (U)X;", "X = (W)X == (W)X;",
    "X = mix(X, X, X, X);", "X = (X & 1 ? mix : mix)(X, #, X, X);", "table[X & 7] += X;",
    "X = table[X & 7];", "boxes[X & 3] = turn(X, boxes[X & 3]);", "X = boxes[X & 3].n;",
    "{ Box box = boxes[X & 3]; box.bytes[2] = X; boxes[X & 3] = box; }",
    "X = boxes[X & 3].bytes[X & 3];", "X = shared += X;", "X = small ^= X;",
    "bits[X & 1].b = X;", "X = bits[X & 1].c ^= X;", "X = bits[X & 1].b;", "X = bits[1].a = X;",
]  # fmt: skip
AROUND = [
    "if (X & 1) { ... } else { ... }",
    "for (int i = 0; i < 3; i++) { ... if (X & 4) continue; ... }",
    "switch (X & 7) { case 0: ... case 1: break; case 2: case 3: ... break; case 5: ... }",
]
FIXED = ["int8_t", "uint8_t", "int16_t", "W", "int32_t", "U", "U"]


def crowded_function(generator, name):
    names = [f"n{index}" for index in range(generator.choice([2, 4, 12]))]

    def body(count, depth):
        parts = []
        for _ in range(count):
            first, *rest = generator.choice(STATEMENTS + AROUND * 2 * (depth < 2)).split("...")
            parts += [first, *(body(2, depth + 1) + each for each in rest)]
        return "\n".join(parts)

    choices = {"X": names, "#": ["1", "3", "8", "10", "16", "21", "1000"]}
    code = "".join(generator.choice(choices.get(each, each)) for each in body(20, 0))
    code += "".join(f'\nprintf("{name} %lx\\n", (unsigned long)(U){each});' for each in names)
    parameters = ", ".join(f"{generator.choice(FIXED)} {each}" for each in names)
    arguments = ", ".join(f"{generator.getrandbits(32)}UL" for _ in names)
    return f"void {name}({parameters}) {{\n{code}\n}}\n", f"{name}({arguments});\n"


def crowded_program(seed):
    generator = random.Random(seed)
    definitions, calls = zip(*(crowded_function(generator, f"f{n}") for n in range(8)), strict=True)
    return f"{PRELUDE}{''.join(definitions)}int main(void) {{\n{''.join(calls)}}}\n"


@pytest.mark.parametrize("seed", range(2))
def test_more_values_than_registers_agree_with_gcc(seed, gcc, tmp_path):
    text = crowded_program(seed)
    (tmp_path / "test.c").write_text(text)
    subprocess.run([gcc, "-w", tmp_path / "test.c", "-o", tmp_path / "test"], check=True)
    expected = subprocess.run([tmp_path / "test"], capture_output=True, text=True).stdout
    for level in LEVELS[0], LEVELS[1 + seed % 2]:
        assert output_of(text, "-w", level) == expected
