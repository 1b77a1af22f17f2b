/* Jumps out of functions (C17 7.13). */
#ifndef _SETJMP_H
#define _SETJMP_H

typedef unsigned jmp_buf[6];

int setjmp(jmp_buf);
_Noreturn void longjmp(jmp_buf, int);

#endif
