/* POSIX: waiting for a child process. */
#ifndef _SYS_WAIT_H
#define _SYS_WAIT_H

typedef int pid_t;

#define WNOHANG 1
#define WUNTRACED 2
#define WEXITSTATUS(status) (((status) >> 8) & 0xff)
#define WSTOPSIG(status) WEXITSTATUS(status)
#define WTERMSIG(status) ((status) & 0x7f)
#define WIFEXITED(status) (WTERMSIG(status) == 0)
#define WIFSIGNALED(status) (WTERMSIG(status) - 1U < 0x7e)
#define WIFSTOPPED(status) (((status) & 0xff) == 0x7f)

pid_t wait(int *);
pid_t waitpid(pid_t, int *, int);

#endif
