# Looking through bytes, sixteen at a time.
#
# `pcmpeqb` compares all sixteen, `pmovmskb` gathers a bit for each, and `bsf` finds the first.
# A scan may read past the end of its data, but never into the next page, which may not be there.
# Over one string it reads aligned blocks, and shifts out the bits of what lies before the start.
.intel_syntax noprefix

.text
# size_t strlen(const char *text)
.globl strlen
.type strlen, @function
.p2align 4
strlen:
    mov rdx, rdi
    and rdx, -16
    mov ecx, edi
    and ecx, 15
    pxor xmm0, xmm0
    pcmpeqb xmm0, [rdx]
    pmovmskb eax, xmm0
    shr eax, cl
    test eax, eax
    jz .Lmeasure
    bsf eax, eax
    ret
.Lmeasure:
    add rdx, 16
    pxor xmm0, xmm0
    pcmpeqb xmm0, [rdx]
    pmovmskb eax, xmm0
    test eax, eax
    jz .Lmeasure
    bsf eax, eax
    sub rdx, rdi
    add rax, rdx
    ret
.size strlen, . - strlen

# char *strchr(const char *text, int character)
.globl strchr
.type strchr, @function
.p2align 4
strchr:
    movzx eax, sil
    imul eax, eax, 0x01010101
    movd xmm1, eax
    pshufd xmm1, xmm1, 0                # the character, sixteen times over
    mov ecx, edi
    and ecx, 15
    and rdi, -16
    mov edx, -1
    shl edx, cl                         # the bytes of this block that count
.Lfind_character:
    movaps xmm2, [rdi]
    pxor xmm0, xmm0
    pcmpeqb xmm0, xmm2
    pcmpeqb xmm2, xmm1
    por xmm0, xmm2
    pmovmskb eax, xmm0
    add rdi, 16
    and eax, edx
    mov edx, -1
    jz .Lfind_character
    bsf eax, eax
    lea rax, [rdi + rax - 16]
    xor edx, edx
    cmp [rax], sil                      # or was it the end of the string?
    cmovne rax, rdx
    ret
.size strchr, . - strchr

# void *memchr(const void *memory, int byte, size_t size)
# `size` may be far more than there is, if the byte is sure to be found.
.globl memchr
.type memchr, @function
.p2align 4
memchr:
    test rdx, rdx
    jz .Lnot_found
    movzx eax, sil
    imul eax, eax, 0x01010101
    movd xmm1, eax
    pshufd xmm1, xmm1, 0
    mov ecx, edi
    and ecx, 15
    mov esi, -1
    shl esi, cl
    neg rcx                             # where the block starts, counted from `memory`
.Lfind_byte:
    movaps xmm0, [rdi + rcx]
    pcmpeqb xmm0, xmm1
    pmovmskb eax, xmm0
    and eax, esi
    jnz .Lfound_byte
    mov esi, -1
    add rcx, 16
    cmp rcx, rdx
    jb .Lfind_byte
.Lnot_found:
    xor eax, eax
    ret
.Lfound_byte:
    bsf eax, eax
    add rax, rcx
    cmp rax, rdx
    jae .Lnot_found
    add rax, rdi
    ret
.size memchr, . - memchr

# int strcmp(const char *left, const char *right)
# Two strings cannot both be aligned, so near the end of a page it goes a byte at a time.
.globl strcmp
.type strcmp, @function
.p2align 4
strcmp:
    pxor xmm2, xmm2
.Lcompare_block:
    lea eax, [rdi + 16]
    lea ecx, [rsi + 16]
    test eax, 0xff0
    jz .Lcompare_byte
    test ecx, 0xff0
    jz .Lcompare_byte
    movups xmm0, [rdi]
    movups xmm1, [rsi]
    pcmpeqb xmm1, xmm0
    pand xmm0, xmm1                     # 0 where they differ, and where `left` ends
    pcmpeqb xmm0, xmm2
    pmovmskb edx, xmm0
    add rdi, 16
    add rsi, 16
    test edx, edx
    jz .Lcompare_block
    bsf edx, edx
    movzx eax, byte ptr [rdi + rdx - 16]
    movzx ecx, byte ptr [rsi + rdx - 16]
    sub eax, ecx
    ret
.Lcompare_byte:
    movzx eax, byte ptr [rdi]
    movzx ecx, byte ptr [rsi]
    inc rdi
    inc rsi
    sub eax, ecx
    jnz .Lcompared
    test ecx, ecx
    jnz .Lcompare_block
.Lcompared:
    ret
.size strcmp, . - strcmp

.section .note.GNU-stack, "", @progbits
