/* Common definitions (C17 7.19). */
#ifndef _STDDEF_H
#define _STDDEF_H

typedef unsigned size_t;
typedef int ptrdiff_t;
typedef long wchar_t;
typedef long max_align_t;

#undef NULL
#define NULL ((void *)0)
#define offsetof(type, member) __builtin_offsetof(type, member)

#endif
