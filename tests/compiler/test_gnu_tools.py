"""Our assembly, through GNU as and ld as a PIE with no warning, behaves as gcc's own does."""

from pathlib import Path

import pressure
import pytest
from against_gcc import LEVELS, assembly, assert_same_as_gcc, link_and_run, output_of, saved

from weicc.libc.library import Library
from weicc.toolchain.assembler import assemble
from weicc.toolchain.linker import link

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.c"))
INTEL_WORDS = """
    al ah ax eax rax bl bh bx ebx rbx cl ch cx ecx rcx dl dh dx edx rdx axl bxl cxl dxl
    sil si esi rsi dil di edi rdi spl sp esp rsp bpl bp ebp rbp rip eip riz eiz ip
    r8 r8b r8w r8d r15 r15b r16 cs ds es fs gs ss st st0 mm0 mm7 xmm0 xmm31 ymm1 zmm2 tmm3 k0 k7
    cr0 cr15 dr7 db0 tr3 bnd0 byte word dword fword qword mmword tbyte oword xmmword ymmword
    zmmword ptr near far offset flat and or not xor mod shl shr eq ne lt le gt ge
    RAX Byte SHORT OFFSET size type length mov rep lock $ $x
""".split()  # noqa: SIM905
# Each use of a name: its declaration, and an expression that is then 1.
USES = {
    "variable": ("int NAME = 1, *to_NAME = &NAME;", "NAME * *to_NAME"),
    "static": ("static int NAME[2] = {0, 1};", "NAME[1]"),
    "function": ("int NAME(void) { return 1; } int (*to_NAME)(void) = NAME;", "NAME() * to_NAME()"),
    "static function": ("static int NAME(void) { return 1; }", "NAME()"),
    "static local": ("", "({ static int NAME = 1; NAME; })"),
    "thread-local": ("_Thread_local int NAME = 1;", "NAME"),
    "static thread-local": ("static _Thread_local int NAME = 1;", "NAME"),
    "weak": ("__attribute__((weak)) int NAME = 1;", "NAME"),
    "missing weak": ("__attribute__((weak)) int NAME(void);", "!NAME"),
    "extern variable": ("extern int NAME;", "NAME"),
    "extern function": ("int NAME(void);", "NAME() * ({ int (*p)(void) = NAME; p(); })"),
    "extern thread-local": ("extern _Thread_local int NAME;", "NAME"),
}


def run_on_own_tools(folder, *assemblies):
    program = folder / "own"
    program.write_bytes(link([assemble(text, "program.s") for text in assemblies], [Library()]))
    program.chmod(0o755)
    return output_of(program).splitlines()


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_program(gcc, tmp_path, path):
    text = path.read_text(encoding="utf-8")
    assert_same_as_gcc(gcc, tmp_path, text)
    assert run_on_own_tools(tmp_path, assembly(text)) == link_and_run(gcc, tmp_path, path)


def test_register_pressure(gcc, tmp_path):
    assert_same_as_gcc(gcc, tmp_path, pressure.generate(seed=1, count=30))


def for_each_word(template):
    return "".join(template.replace("NAME", word) + "\n" for word in INTEL_WORDS)


@pytest.mark.parametrize("use", USES)
def test_names_that_mean_something_in_intel_syntax(gcc, tmp_path, use):
    declaration, expression = USES[use]
    main = f"""int printf(const char *, ...);
        int main(void) {{ printf("%d\\n", {for_each_word(f"{expression} +")} 0); }}"""
    texts = [for_each_word(declaration) + main]
    if use.startswith("extern"):
        texts.append(for_each_word(USES[use.removeprefix("extern ")][0]))
    assemblies = [assembly(text, LEVELS[0]) for text in texts]
    inputs = [saved(tmp_path / f"{index}.s", text) for index, text in enumerate(assemblies)]
    assert link_and_run(gcc, tmp_path, *inputs) == [str(len(INTEL_WORDS))]
    assert run_on_own_tools(tmp_path, *assemblies) == [str(len(INTEL_WORDS))]
