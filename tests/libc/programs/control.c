// Start-up, exit, jumps, signals and atomics.
#include <assert.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

extern char **environ;
static _Thread_local int counter = 5;
static _Thread_local _Alignas(64) char zeros[100];
static jmp_buf landing;
static sigjmp_buf recovery;
static int numbered;

__attribute__((constructor)) static void before_main(void) { puts("constructor"); }
static void late(void) { puts("registered during exit"); }
static void first(void) { printf("first, after %d others\n", numbered); atexit(late); }
static void count(void) { numbered++; }
static void descend(int depth) { depth ? descend(depth - 1) : longjmp(landing, 0); }
static void announce(int number) { printf("signal %d\n", number); }
static void escape(int number) { siglongjmp(recovery, number); }

static void with_details(int number, siginfo_t *details, void *context) {
    printf("details of %d\n", details->si_signo);
}

int main(int argc, char **argv, char **environment) {
    assert(argc == 1 && !argv[1] && environment == environ);
    printf("%d %d %d\n", ++counter, zeros[99], (int)((uintptr_t)zeros % 64));
    atexit(first);
    for (int i = 0; i < 600; i++)
        atexit(count);

    switch (setjmp(landing)) {
    case 0: descend(10);
    case 1: puts("landed");
    }

    printf("%d\n", signal(SIGINT, announce) != SIG_ERR && signal(SIGKILL, announce) == SIG_ERR);
    raise(SIGINT);
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGINT);
    sigprocmask(SIG_BLOCK, &set, NULL);
    raise(SIGINT);
    puts("blocked");
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    struct sigaction action = {.sa_flags = SA_SIGINFO}, old;
    action.sa_sigaction = with_details;
    sigaction(SIGINT, &action, &old);
    kill(getpid(), SIGINT);
    printf("%d\n", old.sa_handler == announce);
    signal(SIGABRT, escape);
    for (volatile int i = 0; i < 2; i++) {
        if (sigsetjmp(recovery, 1))
            puts("escaped");
        else
            i ? abort() : (void)raise(SIGABRT);
    }

    atomic_int total = 1;
    _Atomic double real = 1.5;
    atomic_flag flag = ATOMIC_FLAG_INIT;
    int expected = 0;
    atomic_fetch_add(&total, 2);
    while (!atomic_compare_exchange_weak(&total, &expected, expected * 2))
        continue;
    atomic_store(&real, atomic_exchange(&real, 0) + 1);
    atomic_flag_test_and_set(&flag);
    printf("%d %g %d\n", atomic_load(&total), atomic_load(&real), atomic_flag_test_and_set(&flag));
}
