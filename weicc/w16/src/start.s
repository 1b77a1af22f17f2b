; Where a program begins and ends. It finds argc and argv on the stack, ready for main.

.globl _start
_start:
    mov r3, __start_constructors
    jmp .Lcheck
.Lconstruct:
    call [r3]
    add r3, 2
.Lcheck:
    cmp r3, __stop_constructors
    jb .Lconstruct
    call main
    push r1
    call exit

.globl exit
exit:
    call [__call_exit_handlers]
.Lnext:
    cmp [.Ldestructor], __start_destructors
    jbe _Exit
    sub [.Ldestructor], 2
    mov r1, [.Ldestructor]
    call [r1]
    jmp .Lnext

.globl _Exit
_Exit:
    halt [sp+2]

.globl abort
abort:
    trap 1

.Lnothing:
    ret

.data
.globl __call_exit_handlers
__call_exit_handlers:   ; atexit puts a function of its own here.
    .short .Lnothing
.Ldestructor:
    .short __stop_destructors

; So that the linker knows these sections, even if the program adds nothing to them.
.section constructors
.section destructors
