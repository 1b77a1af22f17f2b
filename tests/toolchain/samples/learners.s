# The habits of compilers that people write while following other courses, in both syntaxes.
.intel_syntax noprefix
.data
.L.data.0:
  .byte 104
counter: .zero 8
.text
.global main
main:
  push offset .L.data.0
  push [rax]
  pop rdi
  imul rax, rdi
  cqo
  idiv rdi
  setle al
  movzb rax, al
  movsx rax, byte ptr [rax]
  movsxd rax, dword ptr [rax]
  movsxd rdi, edi
  mov [rbp-8], dil
  mov dword ptr [rbp - 24], 0
  lea rax, counter[rip]
  lea rax, counter
  movabs rax, 4294967296
  and rax, 15
  jnz .L.call.1
  je  .Lend001
.L.call.1:
.Lend001:
  ret

.att_syntax
	.section .rodata
	.align 16
.L_double.0:
	.double -0.0
	.quad 0x8000000000000000
	.bss
	.balign 4
total.3:
	.zero 4
	.text
	.globl _helper
_helper:
	pushq %rbp
	movl $4294967295, -4(%rbp)
	movq $-9223372036854775808, %r10
	cmpl $0, total.3(%rip)
	movzbl -1(%rbp), %r11d
	imull $3, %r11d
	cdq
	idivl -8(%rbp)
	sarl %cl, -4(%rbp)
	setnp -12(%rbp)
	xorpd .L_double.0(%rip), %xmm15
	comisd 16+.L_double.0(%rip), %xmm14
	cvtsi2sdq %r10, %xmm15
	jmp continue.loop.2
continue.loop.2:
	call putchar@PLT
	// a comment
	popq %rbp
	ret
	.section .note.GNU-stack,"",@progbits
