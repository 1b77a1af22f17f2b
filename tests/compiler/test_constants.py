"""Arithmetic and conversions give gcc's results, both when folded and when the program runs."""

import itertools

import pytest
from against_gcc import LEVELS, assert_same_as_gcc

INTEGERS = ["_Bool", "signed char", "unsigned char", "short", "unsigned short"]
INTEGERS += ["int", "unsigned", "long", "unsigned long"]
# For each type: its suffix, its smallest subnormal and nearly its largest value.
FLOATS = {
    "float": ("f", "0x1p-149", "3.4e38"),
    "double": ("", "0x1p-1074", "1.7e308"),
    "long double": ("L", "0x1p-16445", "1.1e4932"),
}
BIT_PATTERNS = [0, 1, 0x80, 0xFF7F, 0x8000_0000, 0xFFFF_FFFF, 0x100_0001, 0x20_0000_0000_0001]
BIT_PATTERNS += [2**63 - 1, 2**63, 2**63 + 2**39 + 1, 2**63 + 1025, 2**64 - 1]
PRELUDE = """
int printf(const char *, ...);
static void show(int line, long double x) {
    if (x != x) printf("%d nan\\n", line); else printf("%d %La\\n", line, x);
}
#define SHOW(x) show(__LINE__, x)
"""


def check(gcc, folder, definitions, expressions):
    body = "".join(f"SHOW({each});\n" for each in expressions)
    text = f"{PRELUDE}{definitions}\nint main(void) {{\n{body}}}\n"
    assert_same_as_gcc(gcc, folder, text, [LEVELS[0], LEVELS[-1]])


def check_table(gcc, folder, type, expressions):
    """A static initialiser has to be folded."""
    table = f"static {type} table[] = {{\n" + ",\n".join(expressions) + "};\n"
    loop = f"for (int i = 0; i < {len(expressions)}; i++) show(i, table[i]);"
    assert_same_as_gcc(gcc, folder, f"{PRELUDE}{table}int main(void) {{ {loop} }}", LEVELS[:1])


def float_values(type):
    suffix, smallest, largest = FLOATS[type]
    finite = ["0.0", "-0.0", "1.0", "-3.0", "0.1", "1e-20", smallest, f"-{smallest}", largest]
    return [f"({each}{suffix})" for each in [*finite, "1e9999", "-1e9999"]] + [f"({type})(0.0/0.0)"]


@pytest.mark.parametrize("type", FLOATS)
def test_folded_floating_point(gcc, tmp_path, type):
    values = float_values(type)
    operators = ["+", "-", "*", "/", "<", "<=", "==", "!=", "&&"]
    expressions = [" ".join(each) for each in itertools.product(values, operators, values)]
    expressions += [f"({to}){value}" for to in [*FLOATS, "_Bool"] for value in values]
    expressions += [f"{operator}{value}" for operator in "-!" for value in values]
    check_table(gcc, tmp_path, "long double", expressions)


@pytest.mark.parametrize("type", FLOATS)
def test_floating_point_at_run_time(gcc, tmp_path, type):
    values = float_values(type)
    comparisons = [f"a {operator} b" for operator in ("<", "<=", ">", ">=", "==", "!=")]
    body = "".join(f"SHOW(a {operator} b);\n" for operator in "+-*/")
    for each in [*comparisons, "a", "!a", "a == 0"]:
        body += f"SHOW({each}); if ({each}) SHOW(1); SHOW(!({each}) ? 2 : 3);\n"
    text = f"""{PRELUDE}{type} values[] = {{{", ".join(values)}}};
        static void both({type} a, {type} b) {{ {body} SHOW(-a); }}
        int main(void) {{
            for (int i = 0; i < {len(values)}; i++)
                for (int j = 0; j < {len(values)}; j++) both(values[i], values[j]);
        }}"""
    assert_same_as_gcc(gcc, tmp_path, text)


def convertible(source, target):
    """Values of one type for which C defines the conversion to the other."""
    if source in INTEGERS:
        return [f"({source}){each}UL" for each in BIT_PATTERNS]
    values = ["0.0", "-0.9", "0.5", "1.5", "127.9"]
    if "unsigned" not in target:
        values += ["-1.5", "-128.9"]
    if target in ("unsigned", "long", "unsigned long", *FLOATS):
        values += ["2147483648.5", "4e9"]
    if target in ("unsigned long", *FLOATS):
        values += ["0x1p63", "0x1.0000000000000002p63", "1.8e19"]
    return [f"({source}){each}L" for each in values]


PAIRS = list(itertools.product([*INTEGERS, *FLOATS], repeat=2))


def test_folded_conversions(gcc, tmp_path):
    expressions = [f"({to}){value}" for source, to in PAIRS for value in convertible(source, to)]
    check_table(gcc, tmp_path, "long double", expressions)


def test_conversions_at_run_time(gcc, tmp_path):
    definitions, expressions = "", []
    for index, (source, target) in enumerate(PAIRS):
        values = convertible(source, target)
        definitions += f"""{source} from{index}[] = {{{", ".join(values)}}};
            int convert{index}(void) {{
                for (int i = 0; i < {len(values)}; i++) SHOW(({target})from{index}[i]);
                return 0;
            }}\n"""
        expressions.append(f"convert{index}()")
    check(gcc, tmp_path, definitions, expressions)


def test_folded_integers(gcc, tmp_path):
    values = ["7", "(-3)", "3u", "0xFFFFFFFFu", "(-5L)", "0x100000001", "(-2UL)", "(char)200"]
    operators = ["+", "-", "/", "%", "&", "|", "^", "<", ">=", "=="]
    expressions = [" ".join(each) for each in itertools.product(values, operators, values)]
    expressions += [f"{value} {rest}" for value in values for rest in ("* 9", "<< 3", ">> 31")]
    expressions += [f"{operator}{value}" for operator in "-~!" for value in values]
    check_table(gcc, tmp_path, "long double", expressions)
