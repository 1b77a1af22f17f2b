# Copying and filling memory.
#
# Neither function has a loop for left-over bytes. It writes one piece at the start and one at
# the end, and lets them overlap: 7 bytes are bytes 0 to 3 and bytes 3 to 6.
# `rep movsb` would be shorter, but an emulator runs it a byte at a time.
.intel_syntax noprefix

.text
# void *memmove(void *to, const void *from, size_t size)
# Each piece is read before anything that could overlap it is written.
.globl memmove
.globl memcpy
.type memmove, @function
memmove:
memcpy:
    mov rax, rdi
    cmp rdx, 16
    jae .Lcopy_16_or_more
    cmp rdx, 8
    jae .Lcopy_8_to_15
    cmp rdx, 4
    jae .Lcopy_4_to_7
    test rdx, rdx
    jz .Lcopied
    movzx ecx, byte ptr [rsi]           # 1 to 3 bytes: the first, the last and the middle one
    movzx r8d, byte ptr [rsi + rdx - 1]
    mov r9, rdx
    shr r9, 1
    movzx esi, byte ptr [rsi + r9]
    mov [rdi], cl
    mov [rdi + rdx - 1], r8b
    mov [rdi + r9], sil
.Lcopied:
    ret
.Lcopy_4_to_7:
    mov ecx, [rsi]
    mov esi, [rsi + rdx - 4]
    mov [rdi], ecx
    mov [rdi + rdx - 4], esi
    ret
.Lcopy_8_to_15:
    mov rcx, [rsi]
    mov rsi, [rsi + rdx - 8]
    mov [rdi], rcx
    mov [rdi + rdx - 8], rsi
    ret
.Lcopy_16_or_more:
    movups xmm0, [rsi]                  # the two ends wait in registers
    movups xmm1, [rsi + rdx - 16]
    lea r8, [rdx - 16]                  # where the last piece starts
    cmp rdx, 32
    jbe .Lcopy_ends
    mov rcx, rdi
    sub rcx, rsi
    cmp rcx, rdx                        # is `to` inside the source?
    jb .Lcopy_backward
    mov ecx, 16
.Lforward:
    movups xmm2, [rsi + rcx]
    movups [rdi + rcx], xmm2
    add rcx, 16
    cmp rcx, r8
    jb .Lforward
.Lcopy_ends:
    movups [rdi], xmm0
    movups [rdi + r8], xmm1
    ret
.Lcopy_backward:
    lea rcx, [r8 - 16]
.Lbackward:
    movups xmm2, [rsi + rcx]
    movups [rdi + rcx], xmm2
    sub rcx, 16
    jg .Lbackward
    jmp .Lcopy_ends
.size memmove, . - memmove

# void *memset(void *to, int byte, size_t size)
.globl memset
.type memset, @function
memset:
    mov rax, rdi
    movzx esi, sil
    movabs rcx, 0x0101010101010101
    imul rsi, rcx                       # the byte, eight times over
    lea r8, [rdi + rdx]                 # the end
    cmp rdx, 16
    jae .Lfill_16_or_more
    cmp rdx, 8
    jae .Lfill_8_to_15
    cmp rdx, 4
    jae .Lfill_4_to_7
    test rdx, rdx
    jz .Lfilled
    shr rdx, 1
    mov [rdi], sil
    mov [rdi + rdx], sil
    mov [r8 - 1], sil
.Lfilled:
    ret
.Lfill_4_to_7:
    mov [rdi], esi
    mov [r8 - 4], esi
    ret
.Lfill_8_to_15:
    mov [rdi], rsi
    mov [r8 - 8], rsi
    ret
.Lfill_16_or_more:
    mov [r8 - 16], rsi
    mov [r8 - 8], rsi
    sub r8, 16
    movups xmm0, [r8]
.Lfill:
    movups [rdi], xmm0
    add rdi, 16
    cmp rdi, r8
    jb .Lfill
    ret
.size memset, . - memset

.section .note.GNU-stack, "", @progbits
