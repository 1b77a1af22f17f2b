# Square roots are instructions. A negative argument is a domain error; -0 and NaN are not.
    .intel_syntax noprefix
    .text

    .globl sqrt
sqrt:
    xorps xmm1, xmm1
    ucomisd xmm1, xmm0
    sqrtsd xmm0, xmm0
    ja .Lnegative
    ret

    .globl sqrtf
sqrtf:
    xorps xmm1, xmm1
    ucomiss xmm1, xmm0
    sqrtss xmm0, xmm0
    ja .Lnegative
    ret

    .globl sqrtl
sqrtl:
    fld tbyte ptr [rsp+8]
    fldz
    fucomip st, st(1)
    ja .Lnegative_long
    fsqrt
    ret
.Lnegative_long:
    fstp st(0)
    jmp __negative_root

# The instruction has made the NaN already: keep it while the error is reported.
.Lnegative:
    sub rsp, 8
    movsd qword ptr [rsp], xmm0
    call __negative_root
    fstp st(0)
    movsd xmm0, qword ptr [rsp]
    add rsp, 8
    ret

    .section .note.GNU-stack,"",@progbits
