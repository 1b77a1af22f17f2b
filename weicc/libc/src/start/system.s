# The door to the kernel, and two variables that come with it: errno and environ.
.intel_syntax noprefix

.text
# long __system_call(long number, long a, long b, long c, long d, long e, long f)
# The kernel takes the number in rax, so each argument moves up one place. It uses r10 where a
# function would use rcx, and reports a failure as a result from -4095 to -1.
.globl __system_call
.globl syscall
.type __system_call, @function
__system_call:
syscall:
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rdx
    mov rdx, rcx
    mov r10, r8
    mov r8, r9
    mov r9, [rsp + 8]
    syscall
    cmp rax, -4095
    jae .Lfailed
    ret
.Lfailed:
    neg eax
    mov [rip + error_number], eax
    mov rax, -1
    ret
.size __system_call, . - __system_call

.globl __errno_location
.type __errno_location, @function
__errno_location:
    lea rax, [rip + error_number]
    ret
.size __errno_location, . - __errno_location

.bss
.balign 8
# One variable with two names, so that a program may have an `environ` of its own.
.globl __environ
.globl environ
__environ:
environ:
    .zero 8
error_number:
    .zero 4

.section .note.GNU-stack, "", @progbits
