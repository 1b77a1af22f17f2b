import _thread
import ctypes
import gc
import io
import os
import struct
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from unicorn import unicorn_const, x86_const

from weicc.machine import cpu
from weicc.machine.process import Process
from weicc.machine.ranges import Ranges
from weicc.machine.run import LoadError, run

ECHO = """
    .Lmore: mov eax, 0; mov edi, 0; lea rsi, [rsp-64]; mov edx, 64; syscall
    cmp rax, 0; jle .Lend
    mov rdx, rax; mov eax, 1; mov edi, 1; syscall; jmp .Lmore
    .Lend: ret
"""
FLOOD = ".Lmore: mov eax, 1; mov edi, 1; mov rsi, rsp; mov edx, 7; syscall; jmp .Lmore"
SLEEP = "push 0; push 1000; mov rdi, rsp; mov eax, 35; syscall; ud2"


def call(number, *arguments):
    """A program that exits with the error number of one system call."""
    moves = zip(("rdi", "rsi", "rdx", "r10", "r8", "r9"), arguments, strict=False)
    setup = "".join(f"mov {register}, {value};" for register, value in moves)
    return f"mov rcx, [rsi]; {setup} mov eax, {number}; syscall; neg eax; ret"


def test_on_windows_the_translation_buffer_keeps_unicorns_size(monkeypatch):
    monkeypatch.setattr(cpu.sys, "platform", "win32")
    processor, size = cpu.Cpu(1 << 20), ctypes.c_uint32()
    reading = 2 << 30 | 1 << 26 | cpu.CTL_TCG_BUFFER_SIZE
    cpu.check(cpu.unicorn.uc_ctl(processor.engine, reading, ctypes.byref(size)))
    processor.close()
    assert size.value > 1 << 29


def test_unicorns_numbers():
    for name, value in vars(cpu).items():
        if name.isupper() and type(value) is int:
            theirs = vars(unicorn_const) | vars(x86_const)
            spellings = f"UC_{name}", f"UC_X86_{name}", f"UC_X86_REG_{name}"
            assert [theirs[each] for each in spellings if each in theirs] == [value]


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12), st.booleans())))
def test_ranges_are_a_set(changes):
    ranges, model = Ranges(), set()
    for start, end, inside in changes:
        span = set(range(start, end))
        assert {n for part in ranges.parts(start, end) for n in range(*part)} == span & model
        assert ranges.covers(start, end) == (span <= model)
        ranges.paint(start, end, inside)
        model = model | span if inside else model - span
        assert {n for n in range(13) if n in ranges} == model


@pytest.mark.parametrize("paging", [True, False])
def test_exit_status(build, paging):
    outcome = run(build("lea eax, [rdi+256+19]; ret"), ["a", "b"], paging=paging)
    assert (outcome.status, outcome.cause, outcome.report) == (21, "exit", None)


def test_streams_are_binary(build):
    data, output = bytes(range(256)) + b"\r\n\n", io.BytesIO()
    assert run(build(ECHO), [], stdin=io.BytesIO(data), stdout=output).status == 0
    assert output.getvalue() == data


def test_host_streams_by_default(build, capfdbinary):
    run(build(ECHO), [], stdin=io.BytesIO(b"a\nb"))
    assert capfdbinary.readouterr().out == b"a\nb"


def test_dialogue(build):
    (their_in, our_out), (our_in, their_out) = os.pipe(), os.pipe()
    with open(their_in, "rb") as stdin, open(their_out, "wb") as stdout:
        options = {"stdin": stdin, "stdout": stdout, "timeout": 20}
        thread = threading.Thread(target=run, args=(build(ECHO), []), kwargs=options)
        thread.start()
        for word in b"one", b"two":
            os.write(our_out, word)
            assert os.read(our_in, 10) == word
        os.close(our_out)
        thread.join()
    os.close(our_in)


def test_closed_pipe(build):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb", buffering=0) as stdout:
        outcome = run(build(FLOOD), [], stdout=stdout, timeout=20)
    assert (outcome.status, outcome.report) == (141, None)


def test_output_limit(build):
    output = io.BytesIO()
    outcome = run(build(FLOOD), [], stdout=output, output_limit=100)
    assert (outcome.cause, len(output.getvalue())) == ("output-limit", 100)
    assert "more output than its limit" in outcome.report


@pytest.mark.parametrize(
    ("program", "error"),
    [
        (call(41, 2, 1, 0), 38),  # socket: ENOSYS
        (call(57), 38),  # fork
        (call(59, "rcx", 0, 0), 38),  # execve
        (call(1, 1, 8, 1), 14),  # write: EFAULT
        (call(1, 1, "rsp", -1), 14),
        (call(1, 3, "rsp", 1), 9),  # EBADF, though the host has a descriptor 3
        (call(9, 0, 1 << 60, 3, 0x22, -1, 0), 12),  # mmap: ENOMEM
        (call(9, 0, 4096, 3, 0x32, -1, 0), 12),
        (call(62, 0x7FFFFFFF, 0), 3),  # kill: ESRCH
    ],
)
def test_errors(build, program, error):
    assert run(build(program), []).status == error


def test_without_files(build, tmp_path):
    path = tmp_path / "precious"
    path.touch()
    unlink = build(call(87, "rcx"))
    assert run(unlink, [str(path)], files=False).status == 2
    assert path.exists()
    assert run(unlink, [str(path)]).status == 0
    assert not path.exists()


def test_environment(build):
    has_variables = build("mov eax, 0; cmp qword ptr [rsi+rdi*8+8], 0; setne al; ret")
    assert run(has_variables, []).status == 1
    assert run(has_variables, [], files=False).status == 0


@pytest.mark.parametrize(
    ("program", "status", "cause", "line"),
    [
        ("nop; mov eax, [0]", 139, "read through a null pointer (address 0x0)", 5),
        ("mov eax, 0; mov [rax+12], eax", 139, "write through a null pointer (address 0xc)", 5),
        ("lea rax, [rip+x]; mov [rax], al; .section .rodata; x: .byte 1", 139, "read-only", 5),
        ("mov rax, 0x123456789; mov [rax], al", 139, "write at address 0x123456789", 5),
        ("mov rax, 0x4141414141414141; mov al, [rax]", 139, "wild pointer", 5),
        ("call main", 139, "stack overflow", 4),
        ("sub rsp, 100000000; push rax", 139, "stack overflow", 5),
        ("mov ecx, 0; div ecx", 136, "division by zero", 5),
        ("mov eax, 0x80000000; cdq; mov ecx, -1; idiv ecx", 136, "overflows", 7),
        ("mov eax, 0; call rax; ret", 139, "call through a null pointer", 5),
        ("mov rax, rsp; call rax; ret", 139, "call through a wild pointer", 5),
        ("nop; ud2", 132, "illegal instruction", 5),
        ("nop; hlt", 139, "hlt", 5),
    ],
)
def test_faults(build, program, status, cause, line):
    outcome = run(build(program), [])
    first, second, *_ = outcome.report.splitlines()
    assert outcome.status == status
    assert cause in first
    assert second == f"  in main (test.s:{line})"


@pytest.mark.parametrize("value", [7, 0x123456])
def test_a_push_too_many_is_not_taken_for_a_call(build, value):
    report = run(build(f"push {value}; ret"), []).report
    assert f"return or jump to a bad address ({value:#x})" in report


@pytest.mark.parametrize(
    ("enter", "leave"),
    [("push rbp; mov rbp, rsp; sub rsp, 16", "leave"), ("push rbx; push rbp; sub rsp, 8", "nop")],
)
def test_backtrace_from_the_library(build, enter, leave):
    program = f"{enter}; call f; {leave}; f:; {enter}; mov edi, 0; call length; {leave}"
    assert run(build(program), []).report.splitlines()[1:] == [
        "  in length",
        "  called from f (test.s:14)",
        "  called from main (test.s:7)",
    ]


def test_function_only_without_lines(build):
    assert run(build("ud2", lines=False), []).report.endswith("\n  in main")


@pytest.mark.parametrize("program", [".Lspin: jmp .Lspin", SLEEP, ECHO])
@pytest.mark.parametrize("status", [124, 130])
def test_stopping(build, monkeypatch, program, status):
    def interrupted(*arguments):
        threading.Timer(0.05, _thread.interrupt_main).start()
        return supervise(*arguments)

    supervise = Process.supervise
    if status == 130:
        monkeypatch.setattr(Process, "supervise", interrupted)
    reader, writer = os.pipe()
    with open(reader, "rb", buffering=0) as stdin:
        outcome = run(build(program), [], stdin=stdin, timeout=0.05 if status == 124 else 20)
        os.close(writer)
    assert outcome.status == status
    assert "in main (test.s:" in outcome.report


def test_runs_leave_nothing_behind(build, tmp_path):
    def free_descriptor():
        fd = os.open(os.devnull, os.O_RDONLY)
        os.close(fd)
        return fd

    program, before = build(call(85, "rcx", 0o600)), free_descriptor()  # creat, and no close
    for _ in range(20):
        assert run(program, [str(tmp_path / "file")]).status == 256 - 3
    assert free_descriptor() == before
    gc.collect()
    assert sum(isinstance(each, Process) for each in gc.get_objects()) < 5


def test_refuses_what_it_cannot_run(build):
    good = build("ret")
    (headers,) = struct.unpack_from("<Q", good, 32)
    cases = {
        b"": "not an ELF",
        b"MZ\x90\0": "not an ELF",
        good[:30]: "cut short",
        good[:100]: "cut short",
        good[:16] + b"\1" + good[17:]: "object file",
        good[:18] + b"\xb7" + good[19:]: "another processor",
        good[:headers] + b"\3" + good[headers + 1 :]: "dynamically linked",
    }
    for data, message in cases.items():
        with pytest.raises(LoadError, match=message):
            run(data, [])


def test_damaged_section_table_still_gives_a_report(build):
    program = build("ud2")
    outcome = run(program[:40] + struct.pack("<Q", 1 << 40) + program[48:], [])
    assert "illegal instruction" in outcome.report
