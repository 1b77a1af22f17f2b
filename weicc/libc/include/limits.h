/* Ranges of the integer types (C17 7.10). */
#ifndef _LIMITS_H
#define _LIMITS_H

#define CHAR_BIT 8
#define MB_LEN_MAX 16
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define CHAR_MIN (-128)
#define CHAR_MAX 127
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-2147483647 - 1)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295U
#define LONG_MIN (-9223372036854775807L - 1)
#define LONG_MAX 9223372036854775807L
#define ULONG_MAX 18446744073709551615UL
#define LLONG_MIN (-9223372036854775807LL - 1)
#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL

#ifndef __C_LIMITS_ONLY /* under --system, the rest is the host's to say */
#include <features.h>
#ifdef __USE_POSIX
#define SSIZE_MAX 9223372036854775807L
#define LINE_MAX 2048
#define NAME_MAX 255
#define PATH_MAX 4096
#define PIPE_BUF 4096
#endif
#endif

#endif
