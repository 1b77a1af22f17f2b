// A counter that starts near the end of its type must not go round more often as a vector.
//: options -O2
#include <limits.h>

int a[64];

__attribute__((noinline)) void once(int *p, unsigned long start, unsigned long end) {
    unsigned long i = start;
    do p[i - start] += 1;
    while (++i < end);
}

__attribute__((noinline)) void at_the_top(int *p, long start, long end) {
    for (long i = start; i < end; i++) p[i - start] += 1;
}

__attribute__((noinline)) void by_low_half(int *p, long start, int end) {
    for (long i = start; (int)i < end; i++) p[i - start] += 1;
}

int main(void) {
    int total = 0;
    once(a, -2, 30);
    at_the_top(a, LONG_MAX - 2, LONG_MAX);
    by_low_half(a, -2 * (INT_MAX + 1L), 20);
    for (int i = 0; i < 64; i++) total += a[i];
    return total != 1 + 2 + 20;
}
