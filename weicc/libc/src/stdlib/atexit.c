// Functions to call when the program ends, the last one registered first.
#include "../internal.h"
#include <stdlib.h>

// A stack of handlers, in pages that come from the kernel so that malloc need not be linked.
struct handlers {
    struct handlers *older;
    size_t count;
    void (*functions[PAGE_SIZE / sizeof(void *) - 2])(void);
};

static struct handlers *for_exit, *for_quick_exit;

static int push(struct handlers **stack, void (*function)(void)) {
    if (!*stack || (*stack)->count == COUNT((*stack)->functions)) {
        struct handlers *page = __map_memory(sizeof *page);
        if (!page)
            return -1;
        page->older = *stack;
        *stack = page;
    }
    (*stack)->functions[(*stack)->count++] = function;
    return 0;
}

// A handler may register another, so the top of the stack is looked up afresh each time.
static void call_all(struct handlers **stack) {
    while (*stack) {
        if ((*stack)->count)
            (*stack)->functions[--(*stack)->count]();
        else
            *stack = (*stack)->older;
    }
}

static void call_exit_handlers(void) {
    call_all(&for_exit);
}

int atexit(void (*function)(void)) {
    __call_exit_handlers = call_exit_handlers;
    return push(&for_exit, function);
}

int at_quick_exit(void (*function)(void)) {
    return push(&for_quick_exit, function);
}

_Noreturn void quick_exit(int status) {
    call_all(&for_quick_exit);
    _Exit(status);
}
