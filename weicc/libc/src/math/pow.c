// Powers: x^y = e^(y log x). An absolute error in the exponent, which may be in the thousands,
// becomes a relative error of the result, so the logarithm and the product are kept as pairs.
#include <float.h>
#include "internal.h"

static int is_odd(long double y) {
    return fabsl(y) >= 1 && truncl(y) == y && truncl(y / 2) != y / 2;
}

// The special cases are those of C17 F.10.4.4.
long double powl(long double x, long double y) {
    if (y == 0 || x == 1)
        return 1;
    if (isunordered(x, y))
        return isnan(x) ? x : y;
    long double size = fabsl(x);
    int sign = signbit(x) && is_odd(y) ? -1 : 1;
    if (x < 0 && !isinf(x) && truncl(y) != y)
        return __domain_error(-NAN);
    if (size == 1)
        return sign;
    if (x == 0 && y < 0 && !isinf(y))
        return __pole_error(sign);
    if (x == 0 || isinf(x) || isinf(y))
        return sign * ((size > 1) == (y > 0) ? HUGE_VALL : 0);
    if (fabsl(y) > 0x1p100L) // out of range either way, and the product must not overflow
        y = copysignl(0x1p100L, y);
    return __exp_of_pair(__pair_multiply(__log_of_pair((Pair){size, 0}), (Pair){y, 0}), sign);
}

double pow(double x, double y) {
    double size = x < 0 ? -x : x, y_size = y < 0 ? -y : y;
    if (y == 2 && size > 0x1p-500 && size < 0x1p500)
        return x * x;
    int ordinary = size >= DBL_MIN && size <= DBL_MAX && y_size > 0x1p-60 && y_size < 0x1p60;
    if (ordinary && (x > 0 || y == (int64_t)y)) {
        // The product of two floats is exact in a double.
        DoublePair log_x = __quick_log(size);
        double log_high = (float)(log_x.head + log_x.tail), y_high = (float)y;
        double log_low = log_x.head - log_high + log_x.tail, head = y_high * log_high;
        if (head > -708 && head < 708) {
            double power = __quick_exp(head, (y - y_high) * log_high + y * log_low);
            return x < 0 && (int64_t)y & 1 ? -power : power;
        }
    }
    return __to_double(powl(x, y));
}

float powf(float x, float y) { return __to_float(pow(x, y)); }

long double exp2l(long double x) { return powl(2, x); }

double exp2(double x) {
    if (!IS_EVERYDAY(x))
        return pow(2, x);
    double high = (int)(x * 0x1p11) * 0x1p-11; // short enough for an exact product
    return __quick_exp(high * LN2_HEAD, high * (double)LN2_TAIL + (x - high) * M_LN2);
}

float exp2f(float x) { return __to_float(exp2(x)); }

double exp10(double x) { return pow(10, x); }
float exp10f(float x) { return powf(10, x); }
long double exp10l(long double x) { return powl(10, x); }
