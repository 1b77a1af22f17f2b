// Taking a number's exponent out, and putting one in.
#include <limits.h>
#include "internal.h"

long double frexpl(long double x, int *exponent) {
    *exponent = 0;
    if (x == 0 || !isfinite(x))
        return x;
    int lift = isnormal(x) ? 0 : 64;
    LongBits u = {lift ? x * 0x1p64L : x};
    *exponent = (u.top & 0x7fff) - 16382 - lift;
    u.top = (u.top & 0x8000) | 16382;
    return u.value;
}

double frexp(double x, int *exponent) {
    DoubleBits u = {x};
    int biased = u.bits >> 52 & 0x7ff;
    if (biased == 0 || biased == 0x7ff)
        return frexpl(x, exponent);
    *exponent = biased - 1022;
    u.bits -= *exponent * LEADING_ONE;
    return u.value;
}

float frexpf(float x, int *exponent) { return frexp(x, exponent); }

static long double power_of_two(int n) {
    return (LongBits){.mantissa = SIGN_BIT, .top = 16383 + n}.value;
}

static int clamp(long n, int limit) {
    return n > limit ? limit : n < -limit ? -limit : n;
}

long double scalblnl(long double x, long n) {
    if (x == 0 || !isfinite(x))
        return x;
    int exponent;
    long double fraction = frexpl(x, &exponent);
    exponent = clamp(exponent + clamp(n, 40000), 20000);
    // 2^exponent may not be a long double, but its halves are. Only the second product rounds.
    fraction *= power_of_two(exponent / 2);
    return __check_range(fraction * power_of_two(exponent - exponent / 2));
}

double scalbln(double x, long n) {
    DoubleBits u = {x};
    int biased = u.bits >> 52 & 0x7ff;
    if (biased == 0 || biased == 0x7ff || n <= -biased || n >= 0x7ff - biased)
        return __to_double(scalblnl(x, n));
    u.bits += n * LEADING_ONE;
    return u.value;
}

float scalblnf(float x, long n) { return __to_float(scalbln(x, n)); }

double scalbn(double x, int n) { return scalbln(x, n); }
float scalbnf(float x, int n) { return scalblnf(x, n); }
long double scalbnl(long double x, int n) { return scalblnl(x, n); }

double ldexp(double x, int n) { return scalbln(x, n); }
float ldexpf(float x, int n) { return scalblnf(x, n); }
long double ldexpl(long double x, int n) { return scalblnl(x, n); }

int ilogbl(long double x) {
    if (x == 0 || !isfinite(x)) {
        __domain_error(NAN);
        return x == 0 ? FP_ILOGB0 : isnan(x) ? FP_ILOGBNAN : INT_MAX;
    }
    int exponent;
    frexpl(x, &exponent);
    return exponent - 1;
}

int ilogb(double x) { return ilogbl(x); }
int ilogbf(float x) { return ilogbl(x); }

long double logbl(long double x) {
    if (x == 0)
        return -1 / fabsl(x);
    return isfinite(x) ? ilogbl(x) : x * x;
}

double logb(double x) { return logbl(x); }
float logbf(float x) { return logbl(x); }
