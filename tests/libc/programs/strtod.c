#include "sweep.h"
#include <errno.h>
#include <fenv.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

static void convert(const char *text, void (*show)(const char *, ...)) {
    char *end;
    errno = 0;
    float single = strtof(text, NULL);
    int single_error = errno;
    errno = 0;
    double value = strtod(text, &end);
    int error = errno;
    errno = 0;
    long double extended = strtold(text, NULL);
    show("%.40s: %a %a %La, used %d, errors %d %d %d\n", text, single, value, extended,
         (int)(end - text), single_error, error, errno);
}

static void print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
}

static void sweep(int count) {
    static const int ranges[] = {5, 25, 50, 330, 330, 5000};
    while (count--) {
        char text[100], *end = text;
        int hex = !below(5), length = 1 + below(below(2) ? 17 : 40), point = below(length + 1);
        int range = ranges[below(below(8) ? 5 : 6)] * (hex ? 10 : 3) / 3;
        end += sprintf(end, "%s%s", below(2) ? "-" : "", hex ? "0x" : "");
        for (int i = 0; i < length; i++)
            end += sprintf(end, i == point ? ".%x" : "%x", below(hex ? 16 : 10));
        sprintf(end, "%c%d", hex ? 'p' : 'e', below(2 * range) - range);
        convert(text, note);
    }
}

// Exactly between two doubles, and a hair above that.
static void sweep_ties(int count) {
    while (count--) {
        char text[900];
        union { unsigned long bits; double value; } low = {random_bits() >> 2}, high;
        if (!below(4))
            low.bits >>= 10 + below(52);
        high.bits = low.bits + 1;
        sprintf(text, "%.800Le", ((long double)low.value + high.value) / 2);
        convert(text, note);
        text[800] = '1';
        convert(text, note);
    }
}

int main(void) {
    static const char *const cases[] = {
        "", " ", ".", "-", "e5", "1e", "1e+", "-0", " +.5x", "5.", "1.2.3", "0x", "0x.p1", "0x1p",
        "0X1.8P+1", "0.1", "1e23", "9007199254740993", "16777217", "inf", "-INFINITY", "infinit",
        "nan", "-nan(x_1)", "nan(", "1e400", "1e-400", "1e99999999999999999999", "0e999999999999",
        "1e-99999999999999999999", "1.7976931348623158e308", "1.7976931348623159e308",
        "4.9406564584124654e-324", "2.4703282292062327e-324", "2.4703282292062328e-324",
        "2.2250738585072011e-308", "2.2250738585072012e-308", "2.2250738585072013e-308",
        "0x1p-1074", "0x1p-1075", "0x1p-16445", "0x1.8p-16446", "3.4028235677973366e38",
        "1.18973149535723176502e4932", "1.18973149535723176509e4932", "1.00000005960464477539062500001",
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        convert(cases[i], print);

    static char long_text[20100];
    memset(long_text, '0', 20000);
    memcpy(long_text, "9007199254740993.", 17);
    strcpy(long_text + 20000, "1");
    convert(long_text, print);
    memset(long_text, '7', 20000);
    strcpy(long_text + 20000, "e-24945");
    convert(long_text, print);

    sweep(600 * SCALE);
    report("random");
    sweep_ties(30 * SCALE);
    report("ties");
    static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int i = 0; i < 3; i++) {
        fesetround(modes[i]);
        sweep(60 * SCALE);
    }
    report("rounding modes");
}
