/* This folder holds the headers that a host's C library leaves to the compiler, for --system.
 *
 * glibc defines a __need_ macro when it wants one name, and no other, from a header. */
#if defined __need_size_t || defined __need_ptrdiff_t || defined __need_wchar_t || \
    defined __need_wint_t || defined __need_NULL

#ifdef __need_size_t
typedef __SIZE_TYPE__ size_t;
#endif
#ifdef __need_ptrdiff_t
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#endif
#ifdef __need_wchar_t
typedef __WCHAR_TYPE__ wchar_t;
#endif
#ifdef __need_wint_t
typedef __WINT_TYPE__ wint_t;
#endif
#ifdef __need_NULL
#undef NULL
#define NULL ((void *)0)
#endif

#undef __need_size_t
#undef __need_ptrdiff_t
#undef __need_wchar_t
#undef __need_wint_t
#undef __need_NULL

#else
#include "../include/stddef.h"
#endif
