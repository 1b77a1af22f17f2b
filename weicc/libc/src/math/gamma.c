// The gamma function and the logarithm of its size.
//
// For small |x| we compute gamma, and for large |x| its logarithm; exp or log gives the other.
// Both are kept as pairs: log magnifies errors where gamma is near 1, and exp does everywhere.
#include "internal.h"
#include "tables/gamma_series.h"

#define TINY 0x1p-70L // below this, gamma(x) rounds to 1/x
#define LARGE 24

int signgam; // the sign of gamma at the last call of lgamma

// 1/gamma(1 + z) for |z| <= 0.5. Only the first `precise` terms are worked out in pairs.
static Pair reciprocal_gamma(long double z, int precise) {
    Pair sum = {0, 0};
    for (int n = z == 0 ? 0 : COUNT(taylor) - 1; n >= 0; n--) {
        if (n < precise)
            sum = __pair_add(__pair_multiply(sum, (Pair){z, 0}), taylor[n]);
        else
            sum.head = sum.head * z + taylor[n].head;
    }
    return sum;
}

// Walk from 1 + z to x = n + z by the rule gamma(x + 1) = x gamma(x). Every factor is exact.
static Pair small_gamma(long double x) {
    int n = NEAREST(x);
    long double z = x - n;
    // Below -2, |gamma| crosses 1 again and again, and there its logarithm needs every bit.
    Pair above = {1, 0}, below = reciprocal_gamma(z, x < -2 ? COUNT(taylor) : 4);
    for (int i = 1; i < n; i++)
        above = __pair_multiply(above, (Pair){z + i, 0});
    for (int i = 0; i >= n; i--)
        below = __pair_multiply(below, (Pair){z + i, 0});
    return __pair_divide(above, below);
}

// Stirling's series: (x - 1/2) log x - x + log sqrt(2 pi) + 1/(12 x) - ...
static Pair stirling_log(long double x) {
    Pair sum = __pair_multiply(__exact_sum(x, -0.5L), __log_of_pair((Pair){x, 0}));
    long double series = 0;
    if (x < 0x1p64L)
        series = __polynomial(1 / (x * x), stirling, COUNT(stirling)) / x;
    return __pair_add(__pair_add(sum, __exact_sum(-x, series)), LOG_SQRT_2PI);
}

// A negative x is reflected: gamma(x) gamma(-x) = -pi / (x sin(pi x)).
static Pair large_log_gamma(long double x) {
    if (x > 0)
        return stirling_log(x);
    Pair angle = __pair_multiply(PI, (Pair){fabsl(x - roundl(x)), 0});
    Pair sine = {sinl(angle.head), angle.tail * cos(angle.head)};
    Pair product = __pair_divide(PI, __pair_multiply(sine, (Pair){-x, 0}));
    return __pair_add(__log_of_pair(product), __pair_negate(stirling_log(-x)));
}

static int is_pole(long double x) {
    return x <= 0 && x == truncl(x);
}

static int sign_of_gamma(long double x) {
    if (x < 0 && !is_pole(x))
        return (int64_t)x % 2 ? 1 : -1;
    return x == 0 && signbit(x) ? -1 : 1;
}

long double tgammal(long double x) {
    if (is_pole(x))
        return x == 0 ? __pole_error(sign_of_gamma(x)) : __domain_error(NAN);
    if (!isfinite(x))
        return x;
    if (fabsl(x) < TINY)
        return __check_range(1 / x);
    if (fabsl(x) < LARGE)
        return small_gamma(x).head;
    return __exp_of_pair(large_log_gamma(fminl(x, 2000)), sign_of_gamma(x));
}

long double lgammal(long double x) {
    signgam = sign_of_gamma(x);
    if (!isfinite(x))
        return x * x;
    if (is_pole(x))
        return __pole_error(1);
    if (fabsl(x) < TINY)
        return -logl(fabsl(x));
    if (x > 0x1p16000L) // too large for a pair's product
        return __check_range(x * (logl(x) - 1));
    if (fabsl(x) >= LARGE)
        return large_log_gamma(x).head;
    Pair gamma = small_gamma(x);
    return __log_of_pair(gamma.head < 0 ? __pair_negate(gamma) : gamma).head;
}

double tgamma(double x) { return __to_double(tgammal(x)); }
float tgammaf(float x) { return __to_float(tgammal(x)); }
double lgamma(double x) { return __to_double(lgammal(x)); }
float lgammaf(float x) { return __to_float(lgammal(x)); }
