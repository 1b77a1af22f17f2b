# Each gives back what it finds in one place, whatever its C declaration says.
    .intel_syntax noprefix
    .text
    .globl first_integer, sixth_integer, first_vector, first_on_stack
first_integer:
    mov rax, rdi
    ret
sixth_integer:
    mov rax, r9
first_vector:
    ret
first_on_stack:
    mov rax, QWORD PTR [rsp+8]
    ret
    .section .note.GNU-stack,"",@progbits
