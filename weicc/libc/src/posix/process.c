// The process, its limits and its children. Only a native run can have children.
#include "../internal.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t getpid(void) { return SYSTEM_CALL(SYS_getpid); }
pid_t getppid(void) { return SYSTEM_CALL(SYS_getppid); }
uid_t getuid(void) { return SYSTEM_CALL(SYS_getuid); }
uid_t geteuid(void) { return SYSTEM_CALL(SYS_geteuid); }
gid_t getgid(void) { return SYSTEM_CALL(SYS_getgid); }
gid_t getegid(void) { return SYSTEM_CALL(SYS_getegid); }
unsigned alarm(unsigned seconds) { return SYSTEM_CALL(SYS_alarm, seconds); }
int pause(void) { return SYSTEM_CALL(SYS_pause); }
pid_t fork(void) { return SYSTEM_CALL(SYS_fork); }
pid_t wait(int *status) { return SYSTEM_CALL(SYS_wait4, -1, status, 0, NULL); }
_Noreturn void _exit(int status) { _Exit(status); }

pid_t waitpid(pid_t child, int *status, int options) {
    return SYSTEM_CALL(SYS_wait4, child, status, options, NULL);
}

int execve(const char *path, char *const *arguments, char *const *environment) {
    return SYSTEM_CALL(SYS_execve, path, arguments, environment);
}

int execv(const char *path, char *const *arguments) {
    return SYSTEM_CALL(SYS_execve, path, arguments, __environ);
}

int execvp(const char *name, char *const *arguments) {
    if (strchr(name, '/'))
        return SYSTEM_CALL(SYS_execve, name, arguments, __environ);
    int error = ENOENT;
    for (const char *folder = getenv("PATH") ? getenv("PATH") : "/bin:/usr/bin";; folder++) {
        size_t length = strcspn(folder, ":");
        if (length + strlen(name) + 2 <= PATH_MAX) {
            char path[PATH_MAX] = "";
            strcat(strcat(strncat(path, folder, length), length ? "/" : ""), name);
            SYSTEM_CALL(SYS_execve, path, arguments, __environ);
            if (errno != ENOENT && errno != ENOTDIR)
                error = errno;
        }
        if (!*(folder += length))
            return FAIL(error, -1);
    }
}

int getrusage(int whose, struct rusage *usage) {
    return SYSTEM_CALL(SYS_getrusage, whose, usage);
}

int getrlimit(int resource, struct rlimit *limit) {
    return SYSTEM_CALL(SYS_prlimit, 0, resource, NULL, limit);
}

int setrlimit(int resource, const struct rlimit *limit) {
    return SYSTEM_CALL(SYS_prlimit, 0, resource, limit, NULL);
}

long sysconf(int name) {
    switch (name) {
    case _SC_CLK_TCK: return 100;
    case _SC_PAGESIZE: return PAGE_SIZE;
    case _SC_NPROCESSORS_CONF: case _SC_NPROCESSORS_ONLN: return 1; // there are no threads
    default: return FAIL(EINVAL, -1);
    }
}
