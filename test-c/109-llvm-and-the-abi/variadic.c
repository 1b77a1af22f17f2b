//: options --backend llvm -O2
#include <stdarg.h>

struct pair { long whole; double real; };

// The registers run out part of the way through.
static long double add(int count, ...) {
    va_list list;
    va_start(list, count);
    long double sum = 0;
    while (count--) {
        struct pair pair = va_arg(list, struct pair);
        sum += pair.whole + pair.real + va_arg(list, int);
        sum += va_arg(list, long double);
    }
    return sum;
}

#define ROUND(n) (struct pair){n, 0.5}, 10 * n, 0.25L

int main(void) {
    return add(4, ROUND(1), ROUND(2), ROUND(3), ROUND(4)) != 113;
}
