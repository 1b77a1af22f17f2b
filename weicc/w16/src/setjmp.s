; A jmp_buf holds the registers that a call preserves, and where to return to.

.globl setjmp
setjmp:
    mov r2, [sp+2]
    mov [r2], r3
    mov [r2+2], r4
    mov [r2+4], r5
    mov [r2+6], bp
    mov [r2+8], sp+2
    mov [r2+10], [sp]
    mov r1, 0
    ret

.globl longjmp
longjmp:
    mov r2, [sp+2]
    mov r1, [sp+4]
    cmp r1, 1
    adc r1, 0           ; 0 becomes 1.
    mov r3, [r2]
    mov r4, [r2+2]
    mov r5, [r2+4]
    mov bp, [r2+6]
    mov sp, [r2+8]
    jmp [r2+10]
