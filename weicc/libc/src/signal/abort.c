// Ending a program abnormally. Streams are not flushed: their state can no longer be trusted.
#include "../internal.h"
#include <signal.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void abort(void) {
    unsigned long mask = 1UL << (SIGABRT - 1);
    SYSTEM_CALL(SYS_rt_sigprocmask, SIG_UNBLOCK, &mask, NULL, sizeof mask);
    raise(SIGABRT);
    signal(SIGABRT, SIG_DFL); // still here, so the signal was ignored or its handler returned
    raise(SIGABRT);
    _Exit(128 + SIGABRT);
}

_Noreturn void __abort_with(const char *message) {
    SYSTEM_CALL(SYS_write, 2, message, strlen(message));
    abort();
}

// Code built with gcc's -fstack-protector calls this when it finds its frame overwritten.
_Noreturn void __stack_chk_fail(void) {
    __abort_with("*** stack smashing detected ***: terminated\n");
}
