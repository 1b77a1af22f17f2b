/* POSIX: the system's integer types. */
#ifndef _SYS_TYPES_H
#define _SYS_TYPES_H
#include <features.h>

typedef unsigned long size_t, dev_t, ino_t, nlink_t;
typedef long ssize_t, off_t, blksize_t, blkcnt_t, time_t, clock_t, suseconds_t;
typedef unsigned mode_t, uid_t, gid_t, id_t;
typedef int pid_t, clockid_t;
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t;

#ifdef __USE_MISC
typedef unsigned char u_char, u_int8_t;
typedef unsigned short u_short, ushort, u_int16_t;
typedef unsigned u_int, uint, u_int32_t;
typedef unsigned long u_long, ulong, u_int64_t;
#endif

#endif
