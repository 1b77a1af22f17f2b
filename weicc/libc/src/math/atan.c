// The inverse trigonometric functions. Each is the angle of some point (x, y).
#include "internal.h"
#include "tables/atan_table.h"

// (atan u - u) / u^3, in powers of u^2
static const long double taylor[] = {
    -1.0L / 3, 1.0L / 5, -1.0L / 7, 1.0L / 9, -1.0L / 11, 1.0L / 13, -1.0L / 15, 1.0L / 17,
};

// For 0 <= t <= 1. With c = j/64 close to t, atan t = atan c + atan((t - c) / (1 + t c)).
static Pair atan_of_slope(long double t) {
    if (t < 1.0L / 16)
        return (Pair){t, t * t * t * __polynomial(t * t, taylor, COUNT(taylor))};
    int j = NEAREST(t * 64);
    long double c = j / 64.0L, u = (t - c) / (1 + t * c), square = u * u;
    long double rest = u * square * __polynomial(square, taylor, 4) + atan_table[j].tail;
    return (Pair){atan_table[j].head, u + rest};
}

// Mirror the point into the first eighth of the circle, and its angle back.
long double atan2l(long double y, long double x) {
    if (x != x || y != y)
        return x != x ? x : y;
    long double across = fabsl(x), up = fabsl(y);
    int steep = up > across, left = signbit(x);
    long double slope = up == 0 ? 0 : up == across ? 1 : steep ? across / up : up / across;
    Pair angle = atan_of_slope(slope);
    if (steep || left) {
        if (steep != left)
            angle = __pair_negate(angle);
        long double half_turns = steep ? 0.5L : 1;
        Pair sum = __exact_sum(half_turns * PI.head, angle.head);
        angle = (Pair){sum.head, sum.tail + half_turns * PI.tail + angle.tail};
    } else if (slope == 0 && up != 0 && !isinf(x)) {
        __check_range(slope);
    }
    return copysignl(angle.head + angle.tail, y);
}

// The same to about 61 bits, for a point that is not close to an axis.
static inline double quick_angle(long double y, long double x) {
    double rough_y = y, rough_x = x;
    long double across = rough_x < 0 ? -x : x, up = rough_y < 0 ? -y : y;
    double slope = fabs(rough_y / rough_x);
    int steep = slope > 1, j = NEAREST(steep ? 64 / slope : 64 * slope);
    double c = j / 64.0;
    long double u = steep ? (across - c * up) / (up + c * across)
                          : (up - c * across) / (across + c * up);
    double rough = u, square = rough * rough;
    double series = -1.0 / 3 + square * (1.0 / 5 + square * (-1.0 / 7 + square * (1.0 / 9)));
    long double angle = atan_table[j].head + (u + (rough * square * series + atan_table[j].tail));
    if (steep)
        angle = PI.head / 2 - angle;
    if (rough_x < 0)
        angle = PI.head - angle;
    return rough_y < 0 ? -angle : angle;
}

#define IS_MODERATE(x) (WITHIN(x, 0x1p100) && !WITHIN(x, 0x1p-100))

double atan2(double y, double x) {
    return IS_MODERATE(y) && IS_MODERATE(x) ? quick_angle(y, x) : __to_double(atan2l(y, x));
}

float atan2f(float y, float x) { return __to_float(atan2(y, x)); }

long double atanl(long double x) { return atan2l(x, 1); }
double atan(double x) { return atan2(x, 1); }
float atanf(float x) { return atan2(x, 1); }

// sqrt(1 - x^2), in the form that rounds least.
static long double other_side(long double x) {
    long double size = fabsl(x), gap = 1 - size;
    if (size > 1)
        return __domain_error(NAN);
    return sqrtl(size < 0.5L ? 1 - x * x : 2 * gap - gap * gap);
}

#define QUICK_OTHER_SIDE(x) sqrtl((1.0L - (x)) * (1.0L + (x)))

long double asinl(long double x) { return x != x ? x : atan2l(x, other_side(x)); }

double asin(double x) {
    return IS_MODERATE(x) && WITHIN(x, 1) ? quick_angle(x, QUICK_OTHER_SIDE(x)) : asinl(x);
}

float asinf(float x) { return asin(x); }

long double acosl(long double x) { return atan2l(other_side(x), x); }

double acos(double x) {
    return IS_MODERATE(x) && WITHIN(x, 1) ? quick_angle(QUICK_OTHER_SIDE(x), x) : acosl(x);
}

float acosf(float x) { return acos(x); }
