/* POSIX: file descriptors, paths and the process. */
#ifndef _UNISTD_H
#define _UNISTD_H
#include <features.h>

typedef unsigned long size_t;
typedef long ssize_t;
typedef long off_t;
typedef long intptr_t;
typedef int pid_t;
typedef unsigned uid_t;
typedef unsigned gid_t;
typedef unsigned useconds_t;

#undef NULL
#define NULL ((void *)0)
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define _SC_CLK_TCK 2
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE 30
#define _SC_NPROCESSORS_CONF 83
#define _SC_NPROCESSORS_ONLN 84

ssize_t read(int, void *, size_t);
ssize_t write(int, const void *, size_t);
off_t lseek(int, off_t, int);
int close(int);
int dup(int);
int dup2(int, int);
int pipe(int *);
int fsync(int);
int isatty(int);

int access(const char *, int);
int link(const char *, const char *);
int unlink(const char *);
int rmdir(const char *);
int chdir(const char *);
char *getcwd(char *, size_t);
int chown(const char *, uid_t, gid_t);

_Noreturn void _exit(int);
pid_t fork(void);
int execve(const char *, char *const *, char *const *);
int execv(const char *, char *const *);
int execvp(const char *, char *const *);
pid_t getpid(void);
pid_t getppid(void);
uid_t getuid(void);
uid_t geteuid(void);
gid_t getgid(void);
gid_t getegid(void);
unsigned sleep(unsigned);
unsigned alarm(unsigned);
int pause(void);
long sysconf(int);

#ifdef __USE_POSIX
ssize_t pread(int, void *, size_t, off_t);
ssize_t pwrite(int, const void *, size_t, off_t);
int fdatasync(int);
int ftruncate(int, off_t);
int truncate(const char *, off_t);
int fchown(int, uid_t, gid_t);
int symlink(const char *, const char *);
ssize_t readlink(const char *, char *, size_t);
int getopt(int, char *const *, const char *);
extern char *optarg;
extern int optind;
extern int opterr;
extern int optopt;
#endif

#if defined __USE_MISC || defined _XOPEN_SOURCE
int usleep(useconds_t);
int getpagesize(void);
int brk(void *);
void *sbrk(intptr_t);
long syscall(long, ...);
#endif
#ifdef __USE_GNU
extern char **environ;
#endif

#endif
