// Remainders. They are always exact: a number is an integer times a power of two, and we divide
// the integers.
#include <float.h>
#include "internal.h"

// (a * 2^shift) % divisor, by long division: 11 bits at a time if there is room, else one.
static uint64_t shifted_remainder(uint64_t a, int shift, uint64_t divisor) {
    if (divisor >> 53) {
        for (a %= divisor; shift > 0; shift--)
            a = a >= divisor - a ? a - (divisor - a) : 2 * a;
        return a;
    }
    for (; shift > 11; shift -= 11)
        a = (a << 11) % divisor;
    return (a << shift) % divisor;
}

long double fmodl(long double x, long double y) {
    if (isunordered(x, y))
        return isnan(x) ? x : y;
    if (isinf(x) || y == 0)
        return __domain_error(-NAN);
    if (fabsl(x) < fabsl(y))
        return x;
    int x_exponent, y_exponent;
    LongBits a = {frexpl(x, &x_exponent)}, b = {frexpl(y, &y_exponent)};
    uint64_t rest = shifted_remainder(a.mantissa, x_exponent - y_exponent, b.mantissa);
    return copysignl(scalbnl(rest, y_exponent - 64), x);
}

double fmod(double x, double y) {
    uint64_t a = (DoubleBits){x}.bits & ~SIGN_BIT, b = (DoubleBits){y}.bits & ~SIGN_BIT;
    int x_biased = a >> 52, y_biased = b >> 52;
    if (x_biased == 0x7ff || y_biased == 0x7ff || y_biased <= 52)
        return fmodl(x, y);
    if (a < b)
        return x;
    a = (a & (LEADING_ONE - 1)) | LEADING_ONE;
    b = (b & (LEADING_ONE - 1)) | LEADING_ONE;
    int64_t rest = shifted_remainder(a, x_biased - y_biased, b);
    DoubleBits unit = {.bits = (y_biased - 52) * LEADING_ONE}; // the worth of y's last bit
    return rest * (x < 0 ? -unit.value : unit.value);
}

float fmodf(float x, float y) { return fmod(x, y); }

// Here the quotient is rounded to nearest, ties to even, and its last three bits are reported.
long double remquol(long double x, long double y, int *quotient) {
    *quotient = 0;
    if (!isfinite(x) || !isfinite(y) || y == 0)
        return fmodl(x, y);
    long double divisor = fabsl(y), rest = fabsl(x);
    if (divisor < 0x1p16381L)
        rest = fmodl(rest, 8 * divisor);
    int count = 0;
    for (int bit = 4; bit > 0; bit /= 2) {
        if (divisor <= LDBL_MAX / bit && rest >= bit * divisor) {
            rest -= bit * divisor;
            count += bit;
        }
    }
    if (rest > divisor - rest || (rest == divisor - rest && count % 2)) {
        rest -= divisor;
        count++;
    }
    *quotient = signbit(x) == signbit(y) ? count : -count;
    return rest == 0 ? copysignl(0, x) : signbit(x) ? -rest : rest;
}

double remquo(double x, double y, int *quotient) { return remquol(x, y, quotient); }
float remquof(float x, float y, int *quotient) { return remquol(x, y, quotient); }

long double remainderl(long double x, long double y) {
    int quotient;
    return remquol(x, y, &quotient);
}

double remainder(double x, double y) { return remainderl(x, y); }
float remainderf(float x, float y) { return remainderl(x, y); }
