// Files and directories, by name.
#include "../internal.h"
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>
#include <utime.h>

enum { AT_WORKING_DIRECTORY = -100 };

int stat(const char *path, struct stat *status) { return SYSTEM_CALL(SYS_stat, path, status); }
int lstat(const char *path, struct stat *status) { return SYSTEM_CALL(SYS_lstat, path, status); }
int access(const char *path, int mode) { return SYSTEM_CALL(SYS_access, path, mode); }
int chmod(const char *path, mode_t mode) { return SYSTEM_CALL(SYS_chmod, path, mode); }
int truncate(const char *path, off_t size) { return SYSTEM_CALL(SYS_truncate, path, size); }
int link(const char *target, const char *path) { return SYSTEM_CALL(SYS_link, target, path); }
int symlink(const char *target, const char *path) { return SYSTEM_CALL(SYS_symlink, target, path); }
int unlink(const char *path) { return SYSTEM_CALL(SYS_unlink, path); }
int mkdir(const char *path, mode_t mode) { return SYSTEM_CALL(SYS_mkdir, path, mode); }
int rmdir(const char *path) { return SYSTEM_CALL(SYS_rmdir, path); }
int chdir(const char *path) { return SYSTEM_CALL(SYS_chdir, path); }
mode_t umask(mode_t mask) { return SYSTEM_CALL(SYS_umask, mask); }

int chown(const char *path, uid_t user, gid_t group) {
    return SYSTEM_CALL(SYS_chown, path, user, group);
}

ssize_t readlink(const char *path, char *target, size_t size) {
    return SYSTEM_CALL(SYS_readlink, path, target, size);
}

// The times of the last access and the last change; NULL means now.
static int set_times(const char *path, const struct timespec *times) {
    return SYSTEM_CALL(SYS_utimensat, AT_WORKING_DIRECTORY, path, times, 0);
}

int utime(const char *path, const struct utimbuf *times) {
    if (!times)
        return set_times(path, NULL);
    return set_times(path, (struct timespec[]){{times->actime, 0}, {times->modtime, 0}});
}

int utimes(const char *path, const struct timeval *times) {
    struct timespec precise[2];
    for (int i = 0; times && i < 2; i++)
        precise[i] = (struct timespec){times[i].tv_sec, times[i].tv_usec * 1000};
    return set_times(path, times ? precise : NULL);
}
