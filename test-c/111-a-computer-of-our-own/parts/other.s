; Returns f(7, 5), or 0 if that has changed a register which it should have preserved.
.globl call_with_registers_full
call_with_registers_full:
    enter 0
    push r3
    push r4
    push r5
    mov r3, 3
    mov r4, 4
    mov r5, 5
    push 5
    push 7
    call [bp+4]
    add sp, 4
    cmp r3, 3
    cmpc r4, 4
    cmpc r5, 5
    je .Lpreserved
    mov r1, 0
.Lpreserved:
    pop r5
    pop r4
    pop r3
    leave
    ret
