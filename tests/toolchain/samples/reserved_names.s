# C names that Intel syntax reserves, reached through aliases.
    .att_syntax
    .set .L.rax, "rax"
    .set .L.byte, "byte"
    .set .L.si, "si"
    .set .L.offset, "offset"
    .set .L.and, "and"
    .set .L.fs, "fs"
    .set .L.gs, "gs"
    .set .L.mod, "mod"
    .set .L.unused, "unused"
    .intel_syntax noprefix
    .text
    .globl rax
    .type rax, @function
rax:
    call .L.rax
    call .L.si
    call .L.mod
    jmp .L.rax
    jmp .L.si
    mov eax, DWORD PTR [rip+.L.byte+4]
    mov eax, DWORD PTR [rip+.L.offset]
    mov eax, DWORD PTR [rip+.L.and]
    mov rax, QWORD PTR [rip+.L.si@GOTPCREL]
    mov rax, QWORD PTR [rip+.L.rax@GOTPCREL]
    add rax, QWORD PTR .L.fs@gottpoff[rip]
    add rax, QWORD PTR .L.gs@gottpoff[rip]
    ret
    .size rax, .-.L.rax
    .weak mod
mod:
    ret
    .data
    .globl byte
byte:
    .quad .L.rax, .L.si+8, .L.offset
    .local and
    .comm and, 4, 4
    .section .tbss, "awT", @nobits
    .globl fs
fs:
    .zero 4
