// What a failed assert() calls.
#include <stdio.h>
#include <stdlib.h>

_Noreturn void __assert_fail(const char *test, const char *file, unsigned line, const char *where) {
    fprintf(stderr, "%s:%u: %s: Assertion `%s' failed.\n", file, line, where, test);
    abort();
}
