/* Jumps out of functions (C17 7.13). */
#ifndef _SETJMP_H
#define _SETJMP_H
#include <features.h>

typedef struct __jmp_buf_tag {
    long __registers[8];
    int __mask_was_saved;
    unsigned long __saved_mask[16];
} jmp_buf[1];

int setjmp(jmp_buf);
int _setjmp(jmp_buf);
_Noreturn void longjmp(jmp_buf, int);
#define setjmp(buffer) _setjmp(buffer)

#ifdef __USE_POSIX
typedef struct __jmp_buf_tag sigjmp_buf[1];
int __sigsetjmp(sigjmp_buf, int);
_Noreturn void siglongjmp(sigjmp_buf, int);
_Noreturn void _longjmp(jmp_buf, int);
#define sigsetjmp(buffer, save_mask) __sigsetjmp(buffer, save_mask)
#endif

#endif
