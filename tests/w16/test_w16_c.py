"""C on w16: its library, its headers, and what it refuses."""

import re
import subprocess
from pathlib import Path

import pytest
from on_w16 import compile_for_w16, library, output_of, run_assembly

from weicc.compiler import model
from weicc.compiler.errors import CompileError
from weicc.compiler.ip16 import model as small_model
from weicc.compiler.options import Options
from weicc.compiler.pipeline import compile_source
from weicc.compiler.source import Source
from weicc.w16 import INCLUDE_FOLDER

HERE = Path(__file__).parent


def test_the_library_agrees_with_glibc(gcc, tmp_path):
    typed = b"a long line\nend"
    subprocess.run([gcc, "-w", HERE / "library.c", "-o", tmp_path / "test"], check=True)
    expected = subprocess.run([tmp_path / "test"], input=typed, capture_output=True, check=True)
    text = (HERE / "library.c").read_text()
    assert output_of(text, "-w", stdin=typed) == expected.stdout.decode()


def test_the_library_defines_all_that_its_headers_declare():
    headers = {path.name for path in Path(INCLUDE_FOLDER).glob("*.h")} - {"math.h", "float.h"}
    text = "".join(f"#include <{name}>\n" for name in sorted(headers))
    declared = re.findall(r"(?m)^\w[\w *]*?(\w+)\(", compile_for_w16(text, "-E"))
    assert len(declared) > 80
    assert all(name in library().find(name).labels for name in declared)


def test_the_heap_stops_short_of_the_stack():
    text = """#include <stdio.h>
        #include <stdlib.h>
        int main(void) { int n = 0; while (malloc(1000)) n++; printf("%d", n); }"""
    assert 55 <= int(output_of(text)) < 64


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_the_quine(level):
    text = (HERE.parents[1] / "steps" / "43-quines" / "quine.c").read_text()
    assert output_of(text, level) == text


def test_both_models_have_the_same_names():
    assert {*filter(str.isupper, vars(small_model))} == {*filter(str.isupper, vars(model))}


def test_one_process_compiles_for_each_machine_in_turn():
    def for_x86():
        return compile_source(Source("test.c", text), Options())

    text = "int main(void) { return sizeof(long *) * 10 + sizeof(int) + __INT_MAX__ % 2; }"
    before = for_x86()
    assert run_assembly(compile_for_w16(text)).status == 23
    assert for_x86() == before and "85" in before


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("double half(int n);", "w16 has no floating point, and this is 'double'"),
        ("int n = 1.5f;", "floating point, and this is 'float'"),
        ("int n = __builtin_inf() > 0;", "floating point"),
        ("int f(void) { return __builtin_sqrt(4); }", "floating point"),
        ("#include <math.h>", "w16 has no floating point"),
        ("typedef long long big;", "more than 32 bits, and this is 'long long'"),
        ("int n = 1LL;", "'long long'"),
        ("long n = 4294967296;", "'long long'"),
        ("#if 0x100000000\n#endif", "'long long'"),
        ("int n __attribute__((mode(DI)));", "'long long'"),
        ("__int128 n;", "'__int128'"),
        ("_Atomic struct { long a, b; } x, y; void f(void) { x = y; }", "atomic object of 8 bytes"),
        ('void f(void) { __asm__("nop"); }', "inline assembly"),
        ("int a[20000];", "the limit is 32,767 bytes"),
    ],
)
def test_refusals_name_the_line_and_the_thing(line, message):
    with pytest.raises(CompileError) as error:
        compile_for_w16(f"int first;\n{line}\n")
    assert re.search(r"test.c:2:", str(error.value)) and message in str(error.value)


@pytest.mark.parametrize(
    ("body", "report"),
    [
        ("long a = 100000, b = 0; return a / b;", r"division by zero.*from main \(test.c:3\)$"),
        ("return strlen(0);", r"null pointer.*\n  in strlen\n  called from main \(test.c:3\)$"),
        ('*"text" = 0;', r"string literal.*\n  in main \(test.c:3\)$"),
        ("char a[30000]; a[0] = 1; return main();", r"stack overflow.*\n  in main \(test.c:2\)"),
        ("assert(1 > 2);", r"^aborted.*from main \(test.c:3\)$"),
    ],
)
def test_a_fault_names_its_line_of_c(body, report):
    text = f"#include <assert.h>\nunsigned strlen(char *); int main(void) {{\n{body}\n}}"
    assert re.search(report, run_assembly(compile_for_w16(text, "-w")).report, re.DOTALL)
