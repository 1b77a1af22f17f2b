# The least start-up code: sets up thread-local storage, runs the constructors and main, and exits.
    .intel_syntax noprefix
    .globl _start
_start:
    lea rbx, [rip+__ehdr_start]
    add rbx, [rbx+32]
1:  cmp DWORD PTR [rbx], 7              # PT_TLS
    je 2f
    add rbx, 56
    cmp DWORD PTR [rbx-56], 0x6474e551  # PT_GNU_STACK, the last
    jne 1b
    jmp 3f
2:  mov rax, [rbx+48]                   # round the block's size up to its alignment
    neg rax
    lea rdi, [rip+thread]
    sub rdi, [rbx+40]
    and rdi, rax
    mov rsi, [rbx+16]
    mov rcx, [rbx+32]
    rep movsb
3:  lea rsi, [rip+thread]
    mov [rsi], rsi
    mov edi, 0x1002
    mov eax, 158                        # arch_prctl(ARCH_SET_FS)
    syscall
    lea rbx, [rip+__init_array_start]
4:  cmp rbx, OFFSET __init_array_end
    je 5f
    call [rbx]
    add rbx, 8
    jmp 4b
5:  call main
    mov edi, eax
    mov eax, 60
    syscall

    .bss
    .balign 4096
    .zero 4096
thread:
    .zero 64
