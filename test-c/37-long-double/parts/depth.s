# How many values are on the x87's stack. Bits 11 to 13 of its status word count down from 0.
    .intel_syntax noprefix
    .text
    .globl x87_depth
x87_depth:
    fnstsw ax
    shr eax, 11
    neg eax
    and eax, 7
    ret
    .section .note.GNU-stack,"",@progbits
