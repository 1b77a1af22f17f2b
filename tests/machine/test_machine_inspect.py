import pytest

from weicc.machine.inspect import inspect_run

CALLED_BACK = "push rax; lea rdi, [rip+f]; call call_back; pop rax; mov eax, 5; ret; f:;"


@pytest.mark.parametrize(
    "program",
    [
        "mov eax, 5; ret",
        "push rbx; mov ebx, 0xc3e8c3; call f; pop rbx; ret; f: mov eax, 5; ret",
        "push rax; call .Lf; pop rcx; ret; .Lf: mov eax, 5; ret",
        "mov eax, 0; again: add eax, 1; cmp eax, 5; jne again; ret",
        "push rax; call f; pop rcx; ret; f: jmp g; g: mov eax, 5; ret",
        "push rbx; mov rbx, rsp; call f; back: mov rsp, rbx; pop rbx; ret; f: mov eax, 5; jmp back",
        "mov ecx, 1000000; .Lloop: sub ecx, 1; jne .Lloop; mov eax, 5; ret",
        CALLED_BACK + "ret",
    ],
)
def test_good_programs(build, program):
    result = inspect_run(build(program), [])
    assert (result.status, result.finding) == (5, None)


@pytest.mark.parametrize(
    ("program", "kind", "words", "function", "line"),
    [
        ("push 1; push 2; ret", "unbalanced-stack", "16 bytes were pushed", "main", 6),
        ("pop rax; ret", "unbalanced-stack", "8 bytes more were popped", "main", 5),
        ("mov qword ptr [rsp], 7; ret", "unbalanced-stack", "overwritten", "main", 5),
        ("nop; call length; ret", "misaligned-call", "multiple of 16", "main", 5),
        ("lea r11, [rip+f]; call r11; f: ret", "misaligned-call", "multiple of 16", "main", 5),
        ("push rax; call f; f:; mov r13, 1; ret", "clobbered-register", "r13", "f", 8),
        (CALLED_BACK + "mov ebp, 1; ret", "clobbered-register", "rbp", "f", 12),
        ("mov ecx, 0; div ecx", "fault", "division by zero", "main", 5),
        ("push rax; mov edi, 0; call length", "fault", "null pointer", "main", 6),
        ("push 1; mov eax, 0; jmp rax", "fault", "bad address (0x0)", "main", 6),
        ("nop; hlt", "fault", "hlt", "main", 5),
        ("nop; .Lspin:; jmp .Lspin", "endless-loop", "budget", "main", 6),
    ],
)
def test_findings(build, program, kind, words, function, line):
    finding = inspect_run(build(program), [], budget=50_000).finding
    assert finding.kind == kind
    assert words in finding.message
    assert (finding.place.function, finding.place.file) == (function, "test.s")
    assert finding.place.line == finding.trail[-1].line == line
    assert f"{function} (test.s:{line})" in finding.text


def test_trail(build):
    finding = inspect_run(build("nop; jmp .Lon; nop; .Lon: push rax; ret"), []).finding
    assert [place.line for place in finding.trail] == [4, 5, 7, 8]
    assert finding.text.endswith("test.s:4, test.s:5, test.s:7, test.s:8")


def test_rules_can_be_relaxed(build):
    program = build("call f; mov ebx, 1; ret; f: ret")
    assert inspect_run(program, []).finding.kind == "misaligned-call"
    assert inspect_run(program, [], align_local_calls=False).finding.kind == "clobbered-register"
    assert inspect_run(program, [], rules={"unbalanced-stack"}).finding is None


def test_output_is_kept_once(build):
    read = "mov eax, 0; mov edi, 0; lea rsi, [rsp-8]; mov edx, 2; syscall"
    result = inspect_run(build(f"{read}; mov eax, 1; mov edi, 1; syscall; ud2"), [], stdin=b"hi")
    assert (result.stdout, result.status, result.finding.kind) == (b"hi", 132, "fault")
