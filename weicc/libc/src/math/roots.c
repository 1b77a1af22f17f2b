// Cube roots and hypotenuses. Each scales its arguments to near 1, makes a good guess, and mends
// it with one step of Newton's method, which doubles the number of correct bits.
#include "internal.h"

long double cbrtl(long double x) {
    if (x == 0 || !isfinite(x))
        return x;
    int thirds = ilogbl(x) / 3;
    long double m = scalbnl(fabsl(x), -3 * thirds), guess = pow(m, 1.0 / 3);
    Pair cube = __pair_multiply(__exact_product(guess, guess), (Pair){guess, 0});
    long double root = guess + (m - cube.head - cube.tail) / (3 * guess * guess);
    return scalbnl(copysignl(root, x), thirds);
}

double cbrt(double x) {
    if (x == 0 || !isfinite(x))
        return x;
    long double guess = copysign(pow(fabs(x), 1.0 / 3), x);
    return guess + (x / (guess * guess) - guess) * (1.0 / 3);
}

float cbrtf(float x) { return cbrt(x); }

long double hypotl(long double x, long double y) {
    if (isinf(x) || isinf(y))
        return HUGE_VALL;
    if (isunordered(x, y))
        return isnan(x) ? x : y;
    long double large = fmaxl(fabsl(x), fabsl(y)), small = fminl(fabsl(x), fabsl(y));
    if (small == 0 || ilogbl(large) - ilogbl(small) > 64)
        return large + small;
    int exponent;
    large = frexpl(large, &exponent);
    small = scalbnl(small, -exponent);
    Pair sum = __pair_add(__exact_product(large, large), __exact_product(small, small));
    long double guess = sqrtl(sum.head);
    Pair miss = __pair_add(sum, __exact_product(guess, -guess));
    return scalbnl(guess + miss.head / (2 * guess), exponent);
}

// The square of a double cannot leave the range of long double, so no scaling is needed.
double hypot(double x, double y) {
    if (!isfinite(x) || !isfinite(y))
        return hypotl(x, y);
    return __to_double(sqrtl((long double)x * x + (long double)y * y));
}

float hypotf(float x, float y) { return __to_float(hypot(x, y)); }
