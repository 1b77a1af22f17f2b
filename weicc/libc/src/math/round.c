// Rounding doubles and floats to whole numbers. From 2^52 up every double is whole already, and
// below that a conversion to an integer drops the fraction. A zero result keeps the sign of x.
#include "internal.h"

double trunc(double x) {
    if (!(x > -0x1p52 && x < 0x1p52))
        return x;
    int64_t whole = x;
    return whole ? whole : x * 0;
}

double floor(double x) {
    double whole = trunc(x);
    return whole > x ? whole - 1 : whole;
}

double ceil(double x) {
    double whole = trunc(x);
    return whole < x ? whole + 1 : whole;
}

double modf(double x, double *whole) {
    *whole = trunc(x);
    return *whole == x ? copysign(0, x) : x - *whole;
}

// floor(x + 0.5) would be wrong where the sum rounds up, as for the double just below 0.5.
double round(double x) {
    double whole = trunc(x);
    if (whole == x)
        return x;
    return x - whole >= 0.5 ? whole + 1 : x - whole <= -0.5 ? whole - 1 : whole;
}

// A sum near 2^52 has no room for a fraction, so the processor rounds it off in the current mode.
double rint(double x) {
    if (!(x > -0x1p52 && x < 0x1p52))
        return x;
    double shift = x < 0 ? -0x1p52 : 0x1p52, whole = x + shift - shift;
    return whole == 0 ? copysign(0, x) : whole;
}

long lrint(double x) { return __to_long(rint(x)); }
long long llrint(double x) { return __to_long(rint(x)); }
long lround(double x) { return __to_long(round(x)); }
long long llround(double x) { return __to_long(round(x)); }

float truncf(float x) { return trunc(x); }
float floorf(float x) { return floor(x); }
float ceilf(float x) { return ceil(x); }
float roundf(float x) { return round(x); }
float rintf(float x) { return rint(x); }
long lrintf(float x) { return __to_long(rint(x)); }
long long llrintf(float x) { return __to_long(rint(x)); }
long lroundf(float x) { return __to_long(round(x)); }
long long llroundf(float x) { return __to_long(round(x)); }

float modff(float x, float *whole) {
    double wide, fraction = modf(x, &wide);
    *whole = wide;
    return fraction;
}
