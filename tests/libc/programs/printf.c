#define _GNU_SOURCE
#include "sweep.h"
#include <errno.h>
#include <fenv.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static char *random_format(const char *length, const char *letters) {
    static char format[40];
    char *end = format;
    *end++ = '%';
    for (const char *flag = "-+ #0"; *flag; flag++)
        if (!below(4))
            *end++ = *flag;
    if (below(2))
        end += sprintf(end, "%d", 1 + below(30));
    if (below(4))
        end += sprintf(end, ".%d", below(below(5) ? 8 : 40));
    sprintf(end, "%s%c", length, letters[below(strlen(letters))]);
    return format;
}

static double random_double(void) {
    union { unsigned long bits; double value; } any = {random_bits()};
    double small = below(20000) - 10000;
    switch (below(5)) {
    case 0: return any.value;
    case 1: return small / (1 << below(20));
    case 2: return small / 1000;
    case 3: return any.bits >>= 12 + below(52), any.value;
    default: return 1 - 1.0 / (1L << below(50));
    }
}

static void sweep_doubles(int count) {
    while (count--) {
        char *format = random_format("", "aAeEfFgG");
        note(format, random_double());
    }
}

int main(void) {
    printf("[%d] [%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%.0d] [%#.0o]\n", 1, 2, 3, -4, 5, 6, 7, 0, 0);
    printf("%hhd %hhu %hd %ld %llu %zu %td %jd\n", 200, -1, 70000, LONG_MIN, ULLONG_MAX, sizeof 1,
           (ptrdiff_t)-1, INTMAX_MAX);
    printf("%#x %#X %#o %#x %#b %" PRIx64 "\n", 255, 255, 8, 0, 5, UINT64_MAX);
    printf("[%*d] [%*d] [%.*f] [%.*s] [%5c] [%-3c] [%%] [%y]\n", 4, 1, -4, 2, -1, 1.5, 2, "abc", 'x', 'y');
    printf("[%p] [%8p] [%s] [%.2s] [%ls] [%5.2ls] [%lc]\n", (void *)0x1f, NULL, (char *)0, (char *)0,
           L"wide", L"wide", L'w');
    printf("%3$s %1$d %2$.*5$f %4$Lg %1$d\n", 7, 2.25, "third", 4.5L, 1);
    printf("%.0f %.0f %.0f %.1f %.2f %.30f\n", 0.5, 1.5, 2.5, 0.25, 1.005, 0.1);
    printf("%g %g %g %g %g %#g %.0e %g\n", 100000.0, 1e6, 1e-4, 1e-5, 999999.5, 1.0, 9.5, -0.0);
    printf("%f %e %a %La %.0a %.0La\n", DBL_MAX, DBL_TRUE_MIN, DBL_TRUE_MIN, 1.0L, 1.5, 15.5L);
    printf("%f %+F %08e %Lg\n", 1 / 0.0, 1 / 0.0, -1 / 0.0, strtold("nan", NULL));
    printf("%.25Lg %Lg %Lg %a %La\n", 1.0L / 3, LDBL_MAX, LDBL_TRUE_MIN, 0.0, LDBL_TRUE_MIN);

    char small[5], *made;
    int count;
    signed char tiny;
    printf("%d %s\n", snprintf(small, sizeof small, "%d%n%s%hhn", 123, &count, "456", &tiny), small);
    printf("%d %d %d\n", count, tiny, snprintf(NULL, 0, "%1000.500f", 1.0));
    count = snprintf(small, sizeof small, "%lc", 0xe9);
    printf("%d %d\n", count, errno == EILSEQ);
    printf("%d\n", asprintf(&made, "%s-%d", "new", 1));
    fflush(stdout);
    dprintf(1, "%s\n", made);

    static const char *const lengths[] = {"hh", "h", "", "l", "ll"};
    for (int i = 0; i < 1500 * SCALE; i++) {
        char *format = random_format(lengths[below(5)], "diouxX");
        long value = random_bits();
        note(format, value >> below(64));
        note(random_format("", "s"), "some text");
    }
    report("integers");
    sweep_doubles(2000 * SCALE);
    report("doubles");
    for (int i = 0; i < 100 * SCALE; i++) {
        union { struct { unsigned long mantissa; short top; }; long double value; } any;
        any.mantissa = random_bits() | 1UL << 63;
        any.top = below(20) ? 16383 - 100 + below(200) : 1 + below(32766);
        note(random_format("L", "aefg"), any.value);
    }
    note("%Lf %.16445Lf", LDBL_MAX, LDBL_MIN * 2 - LDBL_TRUE_MIN);
    report("long doubles");
    static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int i = 0; i < 3; i++) {
        fesetround(modes[i]);
        sweep_doubles(200 * SCALE);
    }
    report("rounding modes");
}
