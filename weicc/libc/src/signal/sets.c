// Sets of signals. Signal n is bit n - 1 of the first word.
#include "../internal.h"
#include <signal.h>

static unsigned long bit_of(int number) {
    return number > 0 && number < NSIG ? 1UL << (number - 1) : FAIL(EINVAL, 0);
}

int sigemptyset(sigset_t *set) {
    *set = (sigset_t){{0}};
    return 0;
}

int sigfillset(sigset_t *set) {
    *set = (sigset_t){{~0UL}};
    return 0;
}

int sigaddset(sigset_t *set, int number) {
    unsigned long bit = bit_of(number);
    set->__bits[0] |= bit;
    return bit ? 0 : -1;
}

int sigdelset(sigset_t *set, int number) {
    unsigned long bit = bit_of(number);
    set->__bits[0] &= ~bit;
    return bit ? 0 : -1;
}

int sigismember(const sigset_t *set, int number) {
    unsigned long bit = bit_of(number);
    return bit ? (set->__bits[0] & bit) != 0 : -1;
}
