# The control and status registers of the two floating-point units, for fenv.c.
# The 128 bytes below rsp are free for a function that calls no other.
    .intel_syntax noprefix
    .text

    .globl __get_mxcsr
__get_mxcsr:
    stmxcsr dword ptr [rsp-4]
    mov eax, dword ptr [rsp-4]
    ret

    .globl __set_mxcsr
__set_mxcsr:
    mov dword ptr [rsp-4], edi
    ldmxcsr dword ptr [rsp-4]
    ret

    .globl __get_x87_control
__get_x87_control:
    fnstcw word ptr [rsp-2]
    movzx eax, word ptr [rsp-2]
    ret

    .globl __set_x87_control
__set_x87_control:
    mov word ptr [rsp-2], di
    fldcw word ptr [rsp-2]
    ret

# Returns the x87's exception flags, and clears them.
    .globl __take_x87_flags
__take_x87_flags:
    fnstsw ax
    fnclex
    and eax, 0x3f
    ret

    .section .note.GNU-stack,"",@progbits
