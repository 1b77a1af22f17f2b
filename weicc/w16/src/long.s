; What a long takes a loop for. The names are those of gcc's library, and each function is
; called like one in C: its operands are at [sp+2] and [sp+6], and its result is in r2:r1.

.globl __ashlsi3
__ashlsi3:
    mov r1, [sp+2]
    mov r2, [sp+4]
    jmp .Lcount_left
.Lleft:
    add r1, r1
    adc r2, r2
.Lcount_left:
    sub [sp+6], 1
    jae .Lleft
    ret

.globl __ashrsi3
__ashrsi3:
    cmp [sp+4], 0
    jge __lshrsi3
    push [sp+6]         ; Ones come in at the top of x when zeros come in at the top of ~x.
    push [sp+6]
    push [sp+6]
    not [sp]
    not [sp+2]
    call __lshrsi3
    add sp, 6
    not r1
    not r2
    ret

.globl __lshrsi3
__lshrsi3:
    mov r1, [sp+2]
    mov r2, [sp+4]
    jmp .Lcount_right
.Lright:
    shr r1, 1
    rol r2, 15          ; Its lowest bit is now its highest, which the add moves to the carry.
    add r2, r2
    jae .Lcrossed
    or r1, 0x8000
.Lcrossed:
    shr r2, 1
.Lcount_right:
    sub [sp+6], 1
    jae .Lright
    ret

; Signed division is that of the magnitudes. The quotient is negative if the signs differ, and
; the remainder if the dividend is.
.globl __divsi3
__divsi3:
    mov r1, [sp+4]
    xor r1, [sp+8]
    mov r2, __udivsi3
    jmp .Lsigned

.globl __modsi3
__modsi3:
    mov r1, [sp+4]
    mov r2, __umodsi3
.Lsigned:
    enter 0
    push r1
    push r2
    mov r1, [bp+8]
    mov r2, [bp+10]
    cmp r2, 0
    call .Lnegate_if_less
    push r2
    push r1
    mov r1, [bp+4]
    mov r2, [bp+6]
    cmp r2, 0
    call .Lnegate_if_less
    push r2
    push r1
    call [bp-4]
    cmp [bp-2], 0
    leave
.Lnegate_if_less:
    jge .Lreturn
    not r1
    not r2
    add r1, 1
    adc r2, 0
.Lreturn:
    ret

.globl __udivsi3
__udivsi3:
    call .Ldivide
    mov r1, [sp+2]
    mov r2, [sp+4]
    ret

.globl __umodsi3
__umodsi3:
    call .Ldivide
    ret

; Long division in base 2. The dividend is shifted into r2:r1 a bit at a time, and the quotient
; takes its place. What is left in r2:r1 is the remainder.
.Ldivide:
    mov r2, [sp+6]
    or r2, [sp+10]
    cmp r2, 0
    je .Lone_word
    cmp [sp+8], 0
    cmpc [sp+10], 0
    je .Lone_word       ; Which reports the division by zero.
    mov r1, 0
    mov r2, 0
    push 32
.Lnext_bit:
    add [sp+6], [sp+6]
    adc [sp+8], [sp+8]
    adc r1, r1
    adc r2, r2
    cmp r1, [sp+10]
    cmpc r2, [sp+12]
    jb .Lcount_bits
    sub r1, [sp+10]
    sbb r2, [sp+12]
    or [sp+6], 1
.Lcount_bits:
    sub [sp], 1
    jne .Lnext_bit
    add sp, 2
    ret
.Lone_word:
    mov r1, [sp+4]
    rem r1, [sp+8]
    div [sp+4], [sp+8]
    ret
