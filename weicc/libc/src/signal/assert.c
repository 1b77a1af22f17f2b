// What a failed assert() calls.
#include "../internal.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void __assert_fail(const char *test, const char *file, unsigned line, const char *where) {
    const char *slash = strrchr(__program_path, '/');
    const char *program = slash ? slash + 1 : __program_path;
    fprintf(stderr, "%s: %s:%u: %s: Assertion `%s' failed.\n", program, file, line, where, test);
    abort();
}
