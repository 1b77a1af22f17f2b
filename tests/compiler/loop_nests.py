"""Random programs of the kind that Csmith does not write: loops over arrays that may overlap,
floating point, small structs by value, and recursion. None has undefined behaviour."""

import random

ELEMENTS = [
    "unsigned char", "signed char", "unsigned short", "unsigned", "unsigned long",
    "float", "double",
]  # fmt: skip
COUNTERS = ["int", "int", "int", "long", "unsigned", "unsigned long", "short"]
PRELUDE = """int printf(const char *, ...);
void *memcpy(void *, const void *, unsigned long), *memset(void *, int, unsigned long);
static unsigned long hash_of(const void *start, unsigned long size) {
    unsigned long hash = 0;
    for (const unsigned char *byte = start; size--; byte++) hash = hash * 31 + *byte;
    return hash;
}
volatile int zero;
"""


class Nest:
    """One function over `a` and `b`, which point into the middle of the same array."""

    def __init__(self, chance, number):
        self.chance, self.number = chance, number
        self.type = chance.choice(ELEMENTS)
        self.is_simple = chance.random() < 0.4  # Simple enough to become vectors.
        self.counters = []

    def index(self):
        pick = self.chance.choice
        i, j = self.counters[-1], pick(self.counters)
        near = [i, i, i, f"{i} + 1", f"{i} + 5", f"(long){i} - 1", f"(long){i} - 3"]
        far = [f"{j} * 3 + {i}", f"{i} * n + {j}", f"n - (long){i}", f"2 * {i} + m", j, "m", "2"]
        return pick(near if self.is_simple else near + far)

    def place(self):
        pick = self.chance.choice
        arrays = [f"{name}[{self.index()}]" for name in ("a", "a", "b", f"(g{self.number} + 8)")]
        others = [f"total{self.number}", "s", "t.x", "t.y", f"local[{pick(self.counters)} & 3]"]
        return pick(arrays if self.is_simple else arrays + others)

    def value(self, depth=2):
        pick = self.chance.choice
        if depth == 0 or self.chance.random() < 0.3:
            counter = [] if self.is_simple else [f"({self.type}){pick(self.counters)}"]
            return pick([self.place(), self.place(), "k", "3", *counter])
        a, b = self.value(depth - 1), self.value(depth - 1)
        if self.type in ("float", "double"):
            forms = [f"({a} + {b})", f"({a} - {b})", f"({a} * 0.5f)", f"({a} / 4)", f"({a} / 3)"]
        else:
            forms = [f"({a} {operator} {b})" for operator in "+-^&|"]
            forms += [f"({a} >> 2)", f"({a} * 8u)", f"({a} % 4 == 0)", f"({a} / 7)"]
        choices = [
            f"({a} < {b} ? {a} : {b})",
            f"({a} > 2 ? {b} : k)",
            f"turn{self.number}(t, {a}).y",
        ]
        return pick(forms if self.is_simple else forms + choices)

    def statement(self, depth):
        pick, roll = self.chance.choice, self.chance.random()
        if depth and roll < 0.3 and not self.is_simple:
            return self.loop(depth - 1)
        assignment = f"{self.place()} {pick(['=', '=', '+=', '-='])} {self.value()};"
        if self.is_simple or roll > 0.55:
            return assignment
        action = pick([assignment, assignment, "break;", "continue;", "{ t.x = s; s = t.y; }"])
        return f"if ({self.value(1)} {pick(['<', '>', '==', '!='])} {self.value(1)}) {action}"

    def loop(self, depth):
        pick = self.chance.choice
        i, bound = f"i{len(self.counters)}", pick(["n", "n", "m", "3", "4", "17"])
        heads = [f"= 0; {i} < {bound}; {i}++", f"= 1; {i} <= {bound}; ++{i}"] * 2
        heads += [f"= 0; {i} != {bound}; {i}++", f"= {bound}; {i} > 0; {i}--"]
        heads += [f"= m; {i} < {bound}; {i} += 2"]
        self.counters.append(i)
        body = " ".join(self.statement(depth) for _ in range(self.chance.randint(1, 3)))
        self.counters.pop()
        return f"for ({pick(COUNTERS)} {i} {pick(heads)}) {{ {body} }}"

    def text(self):
        type, number, pick = self.type, self.number, self.chance.choice
        keep = pick(["", "__attribute__((noinline))"])
        again = f"f{number}(b, a, n / 2, m, k)"
        ending = pick(["s", f"n > 1 ? {again} : s", f"n > 1 ? s + {again} : t.x"])
        return f"""
typedef struct {{ {type} x, y; }} Pair{number};
static {type} g{number}[1500], total{number};
{keep} Pair{number} turn{number}(Pair{number} p, {type} by) {{
    return (Pair{number}){{p.y, p.x + by}};
}}
{keep} static {type} f{number}({type} *a, {type} *b, int n, int m, {type} k) {{
    {type} s = 1, local[4] = {{1}};
    Pair{number} t = {{k, 2}};
    {self.loop(2)}
    {self.loop(1)}
    memcpy(&t, local + 1, sizeof t);
    total{number} += t.y;
    return {ending};
}}
static void test{number}(void) {{
    for (int distance = -9; distance < 40; distance += distance < 5 ? 1 : 12) {{
        for (int i = 0; i < 1500; i++) g{number}[i] = i * 7 % 23;
        total{number} = 0;
        {type} *a = g{number} + 200, s = f{number}(a, a + distance, 11 + zero + distance % 9, 2, 5);
        // Which NaN comes out depends on the order of the operands, which is ours to choose.
        for (int i = 0; i < 1500; i++) if (g{number}[i] != g{number}[i]) g{number}[i] = 0;
        double sum = total{number};
        printf("{number} %g %g %lx\\n", s == s ? (double)s : 0, sum == sum ? sum : 0,
               hash_of(g{number}, sizeof g{number}));
    }}
}}
"""


def generate(seed, count):
    chance = random.Random(seed)
    nests = "".join(Nest(chance, number).text() for number in range(count))
    calls = " ".join(f"test{number}();" for number in range(count))
    return f"{PRELUDE}{nests}int main(void) {{ {calls} }}\n"
