"""What the assembler says about wrong text, and that it never does anything worse."""

import contextlib
import re

import pytest
from gnu_tools import sample
from hypothesis import given, settings
from hypothesis import strategies as st
from test_encodings import HEADERS, SPECIAL_LINES

from weicc.toolchain.assembler import assemble
from weicc.toolchain.elf import write_object
from weicc.toolchain.errors import ToolchainError
from weicc.toolchain.linker import link

INTEL_MISTAKES = {
    "mvo rax, 1": "unknown instruction 'mvo'; did you mean 'mov'?",
    "again": "a label needs a ':'",
    ".L3": "a label needs a ':'",
    "mov eax, rbx": "differ in size: 32 and 64 bits",
    "mov rax, BYTE PTR [rbx]": "movzx or movsx",
    "mov [rax], 1": "ambiguous",
    "mov [rax], 0x80000000": "ambiguous",
    "movzx eax, [rax]": "ambiguous",
    "mov [rax], [rbx]": "only one memory operand",
    "mov 1, rax": "are the operands swapped?",
    "idiv 3": "cannot take a number",
    "add rax": "takes 2 operands, not 1",
    "cqo rax": "takes no operands, not 1",
    "add rax, 1<<40": "move it into a register first",
    "mov al, 256": "256 does not fit in 8 bits",
    "push eax": "needs a 64-bit operand",
    "sete eax": "needs an 8-bit operand",
    "shl rax, rdi": "the register cl",
    "movzx rax, eax": "clears its upper half",
    "addsd xmm0, rax": "cannot take an xmm register and a 64-bit register",
    "mov ah, sil": "ah, bh, ch and dh",
    "je rax": "needs a label",
    "mov rax, [rbx*3]": "1, 2, 4 or 8",
    "mov rax, [rbx-rcx]": "[base + index*scale + offset]",
    "mov rax, [al]": "64-bit general registers",
    "mov rax, [rbp-8": "missing ']'",
    "mov rax, rbp-8": "square brackets",
    "mov rax 5": "is a comma missing",
    "mov rax,": "is missing",
    "mov rax, 12z": "'12z' is not a number",
    "mov rax, $5": "AT&T",
    "mov dword [rax], 1": "PTR is missing",
    "lea rax, [rip+byte]": "'byte' is a reserved word",
    "call and": "'and' is a reserved word",
    "vaddsd xmm0, xmm1, xmm2": "AVX is not supported",
    "jmp .L9": "the label '.L9' is not defined",
    "jmp 1b": "no label '1:' before",
    "jmp 1f": "no label '1:' after",
    "main: ret": "'main' is already defined",
    "call f@PTL": "did you mean 'plt'?",
    ".glbol main": "did you mean '.globl'?",
    ".macro twice": "not supported",
    '.string "open': "no closing quote",
    "/* open": "no closing */",
    ".long 1/0": "division by zero",
    ".long main+main": "cannot be added",
    ".zero 1<<60": "too large",
    ".bss; .zero 1<<60": "too large",
    ".fill 1<<40, 8": "too large",
    ".zero -1": "negative",
    ".comm x, 1<<60": "out of range",
    ".p2align 60": "out of range",
    ".align 3": "power of two",
    ".bss; ret": "only zeros",
    "a = b; b = a": "in terms of itself",
    "a: .skip b-a+1; b:": "never settles",
    ".loc 1 2": "file 1 has no name",
    ".section __TEXT,__text": "macOS",
    ".long " + "(" * 5000: "too deeply nested",
    "m\0o\0v\0": "UTF-16",
}
ATT_MISTAKES = {
    "mov rax, 5": "'.intel_syntax noprefix'",
    "mov eax, DWORD PTR [rbp-4]": "'.intel_syntax noprefix'",
    "idiv rdi": "'.intel_syntax noprefix'",
    "movl %rax, %rbx": "means 32 bits",
    "mov %rxa, %rbx": "did you mean '%rax'?",
    "mov %rax, $1": "cannot be a number",
    "mov (%rax,%rsp), %rax": "rsp cannot be an index",
}
CASES = [("intel", *case) for case in INTEL_MISTAKES.items()]
CASES += [("att", *case) for case in ATT_MISTAKES.items()]


@pytest.mark.parametrize(("syntax", "line", "words"), CASES, ids=lambda text: repr(text[:24]))
def test_mistakes(syntax, line, words):
    with pytest.raises(ToolchainError) as error:
        assemble(f"{HEADERS[syntax]}main:\n\t{line}\n\n", "my file.s")
    message, shown = str(error.value).split("\n")
    assert message.startswith("my file.s:3: error: ")
    assert words in message
    assert shown.startswith("    " + line[:100].replace("\0", "?"))


@pytest.mark.parametrize(
    ("line", "code"), [("mov $1, (%rax)", "c70001000000"), (".byte 257", "01")]
)
def test_what_gnu_as_only_warns_about(capsys, line, code):
    for _ in range(2):
        assert assemble(line, "test.s").sections[0].data.hex() == code
        assert capsys.readouterr().err.startswith("test.s:1: warning: ")


TEXTS = [sample(name) for name in ("directives.s", "reserved_names.s", "start.s")]
TEXTS += [HEADERS[syntax] + lines for syntax, lines in SPECIAL_LINES.items()]
TEXTS += ['.file 1 "a.c"\n.type f,@function\nf:\n.loc 1 2 3 is_stmt 0 view .LVU1\nret\n.size f,.-f']
TOKENS = [re.findall(r"[\w.]+|\s+|.", text) for text in TEXTS]
ODD_TOKENS = [
    "",
    "1<<62",
    "-1",
    "9" * 5000,
    "²",
    "٣",
    "\udcff",
    "\\",
    "'",
    "/*",
    "\x0c",
    ".debug_info",
]
VOCABULARY = sorted({token for tokens in TOKENS for token in tokens}) + ODD_TOKENS * 5


@settings(max_examples=400, derandomize=True, database=None, deadline=None)
@given(st.randoms(use_true_random=False), st.booleans())
def test_mutated_assembly_is_assembled_or_refused(choose, lines):
    tokens = list(choose.choice(TOKENS))
    for _ in range(choose.randint(1, 3)):
        start = choose.randrange(len(tokens))
        tokens[start : start + choose.randint(0, 2)] = [choose.choice(VOCABULARY)]
    try:
        file = assemble("".join(tokens), "test.s", lines)
    except ToolchainError as error:
        assert re.fullmatch(r"test\.s:[1-9]\d*: error: .+\n.*", str(error))
        return
    assert write_object(file).startswith(b"\x7fELF")
    with contextlib.suppress(ToolchainError):
        link([file], [])
