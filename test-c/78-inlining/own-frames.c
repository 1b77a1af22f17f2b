// A variadic function needs a frame of its own.
//: options -O2
#include <stdarg.h>

static int first(int n, ...) {
    va_list more;
    va_start(more, n);
    n += va_arg(more, int);
    va_end(more);
    return n;
}

static int last(int n) {
    volatile char a[n];
    a[n - 1] = n;
    return a[n - 1];
}

int main(void) {
    if (first(1, 2) != 3) return 1;
    if (last(20) + last(30) != 50) return 2;
    return 0;
}
