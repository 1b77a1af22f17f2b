"""LLVM's code calls, and is called by, that of the x86 back end."""

import io

import pytest
from against_gcc import assembly
from signatures import Generator, generate
from test_abi import AWKWARD, GUARDS

from weicc.libc.library import Library
from weicc.llvm import client
from weicc.llvm.objects import make_object
from weicc.machine.run import run
from weicc.toolchain.assembler import assemble
from weicc.toolchain.errors import ToolchainError
from weicc.toolchain.linker import link

pytestmark = pytest.mark.usefixtures("llvmlite")


def through_llvm(text, level):
    return make_object(assembly(text, "--backend=llvm", f"-O{level}"), "program.c", level)


def output_of(*objects):
    stdout = io.BytesIO()
    outcome = run(link(list(objects), [Library()]), ["a.out"], stdout=stdout, timeout=60)
    assert (outcome.status, outcome.report) == (0, None)
    return stdout.getvalue().decode()


def check_calls(callers, callees, level):
    for theirs, ours in ((callers, callees), (callees, callers)):
        others = assemble(assembly(ours), "ours.s"), assemble(GUARDS, "guards.s")
        assert output_of(through_llvm(theirs, level), *others) == "done\n"


@pytest.mark.parametrize("level", [0, 2])
def test_generated_signatures_in_both_directions(level):
    check_calls(*generate(seed=level, count=25), level)


def test_awkward_records():
    generator = Generator(seed=1)
    for definition, path, scalar in AWKWARD:
        generator.define(definition, [(path, scalar, 0)])
    check_calls(*generator.files(count=20), 0)


def test_the_library_has_what_llvm_turns_code_into():
    text = """
        #include <math.h>
        #include <stdio.h>
        volatile double three = 3, zero;
        volatile int four = 4;
        char text[100] = "four", other[100];
        int wide[100] = {1, 2};
        int main(void) {
            double x = three, angle = zero;
            long n = 0, m = 0;
            while (text[n]) n++;
            while (wide[m]) m++;
            for (int i = 0, size = four; i < size; i++) other[i] = text[i];
            for (int i = 0, size = four; i < size; i++) text[i] = text[i + 1];
            printf("%g %g %g %g ", pow(2, x), pow(10, x), exp2(four), sin(angle) + cos(angle));
            printf("%g %g %ld %ld %s %s", floor(x / 2), fmax(x, 1), n, m, text, other);
        }"""
    assert output_of(through_llvm(text, 2)) == "8 1000 16 1 1 3 4 2 our four"


def test_assembly_reaches_strings_and_statics():
    text = r"""
        int puts(const char *);
        static const char *same(const char *text) { return text; }
        int main(void) {
            const char *text;
            __asm__("lea %c1(%%rip), %%rdi; call %P2; jmp .L%=; .L%=:"
                    : "=a"(text) : "i"("é\"") , "i"(same) : "rdi");
            __asm__("jmp .L%=; .L%=:" :);
            puts(text);
        }"""
    assert output_of(through_llvm(text, 2)) == 'é"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("this is not LLVM", "expected top-level entity"),
        ("define i32 @f() {\n%a = add i32 %a, 1\nret i32 %a\n}", "own value"),
        # LLVM ends its process over this one.
        ('define void @f() { call void asm "nonsense", ""()\nret void }', "(?i)asm|mnemonic"),
    ],
)
def test_an_error_in_llvm_is_survived(text, message):
    with pytest.raises(ToolchainError, match=message):
        client.compile_module(text, "bad.c", 0)
    assert output_of(through_llvm("int main(void) { return 0; }", 0)) == ""
