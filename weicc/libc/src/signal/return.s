# A signal handler returns to this code, which asks the kernel to resume what was interrupted.
.intel_syntax noprefix

.text
.globl __return_from_handler
.type __return_from_handler, @function
__return_from_handler:
    mov rax, 15                 # rt_sigreturn
    syscall
.size __return_from_handler, . - __return_from_handler

.section .note.GNU-stack, "", @progbits
