/* Atomic operations (C17 7.17). Nothing interrupts w16, so every access is one. */
#ifndef _STDATOMIC_H
#define _STDATOMIC_H
#include "../../libc/include/bits/atomics.h"

typedef _Atomic _Bool atomic_bool;
typedef _Atomic char atomic_char;
typedef _Atomic signed char atomic_schar;
typedef _Atomic unsigned char atomic_uchar;
typedef _Atomic short atomic_short;
typedef _Atomic unsigned short atomic_ushort;
typedef _Atomic int atomic_int, atomic_intptr_t, atomic_ptrdiff_t;
typedef _Atomic unsigned atomic_uint, atomic_uintptr_t, atomic_size_t;
typedef _Atomic long atomic_long, atomic_intmax_t;
typedef _Atomic unsigned long atomic_ulong, atomic_uintmax_t;

#endif
