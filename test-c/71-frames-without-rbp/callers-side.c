// Variadic arguments and large results are found from the frame too.
//: options -O2
#include <stdarg.h>

struct big {
    long a, b, c;
};

struct big make(long x) { return (struct big){x, x + 1, x + 2}; }

int sum(int n, ...) {
    va_list more;
    va_start(more, n);
    int s = 0;
    while (n--) s += va_arg(more, int);
    va_end(more);
    return s;
}

int main(void) {
    if (make(4).c != 6) return 1;
    if (sum(7, 1, 2, 3, 4, 5, 6, 7) != 28) return 2;
    return 0;
}
