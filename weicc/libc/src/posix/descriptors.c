// Open files, by descriptor. Each function is one system call.
#include "../internal.h"
#include <fcntl.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <unistd.h>

// The third argument of open, fcntl and ioctl is optional. If it was left out we pass on what
// happens to be in its register, and the kernel does not look at it.
#define RETURN_WITH_THIRD(number, first, second, type) \
    va_list rest; \
    va_start(rest, second); \
    type third = va_arg(rest, type); \
    va_end(rest); \
    return SYSTEM_CALL(number, first, second, third)

int open(const char *path, int flags, ...) { RETURN_WITH_THIRD(SYS_open, path, flags, mode_t); }
int fcntl(int file, int command, ...) { RETURN_WITH_THIRD(SYS_fcntl, file, command, long); }

int ioctl(int file, unsigned long request, ...) {
    RETURN_WITH_THIRD(SYS_ioctl, file, request, long);
}

int creat(const char *path, mode_t mode) {
    return SYSTEM_CALL(SYS_open, path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

ssize_t read(int file, void *to, size_t size) {
    return SYSTEM_CALL(SYS_read, file, to, size);
}

ssize_t write(int file, const void *from, size_t size) {
    return SYSTEM_CALL(SYS_write, file, from, size);
}

ssize_t pread(int file, void *to, size_t size, off_t offset) {
    return SYSTEM_CALL(SYS_pread, file, to, size, offset);
}

ssize_t pwrite(int file, const void *from, size_t size, off_t offset) {
    return SYSTEM_CALL(SYS_pwrite, file, from, size, offset);
}

off_t lseek(int file, off_t offset, int whence) {
    return SYSTEM_CALL(SYS_lseek, file, offset, whence);
}

int close(int file) { return SYSTEM_CALL(SYS_close, file); }
int dup(int file) { return SYSTEM_CALL(SYS_dup, file); }
int dup2(int file, int copy) { return SYSTEM_CALL(SYS_dup2, file, copy); }
int pipe(int *ends) { return SYSTEM_CALL(SYS_pipe, ends); }
int fsync(int file) { return SYSTEM_CALL(SYS_fsync, file); }
int fdatasync(int file) { return SYSTEM_CALL(SYS_fdatasync, file); }
int ftruncate(int file, off_t size) { return SYSTEM_CALL(SYS_ftruncate, file, size); }
int fstat(int file, struct stat *status) { return SYSTEM_CALL(SYS_fstat, file, status); }
int fchmod(int file, mode_t mode) { return SYSTEM_CALL(SYS_fchmod, file, mode); }
int fchown(int file, uid_t user, gid_t group) { return SYSTEM_CALL(SYS_fchown, file, user, group); }
int isatty(int file) { return __is_terminal(file); }
