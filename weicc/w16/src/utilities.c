// errno, rand and atexit.
#include <errno.h>
#include <stdlib.h>

int *__errno_location(void) {
    static int number;
    return &number;
}

// The multiplier and the increment are those of the example in the C standard.
static unsigned long state = 1;

void srand(unsigned seed) { state = seed; }

int rand(void) {
    state = state * 1103515245 + 12345;
    return state >> 16 & RAND_MAX;
}

extern void (*__call_exit_handlers)(void);
static void (*handlers[32])(void);
static int handler_count;

static void call_handlers(void) {
    while (handler_count)
        handlers[--handler_count]();
}

int atexit(void (*handler)(void)) {
    if (handler_count == sizeof handlers / sizeof *handlers)
        return -1;
    __call_exit_handlers = call_handlers;
    handlers[handler_count++] = handler;
    return 0;
}
