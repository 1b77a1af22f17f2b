# glibc's headers give some functions other names. These serve objects that were compiled so.
.intel_syntax noprefix

.text
.globl __isoc99_scanf
.globl __isoc23_scanf
__isoc99_scanf:
__isoc23_scanf:
    jmp scanf

.globl __isoc99_fscanf
.globl __isoc23_fscanf
__isoc99_fscanf:
__isoc23_fscanf:
    jmp fscanf

.globl __isoc99_sscanf
.globl __isoc23_sscanf
__isoc99_sscanf:
__isoc23_sscanf:
    jmp sscanf

.globl __isoc99_vscanf
.globl __isoc23_vscanf
__isoc99_vscanf:
__isoc23_vscanf:
    jmp vscanf

.globl __isoc99_vfscanf
.globl __isoc23_vfscanf
__isoc99_vfscanf:
__isoc23_vfscanf:
    jmp vfscanf

.globl __isoc99_vsscanf
.globl __isoc23_vsscanf
__isoc99_vsscanf:
__isoc23_vsscanf:
    jmp vsscanf

.globl __isoc23_strtol
__isoc23_strtol:
    jmp strtol

.globl __isoc23_strtoul
__isoc23_strtoul:
    jmp strtoul

.globl __isoc23_strtoll
__isoc23_strtoll:
    jmp strtoll

.globl __isoc23_strtoull
__isoc23_strtoull:
    jmp strtoull

.section .note.GNU-stack, "", @progbits
