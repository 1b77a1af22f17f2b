//: options -fverify-ir
#include <stdarg.h>
#include <stdio.h>

struct triple { long a, b, c; };

struct triple gather(struct triple start, ...) {
    va_list more;
    va_start(more, start);
    start.b = va_arg(more, int);
    start.c = va_arg(more, double);
    va_end(more);
    return start;
}

int main(void) {
    struct triple t = gather((struct triple){1}, 2, 3.0);
    printf("%ld %ld %ld\n", t.a, t.b, t.c);
}
