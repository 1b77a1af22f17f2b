// What the library's files share. Each includes this before any other header.
//
// A program may use any name that ISO C leaves to it: it may have a `read` or an `index` of its
// own. So the library calls only ISO functions and reserved names, which start with `__`.
#ifndef INTERNAL_H
#define INTERNAL_H

#define _GNU_SOURCE
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ROUND_UP(size, power_of_two) (((size) + (power_of_two) - 1) & -(size_t)(power_of_two))
#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define PAGE_SIZE 4096

// Linux's numbers for its system calls on x86-64.
enum {
    SYS_read = 0, SYS_write = 1, SYS_open = 2, SYS_close = 3, SYS_stat = 4, SYS_fstat = 5,
    SYS_lstat = 6, SYS_lseek = 8, SYS_mmap = 9, SYS_mprotect = 10, SYS_munmap = 11, SYS_brk = 12,
    SYS_rt_sigaction = 13, SYS_rt_sigprocmask = 14, SYS_ioctl = 16, SYS_pread = 17,
    SYS_pwrite = 18, SYS_access = 21, SYS_pipe = 22, SYS_mremap = 25, SYS_dup = 32, SYS_dup2 = 33,
    SYS_pause = 34, SYS_nanosleep = 35, SYS_alarm = 37, SYS_getpid = 39, SYS_fork = 57,
    SYS_execve = 59, SYS_wait4 = 61, SYS_kill = 62, SYS_fcntl = 72, SYS_fsync = 74,
    SYS_fdatasync = 75, SYS_truncate = 76, SYS_ftruncate = 77, SYS_getcwd = 79, SYS_chdir = 80,
    SYS_rename = 82, SYS_mkdir = 83, SYS_rmdir = 84, SYS_link = 86, SYS_unlink = 87,
    SYS_symlink = 88, SYS_readlink = 89, SYS_chmod = 90, SYS_fchmod = 91, SYS_chown = 92,
    SYS_fchown = 93, SYS_umask = 95, SYS_gettimeofday = 96, SYS_getrusage = 98, SYS_times = 100,
    SYS_getuid = 102, SYS_getgid = 104, SYS_geteuid = 107, SYS_getegid = 108, SYS_getppid = 110,
    SYS_arch_prctl = 158, SYS_getdents = 217, SYS_clock_gettime = 228, SYS_clock_getres = 229,
    SYS_exit_group = 231, SYS_utimensat = 280, SYS_prlimit = 302,
};

// SYSTEM_CALL(number, up to six arguments) gives the result, or sets errno and gives -1.
#define SYSTEM_CALL(...) CALL_WITH_SIX(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define CALL_WITH_SIX(number, a, b, c, d, e, f, ...) \
    __system_call(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f))
long __system_call(long number, long a, long b, long c, long d, long e, long f);

// For `return FAIL(EINVAL, -1);`
#define FAIL(error, result) (errno = (error), (result))

extern char **__environ;
extern const char *__program_path;
extern void (*__call_exit_handlers)(void);
extern void (*__flush_at_exit)(void);

void *__map_memory(size_t size);
_Noreturn void __abort_with(const char *message);
int __digit_value(int character);
size_t __length_up_to(const char *text, size_t limit);
char **__find_variable(const char *name, size_t length);
bool __is_terminal(int descriptor);

#endif
