"""The linker: symbol rules, archives, gcc's objects, the executable's shape, and its messages."""

import io
import random
import re

import pytest
from elftools.elf.elffile import ELFFile
from gnu_tools import SAMPLES, output_of, run_natively, sample, save_program

from weicc.toolchain.archive import Archive
from weicc.toolchain.assembler import assemble
from weicc.toolchain.elf import read_object, write_object
from weicc.toolchain.errors import ToolchainError
from weicc.toolchain.linker import link
from weicc.toolchain.objects import ObjectFile

START = assemble(sample("start.s"), "start.s")


def files(*texts):
    intel = ".intel_syntax noprefix\n"
    return [START, *(assemble(intel + text, f"{name}.s") for name, text in zip("abcd", texts))]  # noqa: B905


def function(name, body, binding="globl"):
    return f".text\n.{binding} {name}\n{name}: {body}; ret\n"


def refusal(objects, libraries=()):
    with pytest.raises(ToolchainError) as error:
        link(objects, libraries)
    return str(error.value)


def archive_of(folder, flags, **members):
    for name, text in members.items():
        (folder / f"{name}.o").write_bytes(write_object(files(text)[1]))
    output_of("ar", flags, "lib.a", *(f"{name}.o" for name in members), folder=folder)
    return Archive((folder / "lib.a").read_bytes(), "lib.a")


MAIN = function("main", "call f")
WEAK_F, STRONG_F = function("f", "mov eax, 1", "weak"), function("f", "mov eax, 2")
ONCE = '.section .text.f,"axG",@progbits,f,comdat\n.globl f\nf: mov eax, {}; ret'
READ_X = function("main", "mov eax, [rip+x]")
CONSTRUCTOR = """c: imul eax, [rip+x], 4; add eax, {}; mov [rip+x], eax; ret
    .section .init_array{}, "aw"; .quad c; .comm x, 4"""


@pytest.mark.parametrize(
    ("texts", "status"),
    [
        ([MAIN, WEAK_F], 1),
        ([MAIN + WEAK_F, STRONG_F], 2),
        ([MAIN, STRONG_F, WEAK_F], 2),
        ([MAIN, ONCE.format(3), ONCE.format(4)], 3),
        ([".weak g\n" + function("main", "mov rax, [rip+g@GOTPCREL]; add eax, 5")], 5),
        ([READ_X + ".comm x, 4", ".data; .globl x; x: .long 6"], 6),
        ([READ_X + ".comm x, 4", ".data; .weak x; x: .long 6"], 0),
        ([function("main", "mov eax, OFFSET seven"), ".globl seven; seven = 7"], 7),
        ([MAIN + "f: mov eax, 8; ret", STRONG_F], 8),
        (
            [
                READ_X + CONSTRUCTOR.format(3, ""),
                CONSTRUCTOR.format(2, ".00200"),
                CONSTRUCTOR.format(1, ".00101"),
            ],
            0b01_10_11,
        ),
        (
            [
                function("main", "lea rax, [rip+__stop_set]; sub rax, OFFSET __start_set"),
                '.section set,"a"; .long 1',
                '.section set,"a"; .long 1, 2',
            ],
            12,
        ),
    ],
)
def test_symbol_rules(gcc, tmp_path, texts, status):
    assert run_natively(link(files(*texts), []), tmp_path) == status


def test_common_symbols_take_the_largest_size_and_alignment():
    program = link(files(READ_X + ".comm y, 1; .comm x, 4, 64", ".comm x, 400, 4"), [])
    [x] = ELFFile(io.BytesIO(program)).get_section_by_name(".symtab").get_symbol_by_name("x")
    assert (x["st_size"], x["st_value"] % 64) == (400, 0)


@pytest.mark.parametrize("flags", ["rcs", "rcS"])
def test_archive_members_are_taken_on_demand(gcc, tmp_path, flags):
    library = archive_of(
        tmp_path,
        flags,
        a_member_with_a_long_name=function("g", "mov eax, 9"),
        unused=function("main", "call nowhere") + function("h", "nop") + function("length", "nop"),
        first=function("f", "call g"),
    )
    assert library.find("g").name == "lib.a(a_member_with_a_long_name.o)"
    assert library.find("nowhere") is None
    assert run_natively(link(files(MAIN + ".weak h; .quad h"), [library]), tmp_path) == 9
    assert "did you mean 'length'?" in refusal(files(function("main", "call lenght")), [library])
    assert "duplicate symbol 'main'" in refusal(files(function("main", "call h")), [library])


def test_a_program_may_redefine_part_of_a_built_in_library(gcc, tmp_path):
    class Library:
        def find(self, symbol):
            return files(function("f", "call g") + function("g", "mov eax, 1"))[1]

    program = link(files(MAIN + function("g", "mov eax, 2")), [Library()])
    assert run_natively(program, tmp_path) == 2


@pytest.mark.parametrize(
    "options", ["-O0 -g", "-O2 -fPIC -g -gz", "-O2 -fno-pie -ffunction-sections -fdata-sections"]
)
def test_objects_made_by_gcc(gcc, tmp_path, options):
    output_of(gcc, "-c", *options.split(), SAMPLES / "features.c", folder=tmp_path)
    file = read_object((tmp_path / "features.o").read_bytes(), "features.o")
    program = link([START, file], [])
    assert run_natively(program, tmp_path) == 0
    assert link([START, file], []) == program
    output_of("readelf", "--all", "--debug-dump=info,line", save_program(program, tmp_path))


def test_thread_local_variables_keep_their_alignment(gcc, tmp_path):
    text = function("main", "mov rax, fs:0; add rax, [rip+b@gottpoff]; add eax, fs:a@tpoff")
    text += ".section .tdata; a: .long 3; .section .tbss; .balign 256; b: .zero 5"
    assert run_natively(link(files(text), []), tmp_path) == 3


def test_shape_of_the_executable():
    text = function("main", "nop") + ".size main, .-main; .data; .long 1; .bss; .zero 1<<28"
    program = link(files(text), [])
    elf = ELFFile(io.BytesIO(program))
    constants, code, data = elf.iter_segments("PT_LOAD")
    assert [segment["p_flags"] for segment in (constants, code, data)] == [4, 5, 6]
    assert constants["p_offset"] == 0 and constants["p_filesz"] >= 64 + 56 * elf["e_phnum"]
    assert (code["p_vaddr"] + code["p_memsz"]) >> 21 < data["p_vaddr"] >> 21
    assert data["p_memsz"] > 2**28 and len(program) < 4096
    assert elf.get_section_by_name(".symtab").get_symbol_by_name("main")[0]["st_size"] == 2


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (
            [function("main", "call cuont"), function("count", "nop")],
            "error: undefined symbol 'cuont'; did you mean 'count'?\n    used by 'main' in a.s",
        ),
        ([STRONG_F], "error: the program has no 'main' function"),
        (["main: ret"], "a.s has one, but it is static (in assembly: not .globl)"),
        ([function("_main", "nop")], "no leading underscore"),
        ([MAIN, STRONG_F, STRONG_F], "duplicate symbol 'f': it is defined in both b.s and c.s"),
        ([READ_X + ".section mine; x: .long 1"], "the section 'mine' is used, but is not loaded"),
        ([MAIN + STRONG_F + ".byte main"], "the address of 'main' does not fit"),
        ([MAIN + ".comm f, 1<<30; .comm g, 1<<30"], "the program is too large"),
        ([MAIN + STRONG_F + ".type f, @gnu_indirect_function"], "(ifunc), which is not supported"),
    ],
)
def test_messages(texts, message):
    assert message in refusal(files(*texts))


def test_no_entry_point():
    assert "no '_start'" in refusal([])


def test_files_of_the_wrong_kind():
    program = link(files(MAIN, STRONG_F), [])
    for_arm = write_object(START)[:18] + b"\xb7" + write_object(START)[19:]
    for data, message in [(b"", "not an ELF"), (program, "a program"), (for_arm, "not for x86-64")]:
        with pytest.raises(ToolchainError, match=f"^x.o: error: .*{message}"):
            read_object(data, "x.o")
    with pytest.raises(ToolchainError, match="not an archive"):
        Archive(program, "x.a")
    with pytest.raises(ToolchainError, match="damaged"):
        ObjectFile.from_cache(START.to_cache()[:-9])


def test_damaged_archives_and_objects_get_a_message(gcc, tmp_path):
    text = ONCE.format(1) + "\n.data; .quad main; .text; mov rax, [rip+c@GOTPCREL]; .comm c, 8"
    archive_of(tmp_path, "rcs", member=text)
    whole = (tmp_path / "lib.a").read_bytes()
    choose, objects, refused = random.Random(0), files(MAIN), 0
    for _ in range(600):
        data = bytearray(whole[: choose.randrange(len(whole))] if choose.random() < 0.1 else whole)
        for _ in range(3 if data else 0):
            data[choose.randrange(len(data))] = choose.choice([0, 1, 2, 9, 0x80, 0xFF])
        try:
            link(objects, [Archive(bytes(data), "lib.a")])
        except ToolchainError as error:
            assert re.match(r"((lib\.a.*|a\.s): )?error: ", str(error), re.S)
            refused += 1
    assert refused > 100
