// Results that C17's Annex F or exact arithmetic fix, and well-known values to 15 digits.
// special.expected is the output of: gcc -fno-builtin -frounding-math special.c -lm
#define _GNU_SOURCE
#include <errno.h>
#include <fenv.h>
#include <float.h>
#include <stdio.h>
#include <tgmath.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static void show(long double x) {
    const char *error = errno == EDOM ? "/EDOM" : errno == ERANGE ? "/ERANGE" : "";
    if (isnan(x))
        printf(" nan%s", error);
    else
        printf(" %.6Lg%s", x, error);
    errno = 0;
}

static const double edges[] = {0, -0.0, 1, -1, 0.5, -2.5, 3, -3, INFINITY, -INFINITY, NAN};

#define ONE(name) {#name, name##f, name, name##l}
static const struct {
    const char *name;
    float (*f)(float);
    double (*d)(double);
    long double (*l)(long double);
} unary[] = {
    ONE(exp), ONE(exp2), ONE(exp10), ONE(expm1), ONE(log), ONE(log2), ONE(log10), ONE(log1p),
    ONE(sin), ONE(cos), ONE(tan), ONE(asin), ONE(acos), ONE(atan), ONE(sinh), ONE(cosh), ONE(tanh),
    ONE(asinh), ONE(acosh), ONE(atanh), ONE(sqrt), ONE(cbrt), ONE(erf), ONE(erfc), ONE(tgamma),
    ONE(lgamma), ONE(fabs), ONE(floor), ONE(ceil), ONE(trunc), ONE(round), ONE(rint),
    ONE(nearbyint), ONE(logb),
};

static const struct {
    const char *name;
    float (*f)(float, float);
    double (*d)(double, double);
    long double (*l)(long double, long double);
} binary[] = {
    ONE(pow), ONE(atan2), ONE(hypot), ONE(fmod), ONE(remainder), ONE(fdim), ONE(copysign),
};

// The double result, and the others only where they differ from it.
#define SHOW_THREE(function, ...)                                                      \
    do {                                                                               \
        errno = 0;                                                                     \
        double result = function.d(__VA_ARGS__);                                       \
        int error = errno;                                                             \
        show(result);                                                                  \
        compare("float", function.f(__VA_ARGS__), result, error);                      \
        compare("long", function.l(__VA_ARGS__), result, error);                       \
    } while (0)

static void compare(const char *type, long double x, double expected, int error) {
    int close = x == expected || fabs(x - expected) < 1e-6 * fabs(expected);
    int same = isnan(x) ? isnan(expected) : close && !signbit(x) == !signbit(expected);
    if (!same || errno != error) {
        int saved = errno;
        printf(" %s:", type);
        errno = saved;
        show(x);
    }
    errno = 0;
}

static void edge_cases(void) {
    for (size_t f = 0; f < COUNT(unary); f++) {
        printf("%s:", unary[f].name);
        for (size_t i = 0; i < COUNT(edges); i++)
            SHOW_THREE(unary[f], edges[i]);
        puts("");
    }
    for (size_t f = 0; f < COUNT(binary); f++) {
        for (size_t i = 0; i < COUNT(edges); i++) {
            printf("%s(%g, y):", binary[f].name, edges[i]);
            for (size_t j = 0; j < COUNT(edges); j++)
                SHOW_THREE(binary[f], edges[i], edges[j]);
            puts("");
        }
    }
}

#define PRINT(text, format, call)                                                      \
    do {                                                                               \
        errno = 0;                                                                     \
        long double result = call;                                                     \
        int error = errno;                                                             \
        printf("%s = " format ", errno %d\n", text, result, error);                    \
    } while (0)
#define EXACT(call) PRINT(#call, "%.21Lg", call)
#define ABOUT(call) PRINT(#call, "%.15Lg", call)

static void hard_cases(void) {
    EXACT(sin(1e22)); EXACT(cos(DBL_MAX)); EXACT(sin(M_PI)); EXACT(tan(M_PI_2));
    // The double nearest to a multiple of pi/2. Here glibc's 15th digit is wrong.
    PRINT("worst cosine", "%.14Lg", cos(0x1.6ac5b262ca1ffp+849));
    ABOUT(sin(LDBL_MAX)); ABOUT(cos(1e4000L)); EXACT(4 * atan(1.0L)); EXACT(acos(-1));
    EXACT(exp(709.7)); EXACT(exp(710)); EXACT(exp(-745)); EXACT(exp(-746)); EXACT(exp(89.0f));
    EXACT(exp(12000.0L)); ABOUT(exp(-11000.0L)); ABOUT(cosh(710)); EXACT(sinh(-711));
    EXACT(exp2(-1074)); EXACT(exp2(-1075)); ABOUT(exp10(3)); EXACT(expm1(1e-300));
    EXACT(log(DBL_TRUE_MIN)); EXACT(log2(0x1p-1070)); EXACT(log10(1e15)); EXACT(log10(1000));
    EXACT(pow(10, 22)); EXACT(pow(10, 308)); EXACT(pow(10, 309)); EXACT(pow(-2, -1075));
    EXACT(pow(3, 33)); EXACT(pow(-3.0L, 39)); EXACT(pow(1 + DBL_EPSILON, 1e18));
    EXACT(pow(-1, 1e300)); EXACT(pow(0.5, 1e300)); EXACT(pow(49, 0.5)); EXACT(cbrt(-8));
    EXACT(hypot(3e300, 4e300)); EXACT(hypot(DBL_MAX, DBL_MAX));
    EXACT(hypot(0x3p-16445L, 0x4p-16445L));
    EXACT(tgamma(10)); ABOUT(tgamma(171.5)); EXACT(tgamma(172)); EXACT(tgamma(-200.5));
    ABOUT(lgamma(-2.4570247382208006)); ABOUT(lgamma(1 + DBL_EPSILON)); ABOUT(lgamma(1e300));
    EXACT((lgamma(-0.5), signgam)); EXACT((lgamma(-1.5), signgam)); ABOUT(erfc(26));
    EXACT(fmod(DBL_MAX, 3)); EXACT(fmod(1, 0x3p-1074)); EXACT(fmod(LDBL_MAX, 0.1L));
    EXACT(round(0.49999999999999994)); EXACT(lround(-2.5)); EXACT(llrint(0x1p62L + 0.5L));
    EXACT(ldexp(3, -1075)); EXACT(ldexp(1, 1024)); EXACT(scalbln(1, -0x7fffffffffffffff));
    EXACT(scalbn(LDBL_TRUE_MIN, 32828)); EXACT(ilogb(DBL_TRUE_MIN)); EXACT(ilogb(0));
    EXACT(nextafter(0, -1)); EXACT(nextafter(DBL_MAX, INFINITY)); EXACT(nexttoward(1.0f, 2));
    EXACT(nextafter(1.0L, 0)); EXACT(nextafter(LDBL_MIN, 0)); EXACT(nextafter(-0x1.fp0L, -2));
    EXACT(fma(0.1, 10, -1)); EXACT(fma(DBL_MAX, 2, -DBL_MAX)); EXACT(fma(0.1L, 10, -1));
    EXACT(fma(0x1.001p0f, 0x1.001p0f, 0x1p-80f)); EXACT(fma(0x1p-600, 0x1p-475, 0x1p-1074));
    EXACT(fmax(NAN, 1)); EXACT(fmin(2.0f, NAN)); EXACT(fmax(-1.0L, 2)); EXACT(fmin(-1, 2));
}

static void results_through_pointers(void) {
    int n;
    double d, e;
    float f;
    long double l;
    EXACT(frexp(DBL_TRUE_MIN, &n)); EXACT(n); EXACT(frexp(-48.0f, &n)); EXACT(n);
    EXACT(frexp(LDBL_TRUE_MIN, &n)); EXACT(n);
    EXACT(modf(-3, &d)); EXACT(d); EXACT(modff(2.75f, &f)); EXACT(f);
    EXACT(modfl(-INFINITY, &l)); EXACT(l);
    EXACT(remquo(29, -2, &n)); EXACT(n % 8); EXACT(remquo(7.0L, 2, &n)); EXACT(n % 8);
    sincos(1, &d, &e);
    EXACT(d); EXACT(e);
    union { double value; unsigned long long bits; } tagged = {nan("0x123")};
    printf("%llx\n", tagged.bits);
}

#define CLASSIFY(x)                                                                    \
    printf("%s: %d %d %d %d %d %d\n", #x, fpclassify(x), !!isfinite(x), !!isinf(x),    \
           !!isnan(x), !!isnormal(x), !!signbit(x))

static void macros(void) {
    CLASSIFY(-0.0); CLASSIFY(1e-40f); CLASSIFY(1e-40); CLASSIFY(1e-310); CLASSIFY(1e-310L);
    CLASSIFY(-LDBL_TRUE_MIN); CLASSIFY(HUGE_VALF); CLASSIFY(-HUGE_VALL); CLASSIFY(NAN);
    for (size_t i = 0; i < COUNT(edges); i++) {
        double x = edges[i];
        printf("%d%d%d%d%d%d%d ", isless(x, 1.0), islessequal(x, 1.0), isgreater(x, 1.0),
               isgreaterequal(x, 1.0), islessgreater(x, 1.0), islessgreater(x, x),
               isunordered(1.0, x));
    }
    printf("\n%zu %zu %zu %zu %zu %zu %zu\n", sizeof sin(1), sizeof sin(1.0f), sizeof pow(1.0f, 2),
           sizeof pow(1.0f, 2.0f), sizeof fma(1, 2, 3.0L), sizeof ldexp(1.0f, 2), sizeof(fenv_t));
}

static void environment(void) {
    static const int modes[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
    for (size_t i = 0; i < COUNT(modes); i++) {
        volatile double one = 1;
        fesetround(modes[i]);
        int mode = fegetround();
        volatile long double results[] = {
            rint(2.5), rint(-2.5f), nearbyint(-0.5L), lrint(3.5), floor(0.5), one / 10, one / 3.0L,
            fma(one, 1, 0x1p-200), fma(one, -1, 0x1p-200), fma(one, 1, -1),
        };
        fesetenv(FE_DFL_ENV);
        printf("mode %#x:", mode);
        for (size_t j = 0; j < COUNT(results); j++)
            printf(" %.21Lg", results[j]);
        puts("");
    }
    fenv_t saved;
    fexcept_t flags;
    feclearexcept(FE_ALL_EXCEPT);
    EXACT((log(0), fetestexcept(FE_DIVBYZERO | FE_INVALID)));
    EXACT((sqrt(-1), fetestexcept(FE_DIVBYZERO | FE_INVALID)));
    EXACT((fegetexceptflag(&flags, FE_INVALID), feholdexcept(&saved), fetestexcept(FE_ALL_EXCEPT)));
    EXACT((exp(1000), feupdateenv(&saved), fetestexcept(FE_ALL_EXCEPT & ~FE_INEXACT)));
    EXACT((fesetexceptflag(&flags, FE_ALL_EXCEPT), fetestexcept(FE_ALL_EXCEPT)));
    EXACT(fesetround(1) != 0);
}

int main(void) {
    edge_cases();
    hard_cases();
    results_through_pointers();
    macros();
    environment();
    return 0;
}
