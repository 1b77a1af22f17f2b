// Catching, blocking and sending signals. The kernel's set of signals is one 64-bit word, in
// which signal n is bit n - 1; the rest of a sigset_t is padding.
#include "../internal.h"
#include <signal.h>

#define SA_RESTORER 0x04000000
#define KERNEL_SET_SIZE 8

struct kernel_action {
    sighandler_t handler;
    unsigned long flags;
    void (*restorer)(void);
    unsigned long mask;
};

void __return_from_handler(void);

static int change_action(int number, const struct sigaction *action, struct sigaction *old) {
    struct kernel_action wanted = {.restorer = __return_from_handler}, previous;
    if (action) {
        wanted.handler = action->sa_handler;
        wanted.flags = (unsigned)action->sa_flags | SA_RESTORER;
        wanted.mask = action->sa_mask.__bits[0];
    }
    if (SYSTEM_CALL(SYS_rt_sigaction, number, action ? &wanted : NULL, &previous, KERNEL_SET_SIZE))
        return -1;
    if (old) {
        *old = (struct sigaction){.sa_handler = previous.handler, .sa_flags = previous.flags};
        old->sa_mask.__bits[0] = previous.mask;
    }
    return 0;
}

int sigaction(int number, const struct sigaction *action, struct sigaction *old) {
    return change_action(number, action, old);
}

static sighandler_t change_handler(int number, sighandler_t handler, int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags}, old;
    return change_action(number, &action, &old) ? SIG_ERR : old.sa_handler;
}

// The handler stays in place after it has run, and interrupted system calls start again.
sighandler_t signal(int number, sighandler_t handler) {
    return change_handler(number, handler, SA_RESTART);
}

// In strict ISO mode, glibc's header turns signal into this: a handler that runs only once.
sighandler_t __sysv_signal(int number, sighandler_t handler) {
    return change_handler(number, handler, SA_RESETHAND | SA_NODEFER);
}

int raise(int number) {
    return SYSTEM_CALL(SYS_kill, SYSTEM_CALL(SYS_getpid), number);
}

int kill(pid_t process, int number) {
    return SYSTEM_CALL(SYS_kill, process, number);
}

int sigprocmask(int how, const sigset_t *set, sigset_t *old) {
    return SYSTEM_CALL(SYS_rt_sigprocmask, how, set, old, KERNEL_SET_SIZE);
}
