/* The C library has POSIX's limits, and expects C's own from the compiler. */
#ifndef _GCC_LIMITS_H_
#define _GCC_LIMITS_H_ /* tells glibc that it need not look for this file */

#define __C_LIMITS_ONLY
#include "../include/limits.h"
#if __has_include(<features.h>)
#include_next <limits.h>
#endif

#ifdef _GNU_SOURCE
#define LONG_LONG_MIN LLONG_MIN
#define LONG_LONG_MAX LLONG_MAX
#define ULONG_LONG_MAX ULLONG_MAX
#endif

#endif
