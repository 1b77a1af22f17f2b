# glibc's headers give some functions other names. These serve objects that were compiled so.
.intel_syntax noprefix

.text
.globl __isoc99_scanf
__isoc99_scanf:
    jmp scanf
.globl __isoc99_fscanf
__isoc99_fscanf:
    jmp fscanf
.globl __isoc99_sscanf
__isoc99_sscanf:
    jmp sscanf
.globl __isoc99_vscanf
__isoc99_vscanf:
    jmp vscanf
.globl __isoc99_vfscanf
__isoc99_vfscanf:
    jmp vfscanf
.globl __isoc99_vsscanf
__isoc99_vsscanf:
    jmp vsscanf
.globl fopen64
fopen64:
    jmp fopen
.globl fseeko64
fseeko64:
    jmp fseek
.globl ftello64
ftello64:
    jmp ftell

.section .note.GNU-stack, "", @progbits
