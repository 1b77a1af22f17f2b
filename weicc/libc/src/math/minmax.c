// The larger, the smaller, and the positive difference. fmax and fmin pass over a NaN.
#include "internal.h"

double fmax(double x, double y) { return x > y || y != y ? x : y; }
float fmaxf(float x, float y) { return x > y || y != y ? x : y; }
long double fmaxl(long double x, long double y) { return x > y || y != y ? x : y; }

double fmin(double x, double y) { return x < y || y != y ? x : y; }
float fminf(float x, float y) { return x < y || y != y ? x : y; }
long double fminl(long double x, long double y) { return x <= y || y != y ? x : y; }

long double fdiml(long double x, long double y) {
    if (!(x > y))
        return isnan(x) ? x : isnan(y) ? y : 0;
    return isinf(x) || isinf(y) ? HUGE_VALL : __check_range(x - y);
}

// Subtracting in long double would round twice.
double fdim(double x, double y) {
    return x > y && isfinite(x) && isfinite(y) ? __check_range(x - y) : fdiml(x, y);
}

float fdimf(float x, float y) { return __to_float(fdim(x, y)); }
