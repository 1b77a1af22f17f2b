// How a math function reports an error: in errno and in an exception flag (C17 7.12.1).
#include <errno.h>
#include <fenv.h>
#include <limits.h>
#include "internal.h"

// The caller gives the NaN its sign, which means nothing but shows in printf: we follow glibc.
long double __domain_error(long double nan) {
    errno = EDOM;
    feraiseexcept(FE_INVALID);
    return nan;
}

// For sqrt.s.
long double __negative_root(void) {
    return __domain_error(-NAN);
}

// An exactly infinite result from finite arguments, such as log(0).
long double __pole_error(long double sign) {
    errno = ERANGE;
    feraiseexcept(FE_DIVBYZERO);
    return sign * HUGE_VALL;
}

// For a result whose true value is neither zero nor infinite.
long double __check_range(long double rounded) {
    if (rounded == 0 || rounded == HUGE_VALL || rounded == -HUGE_VALL) {
        errno = ERANGE;
        feraiseexcept(FE_INEXACT | (rounded == 0 ? FE_UNDERFLOW : FE_OVERFLOW));
    }
    return rounded;
}

double __to_double(long double x) {
    double rounded = x;
    if ((rounded == 0 || rounded == HUGE_VAL || rounded == -HUGE_VAL) && rounded != x)
        __check_range(rounded);
    return rounded;
}

float __to_float(long double x) {
    float rounded = x;
    if ((rounded == 0 || rounded == HUGE_VALF || rounded == -HUGE_VALF) && rounded != x)
        __check_range(rounded);
    return rounded;
}

// Out of range, a processor's conversion gives LONG_MIN, but Unicorn's can give LONG_MAX.
long __to_long(long double whole) {
    if (whole >= -0x1p63L && whole < 0x1p63L)
        return whole;
    feraiseexcept(FE_INVALID);
    return LONG_MIN;
}
