"""Every instruction, over a matrix of operands, against GNU as in both syntaxes.

The table is only asked for its mnemonics. Which operands each takes is for GNU as to say.
"""

import contextlib
import itertools
import re

import pytest
from gnu_tools import complaints_of_gnu_as, gnu_object, meaning, relocations

from weicc.toolchain.assembler import assemble
from weicc.toolchain.errors import ToolchainError
from weicc.toolchain.forms import all_mnemonics

HEADERS = {"intel": ".intel_syntax noprefix\n", "att": ".att_syntax\n"}
SIZES = ["BYTE", "WORD", "DWORD", "QWORD", "TBYTE", "XMMWORD"]
NUMBERS = [0, 1, 3, -1, 127, 128, -128, -129, 255, 256, 32767, 65408, 65535, 65536, 2**31 - 1]
NUMBERS += [2**31, -(2**31), -(2**31) - 1, 2**32 - 129, 2**32 - 128, 2**32 - 1, 2**32, 2**64 - 1]
GENERAL = "al cl ah sil r9b ax si r10w eax edx r11d rax rsp r13".split()  # noqa: SIM905
SAMPLE_OF_INVALID_LINES = 2000

# What GNU as takes and no compiler emits: 16-bit and far branches, branches to a number, and
# `movd` as a 32-bit `mov` or as `movq`.
LEFT_OUT = re.compile(r"(call|j\w+|loop\w*) (si|ax|5|D?WORD)|movd |movsxd (ax|.*%ax)")
# What only we take: one syntax's mnemonic in the other, and a size for the x87's saved state.
LENIENT = re.compile(r"(f\w+[slt]|mov[sz]w|movsl|(lod|sca|sto)sd|f\w*(env|save|stor))\b")


def registers(syntax, names):
    return [name if syntax == "intel" else f"%{name}" for name in names]


def memories(syntax):
    if syntax == "att":
        return ["8(%r12,%rcx,4)", "x(%rip)"]
    return ["[rax]", *(f"{size} PTR [r12+rcx*4+8]" for size in SIZES)]


def numbers(syntax, values):
    return [str(value) if syntax == "intel" else f"${value}" for value in values]


def lines_of(syntax, mnemonics, *operand_lists):
    for mnemonic in mnemonics:
        for operands in itertools.product(*operand_lists):
            yield f"{mnemonic} {', '.join(operands if syntax == 'intel' else operands[::-1])}"


def disagreements(syntax, lines, folder):
    """The lines that we encode differently from GNU as, refuse alone or accept alone."""
    header = HEADERS[syntax]
    errors, warnings = complaints_of_gnu_as(header + "\n".join(lines) + "\n", folder)
    valid = [line for n, line in enumerate(lines, 2) if n not in errors and n not in warnings]
    assert valid
    theirs = gnu_object(header + "".join(f".balign 16, 0\n{line}\n" for line in valid), folder)
    fields = {}
    for offset, *rest in relocations(theirs, theirs.sections[0]):
        fields.setdefault(offset // 16, []).append((offset % 16, *rest))
    found = []
    for n, line in enumerate(valid):
        code = theirs.sections[0].data[16 * n : 16 * n + 16].ljust(16, b"\0")
        try:
            ours = assemble(header + line, "test.s")
        except ToolchainError as error:
            # GNU as silently cuts some numbers short. We refuse them.
            if not re.search("does not fit in (8|16|32) bits", str(error)):
                found += [] if LEFT_OUT.match(line) else [f"{line}: refused"]
            continue
        text = ours.sections[0]
        if (text.data.ljust(16, b"\0"), relocations(ours, text)) != (code, fields.get(n, [])):
            found.append(f"{line}: {text.data.hex()}, not {code.hex()}")
    for n in sorted(errors)[:: 1 + len(errors) // SAMPLE_OF_INVALID_LINES]:
        with contextlib.suppress(ToolchainError):
            assemble(header + lines[n - 2], "test.s")
            found += [] if LENIENT.match(lines[n - 2]) else [f"{lines[n - 2]}: accepted"]
    return found


@pytest.mark.parametrize("syntax", HEADERS)
def test_every_mnemonic(gcc, tmp_path, syntax):
    mnemonics = sorted(set(all_mnemonics()))
    x87 = [name for name in mnemonics if name[0] == "f"]
    others = [name for name in mnemonics if name[0] != "f"]
    some = registers(syntax, ["cl", "si", "r11d", "rdx", "xmm9"]) + memories(syntax)
    first = registers(syntax, ["r9b", "ax", "edx", "r13", "xmm1"])
    stack = registers(syntax, ["st", "st(0)", "st(3)"])
    five = numbers(syntax, [5])
    lines = [
        *mnemonics,
        *lines_of(syntax, mnemonics, [*some, *five, *stack, *registers(syntax, ["ax"])]),
        *lines_of(syntax, x87, stack, stack),
        *lines_of(syntax, others, first, some + five),
        *lines_of(syntax, others, memories(syntax), first + five),
        *lines_of(syntax, others, first[2:], some[2:], five),
        *lines_of(syntax, others, memories(syntax), first[-1:], five),
    ]
    assert disagreements(syntax, lines, tmp_path) == []


@pytest.mark.parametrize("syntax", HEADERS)
def test_registers_and_numbers(gcc, tmp_path, syntax):
    names = ["mov", "add", "cmp", "test", "xchg", "imul", "sar", "bt", "movzx", "movsx", "movabs"]
    if syntax == "att":
        names += [name + suffix for name in ("mov", "and", "shl", "test") for suffix in "bwlq"]
        names += ["movzbw", "movzbl", "movzbq", "movzwl", "movsbl", "movswq", "movslq"]
    places = registers(syntax, GENERAL) + memories(syntax)
    values = numbers(syntax, NUMBERS) + ["OFFSET x+4" if syntax == "intel" else "$x+4"]
    lines = [
        *lines_of(syntax, names, places, places),
        *lines_of(syntax, names, places, values),
        *lines_of(syntax, ["push", "pop", "ret", "int", "neg", "bswap", "sete"], places + values),
        *lines_of(syntax, ["imul", "shld"], places[5:14], places[5:], values[::3] + places[1:2]),
    ]
    assert disagreements(syntax, lines, tmp_path) == []


@pytest.mark.parametrize("syntax", HEADERS)
def test_addresses(gcc, tmp_path, syntax):
    lines = []
    bases = ["", "rax", "rsp", "rbp", "r12", "r13", "r15", "rip", "ebx"]
    offsets = ["", "0", "8", "-128", "127", "128", "-129", "2147483647", "x", "x+8", "x-8"]
    indexes = [("", 1), ("rcx", 1), ("rbp", 2), ("r12", 4), ("r13", 8), ("r9d", 2)]
    for base, (index, scale), offset in itertools.product(bases, indexes, offsets):
        if syntax == "intel":
            inside = "+".join(filter(None, [base, index and f"{index}*{scale}"]))
            whole = "+".join(filter(None, [inside, offset])).replace("+-", "-")
            lines += [f"lea edx, [{whole}]", f"cmp DWORD PTR [{whole}], 1000"]
            lines += [f"mov r8, QWORD PTR fs:{offset}[{inside}]"]
        else:
            inside = (base and f"%{base}") + (index and f",%{index},{scale}")
            address = offset + (inside and f"({inside})")
            lines += [f"lea {address}, %edx", f"cmpl $1000, {address}", f"mov %fs:{address}, %r8"]
    assert disagreements(syntax, lines, tmp_path) == []


SPECIAL_LINES = {
    "intel": """
        rep stosq; rep movsb; repne scasb; repz cmpsb; rep stosw; rep movsd; lodsd; rep ret; rep nop
        lock xadd WORD PTR [rdi], ax; lock cmpxchg16b [rdi]; lock inc DWORD PTR fs:[rax]
        lock add DWORD PTR x[rip], 1; lock; or QWORD PTR [rsp], 0; notrack jmp rax; rep bsf eax, edi
        mov rax, QWORD PTR fs:0; add rax, QWORD PTR x@gottpoff[rip]; mov eax, DWORD PTR fs:x@tpoff
        lea rax, y@tpoff[rax+8]; mov rax, QWORD PTR [rip+z@GOTPCREL]; call f@PLT; jmp f@PLT; jne f
        data16 lea rdi, x@tlsgd[rip]; .value 0x6666; rex64; call __tls_get_addr@PLT
        call [QWORD PTR [rax+8]]; jmp [QWORD PTR t[0+rax*8]]; call QWORD PTR f@GOTPCREL[rip]
        mov edi, OFFSET FLAT:t+4; push offset t; mov eax, t; mov eax, DWORD PTR ds:0
        movabs rax, OFFSET FLAT:t; movabs eax, ds:0x123456789; movabs ds:0x123456789, rax
        mov rax, [rax+rsp]; mov rax, [8+rbx]; mov rax, [4*rbx+rcx]; mov rax, [rbx][rcx]
        mov rax, [rbp - 8 - 8]; mov rax, [rbp+-8]; mov rax, [rbp+010]; mov rax, ds:[rbp]
        MOV RAX, qword ptr [RBX]; movzb rax, al; mov al, 'a'; mov eax, 1 shl 4 or 2; push [rax]
        fld st ( 1 ); enter 16, 0; shld rax, rbx, cl; blendvps xmm1, xmm2, xmm0
        cmpltsd xmm0, QWORD PTR t[rip]; pshufd xmm0, XMMWORD PTR t[rip], 1; fstcw WORD PTR fs:[r8]
        1: loop 1b; jrcxz 1b; jmp short 1b; jmp .+2; call 1f; 1: mov DWORD PTR t[rip], OFFSET u
        rep movs BYTE PTR es:[rdi], BYTE PTR [rsi]; rep stos QWORD PTR [rdi], rax
    """,
    "att": """
        rep stosq; rep; movsl; rep stosb; lock cmpxchgw %dx, (%rdi); lock xaddq %rax, t(%rip)
        movq %fs:0, %rax; addq x@gottpoff(%rip), %rax; movl %fs:x@tpoff, %eax; add $x@tpoff, %rax
        leaq x@tlsld(%rip), %rdi; movl x@dtpoff(%rax), %eax; movq z@GOTPCREL(%rip), %rax
        call *%rax; callq *8(%rax); jmp *t(,%rax,8); jmp *t; call *f@GOTPCREL(%rip); retq; leaveq
        pushq $t; pushq t; popq (%rax); pushw %ax; cltq; cqto; cltd; cwtl; enter $16, $0
        movl (t+4)(%rip), %eax; movl (4*2)(%rax), %eax; movl (%rax,%rbx), %eax; movl ( %rax ), %eax
        movb $'a', %al; movb $',', %al; movl $(1<<4)|2, %eax; movabsq $t, %rax
        cvtsi2sdl (%rax), %xmm0; cvtsi2ssq %rax, %xmm0; cvttsd2sil %xmm0, %eax
        cvttss2siq (%rax), %rax; movabsq 0x123456789, %rax
        movzb %al, %rax; movsxd %eax, %rax; cmovgl %eax, %ebx; cmovll %eax, %ebx; sall %eax
        nopw 0(%rax,%rax,1); nopl (%rax); cs nopw 0(%rax,%rax); MOVL %EAX, %EBX; movq %rax, %xmm0
        rep;movsq (%rsi), %es:(%rdi); rep stos %rax, %es:(%rdi); rep stosb %al, (%rdi)
    """,
}


@pytest.mark.parametrize("syntax", HEADERS)
def test_prefixes_suffixes_and_spellings(gcc, tmp_path, syntax):
    text = HEADERS[syntax] + SPECIAL_LINES[syntax]
    assert meaning(assemble(text, "test.s")) == meaning(gnu_object(text, tmp_path))
