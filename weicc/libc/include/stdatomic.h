/* Atomic operations (C17 7.17), on top of the compiler's __atomic built-ins. */
#ifndef _STDATOMIC_H
#define _STDATOMIC_H
#include "bits/atomics.h"

typedef _Atomic _Bool atomic_bool;
typedef _Atomic char atomic_char;
typedef _Atomic signed char atomic_schar;
typedef _Atomic signed char atomic_int_least8_t;
typedef _Atomic signed char atomic_int_fast8_t;
typedef _Atomic unsigned char atomic_uchar;
typedef _Atomic unsigned char atomic_uint_least8_t;
typedef _Atomic unsigned char atomic_uint_fast8_t;
typedef _Atomic short atomic_short;
typedef _Atomic short atomic_int_least16_t;
typedef _Atomic unsigned short atomic_ushort;
typedef _Atomic unsigned short atomic_uint_least16_t;
typedef _Atomic unsigned short atomic_char16_t;
typedef _Atomic int atomic_int;
typedef _Atomic int atomic_int_least32_t;
typedef _Atomic int atomic_wchar_t;
typedef _Atomic unsigned atomic_uint;
typedef _Atomic unsigned atomic_uint_least32_t;
typedef _Atomic unsigned atomic_char32_t;
typedef _Atomic long atomic_long;
typedef _Atomic long atomic_intptr_t;
typedef _Atomic long atomic_ptrdiff_t;
typedef _Atomic long atomic_intmax_t;
typedef _Atomic long atomic_int_least64_t;
typedef _Atomic long atomic_int_fast16_t;
typedef _Atomic long atomic_int_fast32_t;
typedef _Atomic long atomic_int_fast64_t;
typedef _Atomic unsigned long atomic_ulong;
typedef _Atomic unsigned long atomic_uintptr_t;
typedef _Atomic unsigned long atomic_size_t;
typedef _Atomic unsigned long atomic_uintmax_t;
typedef _Atomic unsigned long atomic_uint_least64_t;
typedef _Atomic unsigned long atomic_uint_fast16_t;
typedef _Atomic unsigned long atomic_uint_fast32_t;
typedef _Atomic unsigned long atomic_uint_fast64_t;
typedef _Atomic long long atomic_llong;
typedef _Atomic unsigned long long atomic_ullong;

#endif
