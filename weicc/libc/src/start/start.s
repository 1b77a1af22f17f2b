# Where every program begins. The kernel has put argc at the top of the stack, and above it
# argv, the environment and the auxiliary vector. The rest of start-up is C, in run.c.
.intel_syntax noprefix

.text
.globl _start
.type _start, @function
_start:
    xor ebp, ebp                # a debugger's backtrace ends at a null frame pointer
    mov rdi, rsp
    lea rsi, [rip + main]
    call __run_program
.size _start, . - _start

.section .note.GNU-stack, "", @progbits
