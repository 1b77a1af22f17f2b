# setjmp notes the registers that a function must preserve, and where it would return to.
# longjmp puts them back, and so returns from that setjmp a second time.
.intel_syntax noprefix

.text
# int __sigsetjmp(jmp_buf buffer, int save_mask), and setjmp, which never saves the signal mask
.globl setjmp
.globl _setjmp
.globl __sigsetjmp
.type _setjmp, @function
setjmp:
_setjmp:
    xor esi, esi
__sigsetjmp:
    mov [rdi], rbx
    mov [rdi + 8], rbp
    mov [rdi + 16], r12
    mov [rdi + 24], r13
    mov [rdi + 32], r14
    mov [rdi + 40], r15
    lea rax, [rsp + 8]          # the stack pointer, as it will be after the return
    mov [rdi + 48], rax
    mov rax, [rsp]              # the return address
    mov [rdi + 56], rax
    mov [rdi + 64], esi
    test esi, esi
    jz .Lsaved
    lea rdx, [rdi + 72]
    mov eax, 14                 # rt_sigprocmask(SIG_BLOCK, NULL, &mask, 8)
    xor edi, edi
    xor esi, esi
    mov r10d, 8
    syscall
.Lsaved:
    xor eax, eax
    ret
.size _setjmp, . - _setjmp

# void longjmp(jmp_buf buffer, int value)
.globl longjmp
.globl _longjmp
.globl siglongjmp
.type longjmp, @function
longjmp:
_longjmp:
siglongjmp:
    mov r8, rdi
    mov r9d, esi
    cmp dword ptr [r8 + 64], 0
    je .Lrestore
    mov eax, 14                 # rt_sigprocmask(SIG_SETMASK, &mask, NULL, 8)
    mov edi, 2
    lea rsi, [r8 + 72]
    xor edx, edx
    mov r10d, 8
    syscall
.Lrestore:
    mov rbx, [r8]
    mov rbp, [r8 + 8]
    mov r12, [r8 + 16]
    mov r13, [r8 + 24]
    mov r14, [r8 + 32]
    mov r15, [r8 + 40]
    mov rsp, [r8 + 48]
    mov eax, 1                  # a value of 0 would look like the first return
    test r9d, r9d
    cmovne eax, r9d
    jmp qword ptr [r8 + 56]
.size longjmp, . - longjmp

.section .note.GNU-stack, "", @progbits
