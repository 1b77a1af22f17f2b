// The neighbours of a number. Floats and doubles of one sign are in the same order as their bits,
// so a step away from zero adds 1 to the bits.
#include <errno.h>
#include <fenv.h>
#include "internal.h"

static void check_step(int new_class) {
    if (new_class != FP_NORMAL) {
        errno = ERANGE;
        feraiseexcept(FE_INEXACT | (new_class == FP_INFINITE ? FE_OVERFLOW : FE_UNDERFLOW));
    }
}

double nexttoward(double x, long double y) {
    if (x == y || isunordered(x, y))
        return isnan(x) ? x : y;
    if (x == 0)
        return y > 0 ? 0x1p-1074 : -0x1p-1074;
    DoubleBits u = {x};
    u.bits += (x < y) == (x > 0) ? 1 : -1;
    check_step(fpclassify(u.value));
    return u.value;
}

float nexttowardf(float x, long double y) {
    if (x == y || isunordered(x, y))
        return isnan(x) ? x : y;
    if (x == 0)
        return y > 0 ? 0x1p-149f : -0x1p-149f;
    FloatBits u = {x};
    u.bits += (x < y) == (x > 0) ? 1 : -1;
    check_step(fpclassify(u.value));
    return u.value;
}

// A long double stores its leading 1, so a carry into the exponent has to be made by hand.
long double nexttowardl(long double x, long double y) {
    if (x == y || isunordered(x, y))
        return isnan(x) ? x : y;
    if (x == 0)
        return y > 0 ? 0x1p-16445L : -0x1p-16445L;
    LongBits u = {x};
    int outward = (x < y) == (x > 0);
    uint64_t fraction = (u.mantissa & ~SIGN_BIT) + (outward ? 1 : -1);
    if (fraction & SIGN_BIT)
        u.top += outward ? 1 : -1;
    u.mantissa = u.top & 0x7fff ? fraction | SIGN_BIT : fraction & ~SIGN_BIT;
    check_step(fpclassify(u.value));
    return u.value;
}

double nextafter(double x, double y) { return nexttoward(x, y); }
float nextafterf(float x, float y) { return nexttowardf(x, y); }
long double nextafterl(long double x, long double y) { return nexttowardl(x, y); }
