# weigh(a, ..., g) is a + 2b + ... + 7g, and weigh8 adds 8h, so a misplaced argument shows.
    .intel_syntax noprefix
    .globl weigh
    .globl weigh8
weigh8:
    imul eax, DWORD PTR [rsp+16], 8
    add edi, eax
weigh:
    lea eax, [rdi+rsi*2]
    imul edx, edx, 3
    add eax, edx
    lea eax, [rax+rcx*4]
    imul r8d, r8d, 5
    add eax, r8d
    imul r9d, r9d, 6
    add eax, r9d
    imul ecx, DWORD PTR [rsp+8], 7
    add eax, ecx
    ret
    .section .note.GNU-stack,"",@progbits
