//: options --backend w16
#include <stdarg.h>
#include <stdio.h>

long factorial(int n) { return n ? n * factorial(n - 1) : 1; }

long mix(char a, long b, int c, long d) { return a + b * c - d; }

long total(int count, ...) {
    va_list list;
    va_start(list, count);
    long sum = 0;
    while (count--)
        sum += va_arg(list, long);
    va_end(list);
    return sum;
}

int main(void) {
    printf("%ld %ld %ld\n", factorial(12), mix(1, 100000, 3, -70000), total(3, 65535L, 1L, -9L));
}
