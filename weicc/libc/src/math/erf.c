// The error function and its complement, 1 - erf. Each is computed where it is the small one.
#include "internal.h"
#include "tables/erf_series.h"

#define STEP (7.0L / 16)

static long double erf_near_zero(long double x) {
    return x + x * __polynomial(x * x, taylor, COUNT(taylor));
}

// For x >= 0.5. erfc x is (x/pi) e^(-x^2) times the integral of e^(-t^2) / (t^2 + x^2) over all t.
// On so smooth a bell, the plain trapezoid rule with step h is off by only e^(-(pi/h)^2), here
// 2^-74, once a term for the poles at t = ix and t = -ix is taken away.
static long double erfc_by_trapezoids(long double x) {
    if (x > 200)
        return isinf(x) ? 0 : __check_range(0);
    Pair square = __exact_product(x, x);
    long double sum = 0;
    for (int n = COUNT(weights) - 1; n > 0; n--)
        sum += weights[n] / (n * n * (STEP * STEP) + square.head);
    long double factor = x * sum + weights[0] / (2 * x);
    long double poles = x < PI.head / STEP ? 2 / expm1l(2 * PI.head / STEP * x) : 0;
    return __check_range(factor * __exp_of_pair(__pair_negate(square), 1) - poles);
}

long double erfl(long double x) {
    long double size = fabsl(x);
    if (!(size >= 1))
        return erf_near_zero(x);
    return copysignl(size > 7 ? 1 : 1 - erfc_by_trapezoids(size), x);
}

long double erfcl(long double x) {
    return x >= 0.5L ? erfc_by_trapezoids(x) : isnan(x) ? x : 1 - erfl(x);
}

double erf(double x) { return erfl(x); }
float erff(float x) { return erfl(x); }
double erfc(double x) { return __to_double(erfcl(x)); }
float erfcf(float x) { return __to_float(erfcl(x)); }
