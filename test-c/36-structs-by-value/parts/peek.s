# Each function gives back what it finds in one place, whatever its C declaration says.
    .intel_syntax noprefix
    .text
    .globl first_integer
first_integer:
    mov rax, rdi
    ret

    .globl sixth_integer
sixth_integer:
    mov rax, r9
    ret

    .globl first_vector
first_vector:
    ret

    .globl second_vector
second_vector:
    movaps xmm0, xmm1
    ret

    .globl first_on_stack
first_on_stack:
    mov rax, QWORD PTR [rsp+8]
    ret

# Calls function(40), which returns three longs, and reads the last through rax.
    .globl last_of_result
last_of_result:
    sub rsp, 24
    mov r11, rdi
    mov rdi, rsp
    mov esi, 40
    call r11
    mov rax, QWORD PTR [rax+16]
    add rsp, 24
    ret

    .section .note.GNU-stack,"",@progbits
