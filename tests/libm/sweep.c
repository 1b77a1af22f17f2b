// Calls every math function on seeded arguments, in all three types, and writes the results.
//
//     sweep COUNT [wide]
//
// With `wide`, the same arguments all go to the long double function, which gives a reference for
// the narrower ones. The output is binary, since printing would take longer than computing: see
// Record. The arguments are made by arithmetic alone, so every build gets the same ones.
#define _GNU_SOURCE
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef long double Real;
enum { FLOAT, DOUBLE, LONG_DOUBLE };

typedef struct {
    char name[10];
    unsigned char type, error;
    unsigned char x[10], y[10], result[10];
} Record;

#define FUNCTIONS(F)                                                                              \
    F(exp, (x)) F(exp2, (x)) F(exp10, (x)) F(expm1, (x)) F(pow, (x, y))                           \
    F(log, (x)) F(log2, (x)) F(log10, (x)) F(log1p, (x))                                          \
    F(sin, (x)) F(cos, (x)) F(tan, (x)) F(asin, (x)) F(acos, (x)) F(atan, (x)) F(atan2, (x, y))   \
    F(sinh, (x)) F(cosh, (x)) F(tanh, (x)) F(asinh, (x)) F(acosh, (x)) F(atanh, (x))              \
    F(cbrt, (x)) F(hypot, (x, y)) F(erf, (x)) F(erfc, (x)) F(tgamma, (x)) F(lgamma, (x))          \
    F(sqrt, (x)) F(fabs, (x)) F(floor, (x)) F(ceil, (x)) F(trunc, (x)) F(round, (x))              \
    F(rint, (x)) F(nearbyint, (x)) F(lrint, (x)) F(llround, (x)) F(logb, (x)) F(ilogb, (x))       \
    F(fmod, (x, y)) F(remainder, (x, y)) F(fdim, (x, y)) F(copysign, (x, y))                      \
    F(nextafter, (x, y)) F(ldexp, (x, power)) F(fma, (x, y, z))

#define CALLER(name, arguments)                                                                   \
    static Real call_##name(int type, Real x, Real y, Real z, int power) {                        \
        return type == FLOAT ? name##f arguments : type == DOUBLE ? name arguments                \
                                                                  : name##l arguments;            \
    }
FUNCTIONS(CALLER)

#define ENTRY(name, arguments) {#name, call_##name},
static const struct {
    const char *name;
    Real (*call)(int, Real, Real, Real, int);
} functions[] = {FUNCTIONS(ENTRY)};

static unsigned long long random_bits(void) {
    static unsigned long long state = 20250101;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static int below(int limit) { return (random_bits() >> 8) % limit; }
static Real fraction(void) { return random_bits() * 0x1p-64L; }

static Real times_two_to(Real x, int power) {
    Real factor = power < 0 ? 0.5L : 2;
    for (int n = abs(power); n; n /= 2, factor *= factor)
        if (n % 2)
            x *= factor;
    return x;
}

static Real narrow(Real x, int type) {
    return type == FLOAT ? (float)x : type == DOUBLE ? (double)x : x;
}

static Real argument(int type) {
    int range = (int[]){150, 1075, 16383}[type];
    Real sign = below(3) ? 1 : -1, x = fraction();
    Real nudge = times_two_to(x - 0.5L, -below(60));
    switch (below(10)) {
    case 0: return sign * times_two_to(1 + x, below(2 * range) - range);
    case 1: return sign * times_two_to(1 + x, below(140) - 70);
    case 2: return sign * x;
    case 3: return sign * x * 4;
    case 4: return sign * x * 30;
    case 5: return sign * x * range * 0.7L; // up to where exp leaves the range
    case 6: return sign * (1 + nudge);
    case 7: return sign * (below(40) * 0.5L + nudge);
    case 8: return sign * (Real[]){0, 0.5L, 1, 2, INFINITY, NAN}[below(6)];
    default: return sign * below(100000) * M_PI_2l;
    }
}

int main(int argc, char **argv) {
    int count = atoi(argv[1]), wide = argc > 2;
    for (size_t f = 0; f < sizeof functions / sizeof *functions; f++) {
        for (int i = 0; i < 3 * count; i++) {
            int type = i % 3, power = below(400) - 200;
            Real x = narrow(argument(type), type), y = narrow(argument(type), type);
            Real z = narrow(i % 2 ? argument(type) : -x * y, type); // the latter cancels in fma
            errno = 0;
            Real result = functions[f].call(wide ? LONG_DOUBLE : type, x, y, z, power);
            Record record = {.type = type, .error = errno};
            strcpy(record.name, functions[f].name);
            memcpy(record.x, &x, 10);
            memcpy(record.y, &y, 10);
            memcpy(record.result, &result, 10);
            fwrite(&record, sizeof record, 1, stdout);
        }
    }
    return 0;
}
