// fabs clears the sign of a zero too, and sqrt of a negative number sets errno.
//: options -O2
#include <errno.h>
#include <math.h>
#include <stdlib.h>

__attribute__((noinline)) double magnitude(double x) { return fabs(x); }

__attribute__((noinline)) float single(float x) { return fabsf(x) + sqrtf(x * x); }

__attribute__((noinline)) long wide(long x) { return labs(x); }

__attribute__((noinline)) int fails(double x) {
    errno = 0;
    volatile double root = sqrt(x);
    return errno == EDOM;
}

int main(void) {
    if ((1 / magnitude(-0.0) > 0) != 1) return 1;
    if (single(-3) != 6) return 2;
    if (wide(-(1L << 40)) != 1099511627776) return 3;
    if (fails(4) != 0) return 4;
    if (fails(-4) != 1) return 5;
    return 0;
}
