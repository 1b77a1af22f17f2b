// For tests that try many generated cases and print one digest of the results.
// To find a difference, build with -DVERBOSE; to try more cases, with -DSCALE=100.
#include <stdarg.h>
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define COUNT(array) (sizeof(array) / sizeof(array)[0])

static unsigned long seed = 1, digest;

static unsigned long random_bits(void) {
    seed ^= seed << 13;
    seed ^= seed >> 7;
    seed ^= seed << 17;
    return seed * 0x2545f4914f6cdd1d;
}

static int below(int limit) {
    return (random_bits() >> 20) % limit;
}

static void note(const char *format, ...) {
    static char text[40000];
    va_list arguments;
    va_start(arguments, format);
    digest += vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *next = text; *next; next++)
        digest = digest * 1099511628211 + *next;
#ifdef VERBOSE
    puts(text);
#endif
}

static void report(const char *title) {
    printf("%s: %016lx\n", title, digest);
    digest = 0;
}
