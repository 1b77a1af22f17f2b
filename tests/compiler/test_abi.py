"""weicc's objects and gcc's call each other, natively."""

import pytest
from against_gcc import LEVELS, assembly, link_and_run, saved
from signatures import Generator, generate

CALLEE_SAVED = ["rbx", "rbp", "r12", "r13", "r14", "r15"]
MARKS = list(enumerate(CALLEE_SAVED, start=-1000))
# guarded(f) calls f, and traps unless the callee-saved registers survive and the x87 is empty.
# check_stack() traps unless the stack is aligned.
GUARDS = "\n".join(
    [
        ".intel_syntax noprefix\n.globl guarded, check_stack\nguarded:",
        *[f"push {register}\nmov {register}, {mark}" for mark, register in MARKS],
        "push rax\ncall rdi\npop rax",
        "fnstsw ax\ntest ax, 0x3840\njnz broken",
        *[f"cmp {register}, {mark}\njne broken\npop {register}" for mark, register in MARKS[::-1]],
        "ret",
        "check_stack:\nlea rax, [rsp+8]\ntest al, 15\njnz broken\nret",
        "broken:\nud2",
        '.section .note.GNU-stack,"",@progbits\n',
    ]
)


AWKWARD = [
    ("struct { struct __attribute__((packed)) { int a; char b; } m[2]; }", ".m[1].a", "int"),
    ("struct __attribute__((packed)) { char a; short m; }", ".m", "short"),
    ("struct { float a; int : 0; float m; }", ".m", "float"),
    ("struct { float m; int : 8; }", ".m", "float"),
    ("struct { long : 64; double m; }", ".m", "double"),
    ("struct { double m; int none[0]; }", ".m", "float"),
    ("struct { float m; int rest[]; }", ".m", "float"),
    ("struct { struct {} none; double m; }", ".m", "double"),
    ("struct { _Alignas(16) float m; }", ".m", "float"),
    ("struct { _Alignas(32) char m; }", ".m", "char"),
    ("struct { char a; _Alignas(8) float m; }", ".m", "float"),
    ("union { long double m; }", ".m", "long double"),
    ("union { long double m; int a; }", ".m", "long double"),
    ("union { long double m; long a[2]; }", ".m", "long double"),
    ("union { long double m; double a; }", ".m", "long double"),
    ("union { float m; int a : 3; }", ".m", "float"),
]


def check_calls(gcc, folder, callers, callees, level):
    guards = saved(folder / "guards.s", GUARDS)
    for ours, theirs in ((callers, callees), (callees, callers)):
        inputs = saved(folder / "ours.s", assembly(ours, level)), saved(folder / "gcc.c", theirs)
        assert link_and_run(gcc, folder, guards, *inputs) == ["done"]


@pytest.mark.parametrize(("seed", "level"), list(enumerate(LEVELS)))
def test_generated_signatures_in_both_directions(gcc, tmp_path, seed, level):
    check_calls(gcc, tmp_path, *generate(seed, count=60), level)


@pytest.mark.parametrize("level", LEVELS)
def test_awkward_records(gcc, tmp_path, level):
    generator = Generator(seed=1)
    for definition, path, scalar in AWKWARD:
        generator.define(definition, [(path, scalar, 0)])
    check_calls(gcc, tmp_path, *generator.files(count=40), level)


@pytest.mark.parametrize("level", LEVELS)
def test_upper_bits_of_narrow_values_are_ignored(gcc, tmp_path, level):
    """gcc's side is told that everything is a long, so that it can fill the upper bits."""
    types = ["signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "_Bool"]
    ours = "int printf(const char *, ...);\n"
    theirs = "#define DIRTY 0x123456789abcde01\n"
    calls = ""
    for index, type in enumerate(types):
        parameters = ", ".join(f"{type} {name}" for name in "abcdefg")
        ours += f"""{type} give{index}(void);
            void take{index}({parameters}) {{
                printf("%ld %ld %ld\\n", (long)a, (long)g, (long)give{index}());
            }}"""
        theirs += f"long give{index}(void) {{ return DIRTY; }} void take{index}();\n"
        calls += f"take{index}({', '.join(['DIRTY'] * 7)});"
    inputs = (
        saved(tmp_path / "ours.s", assembly(ours, level)),
        saved(tmp_path / "gcc.c", f"{theirs}int main(void) {{ {calls} }}"),
    )
    values = [1, 1, 0xDE01 - 2**16, 0xDE01, 0x9ABCDE01 - 2**32, 0x9ABCDE01, 1]
    assert link_and_run(gcc, tmp_path, *inputs) == [f"{each} {each} {each}" for each in values]
