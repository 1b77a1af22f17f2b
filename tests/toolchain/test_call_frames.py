"""The .cfi_ directives give the same rules, at the same addresses, as with GNU as."""

import io

import pytest
from elftools.dwarf.callframe import FDE
from elftools.elf.elffile import ELFFile
from gnu_tools import SAMPLES, gnu_object, output_of

from weicc.toolchain.assembler import assemble
from weicc.toolchain.elf import write_object
from weicc.toolchain.errors import ToolchainError

EVERY_DIRECTIVE = """
.cfi_sections .eh_frame
f: .cfi_startproc
nop; .cfi_def_cfa %rbp, 32; .cfi_offset %rbx, -24; .cfi_offset 12, 16
.skip 100; .cfi_remember_state; .cfi_adjust_cfa_offset 4096; .cfi_rel_offset r13, 8
.skip 70000; .cfi_restore_state; .cfi_adjust_cfa_offset -8; .cfi_restore rbx
jmp f; .cfi_def_cfa_register rsp; .cfi_undefined rip; .cfi_same_value r14
.pushsection .text.cold; .cfi_startproc; nop; .cfi_def_cfa_offset 8*3; ret; .cfi_endproc
.popsection
nop; .cfi_register r15, rax; .cfi_escape 0x0e, 48
ret; .cfi_endproc
"""


def tables(object_bytes):
    def rules(row):
        return {key: repr(value) for key, value in row.items()}

    entries = ELFFile(io.BytesIO(object_bytes)).get_dwarf_info().EH_CFI_entries()
    return sorted(
        (
            (each["address_range"], [rules(row) | {"pc": row["pc"] - start} for row in rows])
            for each in entries
            if isinstance(each, FDE)
            for start, rows in [(each["initial_location"], each.get_decoded().table)]
        ),
        key=lambda table: table[0],
    )


@pytest.mark.parametrize("from_gcc", [False, True])
def test_the_tables_equal_those_of_gnu_as(gcc, tmp_path, from_gcc):
    text = EVERY_DIRECTIVE
    if from_gcc:
        text = output_of(gcc, "-O2", "-S", "-o-", SAMPLES / "features.c")
    gnu_object(text, tmp_path)
    expected = tables((tmp_path / "gnu.o").read_bytes())
    assert len(expected) >= 2
    assert tables(write_object(assemble(text, "test.s"))) == expected


def test_a_function_that_cannot_be_described_is_left_out():
    text = ".cfi_startproc; .cfi_signal_frame; ret; .cfi_endproc; .cfi_offset rbx, -16"
    assert tables(write_object(assemble(text, "test.s"))) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ret", "test.s:1: error: this .cfi_startproc has no .cfi_endproc"),
        (".cfi_startproc", "has no .cfi_endproc"),
        (".cfi_ofset rbx, -16", "did you mean '.cfi_offset'"),
        (".cfi_offset rbx", "takes 2 argument"),
        (".cfi_offset rbx, -12", "multiple of 8"),
        (".cfi_restore 300", "not the number of a register"),
        (".cfi_restore_state", "no .cfi_remember_state"),
        (".cfi_adjust_cfa_offset -16", "cannot be negative"),
    ],
)
def test_mistakes(text, words):
    with pytest.raises(ToolchainError, match=words):
        assemble(f".cfi_startproc\n{text}", "test.s")
