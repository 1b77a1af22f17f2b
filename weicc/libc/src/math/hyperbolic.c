// The hyperbolic functions and their inverses. The textbook formulas lose their digits near zero,
// so they are rearranged in terms of expm1 and log1p.
#include "internal.h"

// e^x / 2 for x so large that e^-x does not count. It can be in range when e^x is not.
static long double half_exp(long double x) {
    return isfinite(x) ? __exp_of_pair((Pair){x - LN2_HEAD, -LN2_TAIL}, 1) : x;
}

long double sinhl(long double x) {
    long double size = fabsl(x);
    if (!(size < 32))
        return copysignl(half_exp(size), x);
    if (size < 0x1p-33L)
        return x;
    long double t = expm1l(size);
    return copysignl(t + t / (t + 1), x) / 2;
}

long double coshl(long double x) {
    long double size = fabsl(x);
    if (!(size < 32))
        return isnan(x) ? x : half_exp(size);
    if (size < 1) {
        long double t = expm1l(size);
        return 1 + t * t / (2 * t + 2);
    }
    long double power = expl(size);
    return (power + 1 / power) / 2;
}

long double tanhl(long double x) {
    long double size = fabsl(x);
    if (!(size >= 0x1p-33L))
        return x;
    if (size > 32)
        return copysignl(1, x);
    long double t = expm1l(2 * size);
    return copysignl(size < 0.55L ? t / (t + 2) : 1 - 2 / (t + 2), x);
}

// log 2x, which is both asinh and acosh where x^2 swamps 1.
static long double log_of_twice(long double x) {
    if (!isfinite(x))
        return x;
    return __pair_add(__log_of_pair((Pair){x, 0}), (Pair){LN2_HEAD, LN2_TAIL}).head;
}

long double asinhl(long double x) {
    long double size = fabsl(x);
    if (!(size < 0x1p33L))
        return copysignl(log_of_twice(size), x);
    return copysignl(log1pl(size + x * x / (1 + sqrtl(1 + x * x))), x);
}

long double acoshl(long double x) {
    if (x < 1)
        return __domain_error(-NAN);
    if (!(x < 0x1p33L))
        return log_of_twice(x);
    long double t = x - 1;
    return log1pl(t + sqrtl(2 * t + t * t));
}

long double atanhl(long double x) {
    long double size = fabsl(x);
    if (!(size < 1))
        return size == 1 ? __pole_error(x) : size > 1 ? __domain_error(-NAN) : x;
    long double twice = 2 * size;
    long double t = size < 0.5L ? twice + twice * size / (1 - size) : twice / (1 - size);
    return copysignl(log1pl(t), x) / 2;
}

double sinh(double x) {
    if (!IS_EVERYDAY(x))
        return __to_double(sinhl(x));
    long double t = __quick_expm1(fabs(x));
    return (t + t / (t + 1)) * (x < 0 ? -0.5 : 0.5);
}

double cosh(double x) {
    if (!IS_EVERYDAY(x))
        return __to_double(coshl(x));
    long double t = __quick_expm1(fabs(x));
    return 1 + t * t / (2 * t + 2);
}

double tanh(double x) {
    if (!IS_EVERYDAY(x))
        return tanhl(x);
    long double t = __quick_expm1(2 * fabs(x));
    return (x < 0 ? -t : t) / (t + 2);
}

double asinh(double x) { return asinhl(x); }
double acosh(double x) { return acoshl(x); }
double atanh(double x) { return atanhl(x); }

float sinhf(float x) { return __to_float(sinh(x)); }
float coshf(float x) { return __to_float(cosh(x)); }
float tanhf(float x) { return tanh(x); }
float asinhf(float x) { return asinhl(x); }
float acoshf(float x) { return acoshl(x); }
float atanhf(float x) { return atanhl(x); }
