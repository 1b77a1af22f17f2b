// Every shape of frame: none, pushes alone, slots, rbp, alloca, stack arguments and tail calls.
#include <stdarg.h>
#define APART __attribute__((noinline))

APART int leaf(int n) { return n + 1; }

APART int tail(int n) {
    if (leaf(n) == 3)
        return n;
    return leaf(n + 1);
}

APART int crowded(int a, int b, int c, int d, int e, int f) {
    return leaf(a) * b + leaf(b) * c + leaf(d) * e * f + a * d;
}

APART int stacked(int a, int b, int c, int d, int e, int f, int g) { return leaf(g) + a + g; }

APART int first(int count, ...) {
    va_list rest;
    va_start(rest, count);
    return va_arg(rest, int) + count;
}

APART int sized(int n) {
    volatile int array[n];
    array[0] = leaf(n);
    return array[0] + stacked(1, 2, 3, 4, 5, 6, n);
}

APART int work(int n) {
    volatile int slots[4] = {n};
    return tail(2) + tail(5) + crowded(1, 2, 3, 4, 5, n) + sized(n) + first(1, 2) + slots[0];
}

int main(void) { return work(3) < 0; }
