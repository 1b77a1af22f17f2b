// The exponential function.
//
// Write x = k ln(2)/128 + r with k whole and |r| < 0.003. Then e^x = 2^(k/128) e^r: the first
// factor is a table entry times a power of two, and a few terms of Taylor's series give the other.
#include "internal.h"

// (e^r - 1 - r) / r^2
static const long double taylor[] = {
    1.0L / 2,    1.0L / 6,     1.0L / 24,     1.0L / 120,     1.0L / 720,
    1.0L / 5040, 1.0L / 40320, 1.0L / 362880, 1.0L / 3628800, 1.0L / 39916800,
};

// e^x is the result times 2^*exponent.
static Pair unscaled_exp(Pair x, int *exponent) {
    int k = NEAREST(x.head * (128 / M_LN2));
    long double r = (x.head - k * (LN2_HEAD / 128.0L)) + (x.tail - k * (LN2_TAIL / 128));
    long double growth = r + r * r * __polynomial(r, taylor, 6);
    DoublePair power = __exp_table[k & 127];
    *exponent = k >> 7;
    return (Pair){power.head, power.tail + ((long double)power.head + power.tail) * growth};
}

// sign * e^x
long double __exp_of_pair(Pair x, int sign) {
    if (fabsl(x.head) > 12000) // far out of range already
        x = (Pair){copysignl(12000, x.head), 0};
    int exponent;
    Pair y = unscaled_exp(x, &exponent);
    return scalbnl(sign * y.head + sign * y.tail, exponent);
}

long double expl(long double x) {
    if (!isfinite(x))
        return x < 0 ? 0 : x;
    return __exp_of_pair((Pair){x, 0}, 1);
}

// The same in double arithmetic, for |head| < 708. The result is the pair times *scale.
static inline DoublePair quick_exp_parts(double head, double tail, double *scale) {
    int k = NEAREST(head * (128 / M_LN2));
    double steps = k;
    double r = (head - steps * (LN2_HEAD / 128)) + (tail - steps * (double)(LN2_TAIL / 128));
    double square = r * r;
    double high_terms = 1.0 / 24 + r * (1.0 / 120) + square * (1.0 / 720);
    double growth = r + square * (0.5 + r * (1.0 / 6) + square * high_terms);
    const DoublePair *power = &__exp_table[k & 127];
    *scale = (DoubleBits){.bits = (1023 + (k >> 7)) * LEADING_ONE}.value;
    return (DoublePair){power->head, power->tail + power->head * growth};
}

double __quick_exp(double head, double tail) {
    double scale;
    DoublePair y = quick_exp_parts(head, tail, &scale);
    return (y.head + y.tail) * scale;
}

double exp(double x) {
    return x > -708 && x < 708 ? __quick_exp(x, 0) : __to_double(expl(x));
}

float expf(float x) { return __to_float(exp(x)); }

// e^x - 1, without the loss of digits that the subtraction would bring for small x.
long double expm1l(long double x) {
    if (x == 0 || !(x < 100))
        return x == 0 ? x : expl(x);
    if (x < -100)
        return -1;
    if (fabsl(x) < 1.0L / 16)
        return x + x * x * __polynomial(x, taylor, COUNT(taylor));
    int exponent;
    Pair y = unscaled_exp((Pair){x, 0}, &exponent);
    long double scale = scalbnl(1, exponent);
    Pair less_one = __exact_sum(y.head * scale, -1);
    return less_one.head + (less_one.tail + y.tail * scale);
}

// The same to about 59 bits, for |x| < 708.
long double __quick_expm1(double x) {
    if (WITHIN(x, 0.25)) {
        double square = x * x, fourth = square * square;
        double low = 1.0 / 6 + x * (1.0 / 24) + square * (1.0 / 120 + x * (1.0 / 720));
        double middle = 1.0 / 5040 + x * (1.0 / 40320) + square * ((10 + x) * (1.0 / 3628800));
        double high = 1.0 / 39916800 + x * (1.0 / 479001600) + square * (1.0 / 6227020800);
        return x + (long double)x * x * (0.5L + x * (low + fourth * (middle + fourth * high)));
    }
    double scale;
    DoublePair y = quick_exp_parts(x, 0, &scale);
    return ((long double)y.head + y.tail) * scale - 1;
}

double expm1(double x) { return IS_EVERYDAY(x) ? __quick_expm1(x) : __to_double(expm1l(x)); }
float expm1f(float x) { return __to_float(expm1(x)); }
