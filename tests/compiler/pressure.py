"""Seeded programs with more live values than registers, and instructions that need fixed ones."""

import random

INTEGERS = ["unsigned char", "short", "int", "unsigned", "long", "unsigned long"]
FLOATS = ["float", "double", "double", "long double"]
PRELUDE = """
int printf(const char *, ...);
typedef unsigned long U;
typedef struct { unsigned char bytes[23]; } Small;
typedef struct { U words[41]; } Large;
Small small[4] = {{1, 2, 3}, {4, 5, 6}};
Large large[4] = {{7, 8}, {9, 10}};
U table[8];
_Atomic U shared;
struct __attribute__((packed)) { int a : 5; unsigned b : 30; long c : 62; } bits[2];
U mix(U a, U b, U c, U d, U e, U f, U g) { return a + 3 * b + 5 * c + 7 * d + 9 * e - f ^ g; }
double blend(double a, float b, long double c, int d) { return (a - b) / 4 + c / 8 + d % 9; }
U peek(Small s, U n) { return s.bytes[n % 23] + n; }
"""
# A capital is any integer variable, @ any floating one and # a small number. Nothing is undefined.
STATEMENTS = [
    "X = (U)X + X;", "X = (U)X - X;", "X = (U)X * X;", "X = X ^ ~X;", "X = (U)X * #;",
    "X = (U)X << (X & 63);", "X = X >> (X & 15);", "X = (unsigned)X << (X & 31);",
    "X = X / (X & 255 | 1);", "X = X % (X & 4095 | 2);", "X = X / #;", "X = X % #;",
    "X = X + 0x123456789abcdefUL * #;", "X = X < X ? X : X;", "X = X && X > #;", "X = X;",
    "X = mix(X, X, X, X, X, X, X);", "X = (X & 1 ? mix : mix)(X, X, #, X, X, X, X);",
    "small[X & 3] = small[X & 3];", "large[X & 3] = large[X & 3];", "X = peek(small[X & 3], X);",
    "small[X & 3].bytes[X & 15] = X;", "X ^= large[X & 3].words[X & 1]++;",
    "table[X & 7] += X;", "X = table[X & 7];", "X = shared += X;",
    "bits[X & 1].b = X;", "X = bits[X & 1].c ^= X;", "X = bits[X & 1].b;",
    "@ = (@ - @) / 2;", "@ = -@;", "@ = # / (@ * @ + 1);", "@ = (short)X;", "X = (long)@;",
    "@ = blend(@, @, @, X);", "X = @ < @;",
]  # fmt: skip
AROUND = [
    "if (X & 1) { ... } else { ... }",
    "for (int i = 0; i < 3; i++) { ... if (X & 4) continue; ... }",
    "switch (X & 7) { case 0: ... case 1: break; case 2: case 3: ... break; case 5: ... }",
]


def function(generator, name):
    integers = [f"n{index}" for index in range(generator.choice([2, 5, 9, 20]))]
    floats = [f"x{index}" for index in range(generator.choice([2, 20]))]
    statements = generator.sample(STATEMENTS, 12)

    def body(count, depth):
        parts = []
        for _ in range(count):
            first, *rest = generator.choice(statements + AROUND * (depth < 2)).split("...")
            parts += [first, *(body(2, depth + 1) + each for each in rest)]
        return "\n".join(parts)

    choices = {"X": integers, "@": floats, "#": ["2", "3", "7", "8", "10", "1000"]}
    code = "".join(generator.choice(choices.get(each, each)) for each in body(20, 0))
    parameters = [f"{generator.choice(INTEGERS)} {each}" for each in integers]
    parameters += [f"{generator.choice(FLOATS)} {each}" for each in floats]
    code += "".join(f'\nprintf("{name} {each} %lx\\n", (U){each});' for each in integers)
    code += "".join(f'\nprintf("{name} {each} %a\\n", (double){each});' for each in floats)
    arguments = [f"{generator.getrandbits(63)}" for _ in integers]
    arguments += [f"{generator.random()}" for _ in floats]
    definition = f"void {name}({', '.join(parameters)}) {{\n{code}\n}}\n"
    return definition, f"{name}({', '.join(arguments)});\n"


def generate(seed, count):
    generator = random.Random(seed)
    definitions, calls = zip(*(function(generator, f"p{n}") for n in range(count)), strict=True)
    return f"{PRELUDE}{''.join(definitions)}int main(void) {{\n{''.join(calls)}}}\n"
