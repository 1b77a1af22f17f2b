// Sine, cosine and tangent of any long double, by the table and the formula of sin.c.
//
// The hard part is the remainder of an angle such as 1e4000, which depends on thousands of bits of
// pi. Payne and Hanek saw that only a few of them matter for any one x: count in turns, x/(2 pi).
// The early bits of 1/(2 pi) add only whole turns, and the late ones add next to nothing.
#include "internal.h"
#include "tables/turn_bits.h"

enum { WORDS = 7 };

typedef struct {
    int steps; // of pi/128
    Pair rest;
} Angle;

// The 32 bits of 1/(2 pi) that follow the first `skipped`, which may be negative.
static uint64_t turn_word(int skipped) {
    int index = skipped >> 5;
    uint64_t high = index < 0 ? 0 : turn[index], low = index < -1 ? 0 : turn[index + 1];
    return (uint32_t)((high << 32 | low) >> (32 - (skipped & 31)));
}

// The fractional part of |x|/(2 pi) in base 2^32, most significant word first.
static void count_turns(long double x, uint32_t words[WORDS]) {
    int exponent;
    uint64_t mantissa = (LongBits){frexpl(x, &exponent)}.mantissa, carry = 0;
    for (int i = WORDS - 1; i >= 0; i--) {
        uint64_t factor = turn_word(exponent - 64 + 32 * i);
        uint64_t low = (uint32_t)mantissa * factor + (uint32_t)carry;
        words[i] = low;
        carry = (mantissa >> 32) * factor + (carry >> 32) + (low >> 32);
    }
}

static Angle reduce(long double x) {
    if (fabsl(x) < M_PI / 256)
        return (Angle){0, {x, 0}};
    uint32_t words[WORDS];
    count_turns(x, words);
    // A turn has 256 steps, so the top 8 bits, rounded, count them. The other bits are the rest.
    int steps = (words[0] + (1 << 23)) >> 24;
    Pair rest = {(int32_t)(words[0] - ((uint32_t)steps << 24)), 0};
    long double unit = 1;
    for (int i = 1; i < WORDS; i++) {
        unit *= 0x1p-32L;
        Pair sum = __exact_sum(rest.head, words[i] * unit);
        rest = (Pair){sum.head, rest.tail + sum.tail};
    }
    rest = __pair_multiply(rest, (Pair){PI.head * 0x1p-31L, PI.tail * 0x1p-31L});
    return x < 0 ? (Angle){-steps, __pair_negate(rest)} : (Angle){steps, rest};
}

static Pair sin_of_steps(int steps) {
    DoublePair entry = __sin_table[steps & 127];
    return steps & 128 ? (Pair){-entry.head, -entry.tail} : (Pair){entry.head, entry.tail};
}

static Pair sin_of_angle(Angle angle, int offset) {
    static const long double sin_series[] = {-1.0L / 6, 1.0L / 120, -1.0L / 5040, 1.0L / 362880};
    static const long double cos_series[] = {-1.0L / 2, 1.0L / 24, -1.0L / 720, 1.0L / 40320};
    Pair sine = sin_of_steps(angle.steps + offset);
    Pair cosine = sin_of_steps(angle.steps + offset + 64);
    long double r = angle.rest.head, square = r * r;
    long double sin_rest = angle.rest.tail + r * square * __polynomial(square, sin_series, 4);
    long double cos_rest = square * __polynomial(square, cos_series, 4);
    long double rest = sine.tail + cosine.tail * r + (cosine.head + cosine.tail) * sin_rest;
    rest += (sine.head + sine.tail) * cos_rest;
    return __pair_add(__exact_product(cosine.head, r), (Pair){sine.head, rest});
}

static long double not_an_angle(long double x) {
    return isnan(x) ? x : __domain_error(-NAN);
}

long double sinl(long double x) {
    if (!isfinite(x))
        return not_an_angle(x);
    return fabsl(x) < 0x1p-33L ? x : sin_of_angle(reduce(x), 0).head;
}

long double cosl(long double x) {
    if (!isfinite(x))
        return not_an_angle(x);
    return fabsl(x) < 0x1p-33L ? 1 : sin_of_angle(reduce(x), 64).head;
}

long double tanl(long double x) {
    if (!isfinite(x))
        return not_an_angle(x);
    if (fabsl(x) < 0x1p-33L)
        return x;
    Angle angle = reduce(x);
    return __pair_divide(sin_of_angle(angle, 0), sin_of_angle(angle, 64)).head;
}

void sincosl(long double x, long double *sine, long double *cosine) {
    *sine = sinl(x);
    *cosine = cosl(x);
}
