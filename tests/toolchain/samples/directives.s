# Every directive, in a file that GNU as must turn into the same bytes and symbols.
    .file "directives.c"
    .section .rodata
text:   .string "a\tb\n\\\"; # not a comment /* nor this */", "second"
        .ascii "\0\18\377\x41z", "é"
        .asciz ""
length = . - text
    .equ TWO, 2
    .set count, 1
    .set count, count + TWO
    .byte 1, -1, 255, 'a', '\n', 010, 0x1F, 0b101, count, length
    .short 1; .value -2; .word 3; .2byte 4   /* a comment
        of two lines */
    .balign 8
    .long 1 + 2 * 3, 1 | 2 + 4, -7 / 2, -7 % 2, 1 << 4 >> 1, ~5 & 0xff, !0, (1 < 2), 1 && 2, later
    .quad 18446744073709551615, -1 >> 60, text + 8, outside - 4, ., .
    .float 1.5, -0.1
    .double 3.14159, 1e-310
    .uleb128 0, 127, 128, 624485, .Lend - start
    .sleb128 0, -1, 63, 64, -64, -65, start - .Lend
    .p2align 3, 0x55
table:
    .long .Lcase - table, .Lend - table, outside - ., (.Lend - start) / 2
    .quad .Lcase - table
    .zero 3
    .skip 2, 7
    .fill 2, 4, 0x01020304
    .space .Lend - .Lcase, 1
later = 42

    .section .rodata.str1.1, "aMS", @progbits, 1
.Lhello: .string "hello"
    .set .Lello, .Lhello + 1

    .text
    .globl start, "a name", größe
    .weak fallback, absent
    .hidden größe
    .type start, @function
    .type größe, %object
start:
    .cfi_startproc
1:  dec %ecx; jnz 1b; jmp 1f
    lea .Lhello(%rip), %rax
    lea .Lello(%rip), %rax
    mov $length, %edx
    add $length, %edx
    add $later, %edx
    mov TWO*4(%rax), %eax
    .p2align 4,,10
1:  call helper
    call start
    call absent
    call "a name"
    jmp start
    jmp start@PLT
    jmp fallback
    jmp cold
    mov shared(%rip), %eax
    mov private+4(%rip), %eax
    .pushsection .text.unlikely, "ax", @progbits
cold: jmp .Lcase
    .popsection
.Lcase: ret
    .cfi_endproc
    .size start, . - start
helper: fallback: "a name": ret
.Lend:
    .globl same
    .set same, start
    .globl answer
    answer = 42

    .data
größe: .long 1
    .size größe, 4
    .previous
    nop
    .comm shared, 40, 32
    .comm natural, 6
    .local private
    .comm private, 24, 16
    .lcomm small, 3
    .bss
    .align 4
zeros: .zero 100
    .long 0
    .section .tbss, "awT", @nobits
mine: .zero 4
    .section .init_array.00101, "aw"
    .quad start
    .section .text.once, "axG", @progbits, once, comdat
    .weak once
once: ret
    .ident "a compiler"
    .section .note.GNU-stack, "", @progbits
