// Logarithms.
//
// Write x = 2^e m with 0.75 <= m < 1.5, and pick the whole n that brings m n/256 = 1 + r nearest
// to 1. Then log x = e ln 2 + log(256/n) + log(1 + r): a product, a table entry, and a short
// series in |r| < 0.003. As n has only 9 bits, r is exact. Near x = 1 only the series is left, so
// nothing cancels. The kernels return about 18 extra bits, which pow needs.
#include <float.h>
#include "internal.h"

enum { FIRST_N = 170 };

// (log(1 + r) - r + r^2/2) / r^3
static const long double taylor[] = {
    1.0L / 3, -1.0L / 4, 1.0L / 5, -1.0L / 6, 1.0L / 7, -1.0L / 8, 1.0L / 9, -1.0L / 10,
};

Pair __log_of_pair(Pair x) {
    int e;
    long double m = frexpl(x.head, &e);
    if (m < 0.75L) {
        m *= 2;
        e--;
    }
    double m_high = m;
    int n = NEAREST(256 / m_high);
    long double factor = n / 256.0L, r = (m_high * factor - 1) + (m - m_high) * factor;
    DoublePair entry = __log_table[n - FIRST_N];
    long double r_high = (float)r, r_low = r - r_high;
    Pair first = __exact_sum(e * (long double)LN2_HEAD + entry.head, r);
    Pair second = __exact_sum(first.head, -r_high * r_high / 2);
    long double rest = r * r * r * __polynomial(r, taylor, COUNT(taylor));
    rest += e * LN2_TAIL + entry.tail - r_low * (r + r_high) / 2;
    return __exact_sum(second.head, first.tail + second.tail + rest + x.tail / x.head);
}

// The same in double arithmetic, for a positive normal x.
DoublePair __quick_log(double x) {
    DoubleBits m = {x};
    int e = (int)((m.bits + LEADING_ONE / 2) >> 52) - 1023;
    m.bits -= e * LEADING_ONE;
    int n = (int)(256 / m.value + 0.5);
    int64_t scaled_m = m.value * 0x1p53;
    double r = (scaled_m * n - ((int64_t)1 << 61)) * 0x1p-61;
    const DoublePair *entry = &__log_table[n - FIRST_N];
    double r_high = (float)r, square = r * r;
    double base = e * LN2_HEAD + entry->head, half_square = 0.5 * r_high * r_high;
    double first = base + r, second = first - half_square;
    double lost = (base - first + r) + (first - second - half_square);
    double high_terms = 1.0 / 5 - r * (1.0 / 6) + square * (1.0 / 7 - r * (1.0 / 8));
    double rest = r * square * (1.0 / 3 - r * (1.0 / 4) + square * high_terms);
    rest += e * (double)LN2_TAIL + entry->tail - 0.5 * (r - r_high) * (r + r_high);
    return (DoublePair){second, lost + rest};
}

static long double special_log(long double x) {
    return x == 0 ? __pole_error(-1) : x < 0 ? __domain_error(NAN) : x;
}

long double logl(long double x) {
    return x > 0 && x <= LDBL_MAX ? __log_of_pair((Pair){x, 0}).head : special_log(x);
}

double log(double x) {
    if (!(x >= DBL_MIN && x <= DBL_MAX))
        return x < 0 ? __domain_error(-NAN) : logl(x);
    DoublePair y = __quick_log(x);
    return x == 1 ? 0 : y.head + y.tail; // +0 in every rounding mode
}

float logf(float x) { return log(x); }

// Another base only takes a factor.
static long double scaled_logl(long double x, Pair factor) {
    if (!(x > 0 && x <= LDBL_MAX))
        return special_log(x);
    return __pair_multiply(__log_of_pair((Pair){x, 0}), factor).head;
}

static double scaled_log(double x, long double factor) {
    if (!(x >= DBL_MIN && x <= DBL_MAX))
        return logl(x) * factor;
    DoublePair y = __quick_log(x);
    return ((long double)y.head + y.tail) * factor;
}

long double log2l(long double x) { return scaled_logl(x, LOG2_E); }
double log2(double x) { return x < 0 ? __domain_error(-NAN) : scaled_log(x, LOG2_E.head); }
float log2f(float x) { return log2(x); }

long double log10l(long double x) { return scaled_logl(x, LOG10_E); }
double log10(double x) { return scaled_log(x, LOG10_E.head); }
float log10f(float x) { return log10(x); }

// log(1 + x), without rounding the sum.
long double log1pl(long double x) {
    if (!(x > -1 && x <= LDBL_MAX))
        return x < -1 ? __domain_error(-NAN) : special_log(1 + x);
    if (fabsl(x) < 0x1p-40L)
        return x - x * x / 2;
    return __log_of_pair(__exact_sum(1, x)).head;
}

double log1p(double x) {
    if (!(x > -1 && IS_EVERYDAY(x)))
        return log1pl(x);
    double sum = 1 + x, lost = x - (sum - 1);
    DoublePair y = __quick_log(sum);
    return y.head + (y.tail + lost / sum);
}

float log1pf(float x) { return log1p(x); }
