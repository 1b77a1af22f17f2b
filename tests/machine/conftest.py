"""Programs for the machine's tests: assembly built by weicc's own tools, and C built by gcc."""

import functools
import subprocess
from pathlib import Path

import pytest

from weicc.toolchain.assembler import assemble
from weicc.toolchain.linker import link

# A tiny C library, which has no line table.
LIBRARY = """
.intel_syntax noprefix
.globl _start, length, call_back
_start:
    mov rdi, [rsp]
    lea rsi, [rsp+8]
    call main
    mov edi, eax
    mov eax, 231
    syscall
length:
    mov eax, 0
.Lnext:
    cmp byte ptr [rdi+rax], 0
    je .Ldone
    add rax, 1
    jmp .Lnext
.Ldone:
    ret
call_back:
    push rbx
    mov rbx, rdi
    call rbx
    mov rdi, rbx
    mov ebx, 7
    call rdi
    pop rbx
    ret
"""


@pytest.fixture(scope="session")
def build():
    """Link statements separated by `;`. The first is line 4 of test.s, just after `main:`."""

    def build(statements, lines=True):
        text = ".intel_syntax noprefix\n.globl main\nmain:\n" + statements.replace(";", "\n") + "\n"
        return link([assemble(LIBRARY, "library.s"), assemble(text, "test.s", lines=lines)], [])

    return build


@pytest.fixture(scope="session")
def compile_c(gcc, tmp_path_factory):
    @functools.cache
    def compile_c(name, *options):
        output = tmp_path_factory.mktemp("machine") / name
        command = [gcc, "-static", "-w", *options, f"{name}.c", "-o", output]
        subprocess.run(command, cwd=Path(__file__).parent / "programs", check=True)
        return output

    return compile_c
