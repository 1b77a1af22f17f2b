// Rounding long doubles to whole numbers, as round.c does for doubles. Here the limit is 2^63.
#include <fenv.h>
#include "internal.h"

long double truncl(long double x) {
    return fabsl(x) < 0x1p63L ? copysignl((int64_t)x, x) : x;
}

long double floorl(long double x) {
    long double whole = truncl(x);
    return whole > x ? whole - 1 : whole;
}

long double ceill(long double x) { return -floorl(-x); }

long double modfl(long double x, long double *whole) {
    *whole = truncl(x);
    return *whole == x ? copysignl(0, x) : x - *whole;
}

long double roundl(long double x) {
    long double whole, fraction = modfl(x, &whole);
    return fabsl(fraction) >= 0.5L ? whole + copysignl(1, x) : whole;
}

long double rintl(long double x) {
    long double shift = copysignl(0x1p63L, x);
    return fabsl(x) < 0x1p63L ? copysignl(x + shift - shift, x) : x;
}

long lrintl(long double x) { return __to_long(rintl(x)); }
long long llrintl(long double x) { return __to_long(rintl(x)); }
long lroundl(long double x) { return __to_long(roundl(x)); }
long long llroundl(long double x) { return __to_long(roundl(x)); }

// The same as rint, but it must not raise the inexact flag.
long double nearbyintl(long double x) {
    int was_inexact = fetestexcept(FE_INEXACT);
    long double whole = rintl(x);
    if (!was_inexact)
        feclearexcept(FE_INEXACT);
    return whole;
}

double nearbyint(double x) { return nearbyintl(x); }
float nearbyintf(float x) { return nearbyintl(x); }
