; The instructions that C has no way to ask for.

.globl __in
__in:                   ; int __in(void)
    in r1
    ret

.globl __out
__out:                  ; void __out(int port, const void *bytes, size_t size)
    mov r1, [sp+4]
    mov r2, r1
    add r2, [sp+6]
    jmp .Lcheck
.Lnext:
    out [sp+2], [r1]
    add r1, 1
.Lcheck:
    cmp r1, r2
    jb .Lnext
    ret

.globl __bound
__bound:                ; void __bound(void *lowest)
    bound [sp+2]
    ret

.globl memmove
memmove:
.globl memcpy
memcpy:
    mov r1, [sp+2]
    mov r2, [sp+6]
    copy r1, [sp+4]
    ret

.globl memset
memset:
    mov r1, [sp+2]
    mov r2, [sp+6]
    fill r1, [sp+4]
    ret
