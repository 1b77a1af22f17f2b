// Signs and classes of numbers, read from their bits. The macros of <math.h> call these.
#include "internal.h"

int __fpclassify(double x) {
    uint64_t magnitude = (DoubleBits){x}.bits & ~SIGN_BIT, infinity = 0x7ff * LEADING_ONE;
    if (magnitude >= infinity)
        return magnitude == infinity ? FP_INFINITE : FP_NAN;
    return magnitude >= LEADING_ONE ? FP_NORMAL : magnitude ? FP_SUBNORMAL : FP_ZERO;
}

int __fpclassifyf(float x) {
    int class = __fpclassify(x);
    return class == FP_NORMAL && fabsf(x) < 0x1p-126f ? FP_SUBNORMAL : class;
}

int __fpclassifyl(long double x) {
    LongBits u = {x};
    if ((u.top & 0x7fff) == 0x7fff)
        return u.mantissa << 1 ? FP_NAN : FP_INFINITE;
    return u.top & 0x7fff ? FP_NORMAL : u.mantissa ? FP_SUBNORMAL : FP_ZERO;
}

int __finite(double x) { return __fpclassify(x) > FP_INFINITE; }
int __finitef(float x) { return __fpclassify(x) > FP_INFINITE; }
int __finitel(long double x) { return __fpclassifyl(x) > FP_INFINITE; }

int __isinf(double x) { return (x == HUGE_VAL) - (x == -HUGE_VAL); }
int __isinff(float x) { return __isinf(x); }
int __isinfl(long double x) { return (x == HUGE_VALL) - (x == -HUGE_VALL); }

int __isnan(double x) { return x != x; }
int __isnanf(float x) { return x != x; }
int __isnanl(long double x) { return x != x; }

int __signbit(double x) { return (DoubleBits){x}.bits >> 63; }
int __signbitf(float x) { return (FloatBits){x}.bits >> 31; }
int __signbitl(long double x) { return (LongBits){x}.top >> 15; }

double fabs(double x) {
    DoubleBits u = {x};
    u.bits &= ~SIGN_BIT;
    return u.value;
}

float fabsf(float x) {
    FloatBits u = {x};
    u.bits &= 0x7fffffff;
    return u.value;
}

long double fabsl(long double x) { return signbit(x) ? -x : x; }

double copysign(double x, double y) { return signbit(x) == signbit(y) ? x : -x; }
float copysignf(float x, float y) { return signbit(x) == signbit(y) ? x : -x; }
long double copysignl(long double x, long double y) { return signbit(x) == signbit(y) ? x : -x; }
