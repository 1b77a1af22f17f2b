"""The assembler, the linker and the emulator, against what docs/w16.md says."""

import re
from itertools import product, repeat
from pathlib import Path

import pytest
from on_w16 import image_of, run_assembly

from weicc.machine.loader import LoadError
from weicc.toolchain.errors import ToolchainError
from weicc.w16 import manual
from weicc.w16.assembler import DIRECTIVES, SIZES, TEXT, assemble
from weicc.w16.image import Image
from weicc.w16.instructions import OPERATIONS, decode

MANUAL = (Path(__file__).parents[2] / "docs" / "w16.md").read_text(encoding="utf-8")


def main(lines):
    return ".globl main\nmain:\n" + lines.replace(" / ", "\n")


def words_of(line):
    data = assemble(line, "a.s").sections[TEXT]
    return [int.from_bytes(data[at : at + 2], "little") for at in range(0, len(data), 2)]


def test_the_manual_has_every_instruction_and_directive():
    assert manual.table() in MANUAL, "paste in what `python -m weicc.w16.manual` prints"
    assert all(f"`{name}" in MANUAL for name in [*DIRECTIVES, *SIZES])


def test_the_manual_s_example_of_an_encoding():
    line, words = re.search(r"`([^`]+)` is `(0x[^`]+)`", MANUAL).groups()
    assert words_of(line) == [int(word, 16) for word in words.split()]


def test_every_instruction_reads_back_as_it_was_written():
    places, values = ["r1", "sp", "[r5]", "[bp-4]", "[300]"], ["0", "-1", "r3+7"]
    for operation in OPERATIONS:
        choices = [places + values * (letter not in "dt") for letter in operation.operands]
        for operands in product(*choices):
            line = f"{operation.name} {', '.join(operands)}".strip()
            words = dict(zip((0, 2, 4), words_of(line), strict=False))
            assert decode(words.get, 0).spelt(repeat(None)) == line


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        ("mov r1, 'A' / add r1, 0b10 / ret ; a comment, with 'quotes\"", 67),
        ("add sp, -2 / mov [sp], 9 / pop r1 / ret", 9),
        ("mov r3, 5 / mov r1, r3+2 / ret", 7),
        ("push 3 / push 4 / mul [sp+2], [sp] / pop r1 / pop r1 / ret", 12),
        ("mov r1, 0x8001 / rol r1, 4 / ret", 0x18),
        ("mov r1, -1 / mulh r1, 0x80 / ret", 0x7F),
        ("mov r1, 1 / shl r1, 65535 / ret", 0),
        ("mov r1, -1 / add r1, 1 / mov r2, 9 / adc r1, 0 / ret", 1),
        ("cmp -32768, 1 / jl yes / halt 0 / yes: halt 1", 1),
        ("cmp 1, 2 / cmpc 1, 0 / je wrong / halt 0 / wrong: halt 1", 0),
        ('mov r2, 3 / copy a+1, a / halt [a+3] / .data / a: .ascii "\\1\\2\\3\\4" / .zero 1', 3),
        ('halt ["sp"] / .rodata / "sp": .short 42', 42),
        (".weak missing / halt missing+5", 5),
    ],
)
def test_programs(lines, status):
    outcome = run_assembly(main(lines))
    assert (outcome.status, outcome.report) == (status, None)


def test_the_console():
    echo = "in r1 / cmp r1, -1 / je done / out 1, r1+1 / jmp main / done: halt 0"
    assert run_assembly(main(echo), stdin=b"HAL\x00\xfe").output == "IBM\x01\udcff"


@pytest.mark.parametrize(
    ("lines", "status", "report"),
    [
        ("mov r1, 1 / idiv r1, 0", 136, r"division by zero\n  in main \(1.s:4\)$"),
        ("mov r1, [4]", 139, r"read through a null pointer \(address 0x0004\)\n  in main \(1.s:3"),
        ("mov r2, 1 / fill 0, 0", 139, "write through a null pointer"),
        ("mov [main], 0", 139, "write to code or a constant"),
        ("mov r2, 100 / copy sp, main", 139, "write past the end of memory"),
        ("call 0", 139, r"jump through a null pointer \(address 0x0000\)\n  in main \(1.s:3\)$"),
        ("jmp x / .data / x: .short 0", 139, "jump to something that is not code"),
        ("mov r1, 0", 132, r"past its last instruction; is a ret missing\?\n  in main \(1.s:3"),
        (".short 0xffff", 132, "bad instruction: 0xffff"),
        (".short 0x0400", 132, "bad instruction: 0x0400"),  # mov 0, 0
        ("out 3, 0", 132, "ports 1 and 2"),
        ("call main", 139, r"stack overflow.*\n  in main.*\n  called from main \(1.s:3\), "),
        ("sub sp, 0xfffe", 139, "stack overflow"),
        ("pop r1 / jmp main", 139, "stack underflow"),
        (
            "call f / ret / f: trap 0",
            132,
            r"trap.*\n  in f \(1.s:5\)\n  called from main \(1.s:3\)$",
        ),
    ],
)
def test_faults(lines, status, report):
    outcome = run_assembly(main(lines))
    assert outcome.status == status and re.search(report, outcome.report), outcome


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("mvo r1, 2", "w16 has no instruction 'mvo'; did you mean 'mov'?"),
        (".global main", "did you mean '.globl'?"),
        ("# a remark", "a comment starts with ';'"),
        ("mov r1", "'mov' takes two operands"),
        ("mov r1 2", "'mov' takes two operands, with a comma between"),
        ("mov r1,", "expected something like"),
        ("mov 5, r1", "'mov' writes to '5'"),
        ("add r1+1, 2", "'add' writes to 'r1+1'"),
        ("mov r1, [r2+r3]", "one register"),
        ("mov r1, [bp", "expected something like"),
        ("mov r1, 65536", "65536 does not fit in 16 bits"),
        ("mov r1, 010", "010 is not a number"),
        (".byte main", "only .short can hold"),
        ('.ascii "a', "never closed"),
        ('.ascii "\\q"', "the escapes are"),
        (".zero -1", "cannot be negative"),
        (".balign 3", "a power of two"),
        ("sp:", 'write "sp"'),
        ("main:", "'main' is already defined"),
    ],
)
def test_the_assembler_names_the_line_and_the_mistake(line, message):
    with pytest.raises(ToolchainError) as error:
        assemble(main(line), "a.s")
    assert str(error.value).startswith("a.s:3: error: ") and message in str(error.value)


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ([main("call putchr")], "1.s:3: error: 'putchr' is neither.*did you mean 'putchar'"),
        (["main: ret"], r"no 'main' function; 1.s has one, but it is static \(in assembly"),
        ([main("ret"), main("ret")], "'main' is defined twice: in 1.s and in 2.s"),
        ([main("ret / .data / big: .zero 65000")], r"does not fit.*\n.* big \(65,0"),
        ([".zero 4000000000"], "does not fit in w16's 64 KB"),
    ],
)
def test_link_errors(texts, message):
    with pytest.raises(ToolchainError, match=message):
        image_of(*texts)


def test_which_definition_counts():
    weak, strong = ".weak f\nf: halt 1", ".globl f\nf: halt 2"
    for files in ([weak, strong], [strong, weak]):
        assert run_assembly(main("jmp f"), *files).status == 2
    assert run_assembly(main("jmp f / f: halt 3"), strong).status == 3
    own = main("push 0 / call strchr / ret / .globl strchr / strchr: halt 4 / call strlen")
    assert run_assembly(own).status == 4


def test_an_image_is_whole_or_refused():
    data = image_of(main("ret")).to_bytes()
    assert Image.from_bytes(data).to_bytes() == data
    for damaged in [
        *(data[:end] for end in range(0, len(data), 7)),
        data[:4] + bytes(10) + data[14:],
    ]:
        with pytest.raises(LoadError):
            Image.from_bytes(damaged)
