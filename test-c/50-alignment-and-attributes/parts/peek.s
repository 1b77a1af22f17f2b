# Gives back the first word of the arguments on the stack, whatever its C declaration says.
    .intel_syntax noprefix
    .text
    .globl first_on_stack
first_on_stack:
    mov rax, QWORD PTR [rsp+8]
    ret
    .section .note.GNU-stack,"",@progbits
