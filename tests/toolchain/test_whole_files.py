"""Whole files against GNU as: directives, compilers' output, relaxation and line tables."""

import io
import pickle
import random

import pytest
from elftools.elf.elffile import ELFFile
from gnu_tools import SAMPLES, gnu_object, meaning, output_of, run_natively, sample, save_program

from weicc.toolchain.assembler import assemble
from weicc.toolchain.elf import read_object, write_object
from weicc.toolchain.linker import link
from weicc.toolchain.objects import ObjectFile


def assert_same_as_gnu(text, folder):
    assert meaning(assemble(text, "test.s")) == meaning(gnu_object(text, folder))


def with_start(*files):
    return link([assemble(sample("start.s"), "start.s"), *files], [])


@pytest.mark.parametrize("name", ["directives.s", "reserved_names.s", "start.s", "learners.s"])
def test_samples(gcc, tmp_path, name):
    assert_same_as_gnu(sample(name), tmp_path)


@pytest.mark.parametrize("syntax", ["att", "intel"])
@pytest.mark.parametrize(
    "options", ["-O0", "-O2 -g", "-O3 -fno-pie -march=nehalem", "-Os -fPIC -fcommon -fno-plt"]
)
def test_output_of_gcc(gcc, tmp_path, syntax, options):
    text = output_of(gcc, "-S", "-o-", f"-masm={syntax}", *options.split(), SAMPLES / "features.c")
    assert_same_as_gnu(text, tmp_path)
    assert run_natively(with_start(assemble(text, "features.s")), tmp_path) == 0


@pytest.mark.parametrize("options", [[], ["-fpic"]])
def test_output_of_chibicc(gcc, need, tmp_path, options):
    need("chibicc")
    text = output_of("chibicc", "-S", "-o", "-", *options, SAMPLES / "features.c")
    assert_same_as_gnu(text, tmp_path)
    assert run_natively(with_start(assemble(text, "features.s")), tmp_path) == 0


@pytest.mark.parametrize("seed", range(12))
def test_random_jumps_and_alignments(gcc, tmp_path, seed):
    choose = random.Random(seed)
    lines = []
    for n in range(1500):
        target = min(max(n + choose.randint(-14, 14), 0), 1499)
        lines += [f".L{n}:", f"{choose.choice(['jmp', 'jne'])} .L{target}"]
        lines.append(f".skip {choose.randint(1, 14)}, 0x90")
        if choose.random() < seed % 4 / 20:
            lines.append(choose.choice([".p2align 4,,10", ".p2align 3", ".balign 32"]))
    assert_same_as_gnu("\n".join(lines) + "\n", tmp_path)


def chain(length, gap):
    """Each jump only just reaches, until the one after it grows. The last is too far."""
    links = "".join(f"jmp .L{n}\n.skip 2\n.L{n - 1}:\n{gap}\n" for n in range(length))
    return links.replace(".L-1:", "") + f".skip 9\n.L{length - 1}:\n"


def test_a_chain_of_jumps_that_push_each_other_out_of_reach(gcc, tmp_path):
    assert_same_as_gnu(chain(300, ".skip 121"), tmp_path)


@pytest.mark.parametrize("gap", [".skip 121", ".skip 121\n.balign 1"])
def test_a_very_long_chain_ends_with_every_jump_long(gap):
    text = assemble(chain(10_000, gap), "chain.s").sections[0]
    assert text.size == 10_000 * (5 + 2 + 121) + 9


def test_padding_of_every_length(gcc, tmp_path):
    text = "".join(f".skip {n}, 0xcc\n.p2align 8\n" for n in range(1, 257))
    assert_same_as_gnu(text, tmp_path)


def test_a_line_means_what_it_should_in_each_file():
    def code(text):
        return assemble(".intel_syntax noprefix\n" + text, "test.s").sections[0].data.hex()

    for _ in range(2):
        assert code("mov eax, size") == "8b042500000000"
        assert code("size = 5\nmov eax, size\nsize = 6\nmov eax, size") == "b805000000b806000000"
        assert code("1: nop\njmp 1b\n1:\njmp 1b") == "90ebfdebfe"
        assert code("push 8\n.att_syntax\npush 8") == "6a08ff342508000000"


def test_files_as_people_save_them():
    text = sample("directives.s")
    saved = "\ufeff" + text.replace("\n", "\r\n") + "# caf\udce9"
    assert meaning(assemble(saved, "test.s")) == meaning(assemble(text, "test.s"))


def test_large_data():
    text = ".data\n.zero 1<<24\n" + "".join(f".quad x+{n}\n.long {n}\n" for n in range(20_000))
    _, data, bss = assemble(text + ".bss\n.zero 1<<30", "large.s").sections
    assert (len(data.data), len(data.relocations)) == (2**24 + 12 * 20_000, 20_000)
    assert (bss.size, bss.data) == (2**30, b"")


def test_an_object_survives_each_stored_form():
    file = assemble(sample("directives.s"), "test.s")
    assert meaning(ObjectFile.from_cache(file.to_cache())) == meaning(file)
    assert meaning(pickle.loads(pickle.dumps(file))) == meaning(file)
    assert meaning(read_object(write_object(file), "test.o")) == meaning(file)
    assert {"start", "shared", "fallback"} <= set(file.defined_names())
    assert not {"helper", "outside", "absent"} & set(file.defined_names())


@pytest.mark.parametrize("options", ["-O0", "-O2 -g -fPIC"])
def test_gcc_links_our_objects(gcc, tmp_path, options):
    text = output_of(gcc, "-S", "-o-", *options.split(), SAMPLES / "features.c")
    once = '.section .text.once,"axG",@progbits,once,comdat\n.globl once\nonce: jmp main\n'
    once += '.section .note.GNU-stack,"",@progbits\n'
    (tmp_path / "a.o").write_bytes(write_object(assemble(text + once, "a.s")))
    (tmp_path / "b.o").write_bytes(write_object(assemble(once, "b.s")))
    output_of(gcc, "a.o", "b.o", "-o", "program", folder=tmp_path)
    output_of(tmp_path / "program")


def line_rows(elf_bytes):
    dwarf = ELFFile(io.BytesIO(elf_bytes)).get_dwarf_info()
    programs = [dwarf.line_program_for_CU(unit) for unit in dwarf.iter_CUs()]
    states = [entry.state for program in programs for entry in program.get_entries()]
    return [(s.address, s.file, s.line, s.column) for s in states if s and not s.end_sequence]


def test_line_table_equals_gnu_as(gcc, tmp_path):
    choose = random.Random(1)
    text = '.file 1 "a.c"\n.file 2 "dir/b.h"\n'
    for _ in range(500):
        text += f".loc {choose.randint(1, 2)} {choose.randint(1, 30)} {choose.randint(0, 200)}\n"
        text += "jmp .Lend\n" * choose.randint(1, 6)
    text += ".Lend:\n"
    gnu_object(text, tmp_path)
    ours = write_object(assemble(text, "test.s"))
    assert line_rows(ours) == line_rows((tmp_path / "gnu.o").read_bytes())


def test_lines_of_the_assembly_itself():
    text = "# comment\nmain:\n  nop\n\n  nop\n  ret\n.data\n.long 1"
    rows = line_rows(write_object(assemble(text, "test.s", lines=True)))
    assert rows == [(0, 1, 3, 0), (1, 1, 5, 0), (2, 1, 6, 0)]


@pytest.mark.parametrize("from_gcc", [False, True])
def test_addr2line_finds_the_source(gcc, tmp_path, from_gcc):
    (tmp_path / "two.c").write_text("\n\nint main(void) { return 0; }\n")
    text = (
        '.file 1 "two.c"\n.globl main\n.type main,@function\nmain:\n.loc 1 3 1\nret\n.size main,1'
    )
    if from_gcc:
        text = output_of(gcc, "-g", "-S", "-o-", "two.c", folder=tmp_path)
    program = with_start(assemble("nop", "one.s", lines=True), assemble(text, "two.s"))
    symbols = ELFFile(io.BytesIO(program)).get_section_by_name(".symtab")
    address = hex(symbols.get_symbol_by_name("main")[0]["st_value"])
    found = output_of("addr2line", "-fse", save_program(program, tmp_path), address)
    assert found.split() == ["main", "two.c:3"]
