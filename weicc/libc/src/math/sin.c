// Sine, cosine and tangent in double arithmetic, for everyday angles. sin_long.c takes the rest.
//
// Write x = a + r, where a is k steps of pi/128 and |r| < 0.013. A table has sin a and cos a, short
// series give sin r and cos r, and sin(a + r) = sin a cos r + cos a sin r. The cosine is the sine
// 64 steps further on.
#include "internal.h"

// sin(x + offset pi/128). Subtracting the steps leaves an absolute error of up to 2^-85.
static DoublePair quick_sin(double x, int offset) {
    int k = NEAREST(x * (128 / M_PI));
    double steps = k;
    double exact = x - steps * ANGLE_STEP_HEAD - steps * ANGLE_STEP_MIDDLE;
    double excess = steps * ANGLE_STEP_TAIL, r = exact - excess;
    double r_high = (float)exact, r_low = exact - r_high - excess, square = r * r;
    double sin_rest = r * square * (-1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040)));
    double cos_rest = square * (-0.5 + square * (1.0 / 24 - square * (1.0 / 720)));

    // The table covers half a turn; in the other half the signs are reversed.
    k += offset;
    const DoublePair *sine = &__sin_table[k & 127], *cosine = &__sin_table[(k + 64) & 127];
    double cos_head = k & 64 ? -cosine->head : cosine->head;
    double cos_tail = k & 64 ? -cosine->tail : cosine->tail;
    double rise = cos_head * r_high, head = sine->head + rise;
    double tail = sine->tail + cos_head * r_low + cos_tail * r + (cos_head + cos_tail) * sin_rest;
    tail += (sine->head - head + rise) + (sine->head + sine->tail) * cos_rest;
    return k & 128 ? (DoublePair){-head, -tail} : (DoublePair){head, tail};
}

// Close to a zero of the function, the absolute error of quick_sin is too much.
#define NEAR_ZERO(y) WITHIN((y).head, 0x1p-20)

double sin(double x) {
    if (WITHIN(x, 0x1p-27))
        return x;
    if (!WITHIN(x, 0x1p20))
        return sinl(x);
    DoublePair y = quick_sin(x, 0);
    if (NEAR_ZERO(y) && !WITHIN(x, 1))
        return sinl(x);
    return y.head + y.tail;
}

double cos(double x) {
    if (WITHIN(x, 0x1p-27))
        return 1;
    if (!WITHIN(x, 0x1p20))
        return cosl(x);
    DoublePair y = quick_sin(x, 64);
    if (NEAR_ZERO(y))
        return cosl(x);
    return y.head + y.tail;
}

double tan(double x) {
    if (WITHIN(x, 0x1p-27))
        return x;
    if (!WITHIN(x, 0x1p20))
        return tanl(x);
    DoublePair sine = quick_sin(x, 0), cosine = quick_sin(x, 64);
    if (NEAR_ZERO(sine) || NEAR_ZERO(cosine))
        return tanl(x);
    return ((long double)sine.head + sine.tail) / ((long double)cosine.head + cosine.tail);
}

float sinf(float x) { return sin(x); }
float cosf(float x) { return cos(x); }
float tanf(float x) { return tan(x); }

void sincos(double x, double *sine, double *cosine) {
    *sine = sin(x);
    *cosine = cos(x);
}

void sincosf(float x, float *sine, float *cosine) {
    *sine = sinf(x);
    *cosine = cosf(x);
}
