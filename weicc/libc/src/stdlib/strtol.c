// From text to integers. long, long long and intmax_t are all of one width.
#include "../internal.h"
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

struct integer {
    unsigned long magnitude;
    bool negative, overflowed;
};

static struct integer parse_integer(const char *text, char **end, int base) {
    struct integer number = {0};
    if (end)
        *end = (char *)text;
    if (base < 0 || base == 1 || base > 36)
        return FAIL(EINVAL, number);

    while (isspace(*text))
        text++;
    if (*text == '+' || *text == '-')
        number.negative = *text++ == '-';
    bool has_hex_prefix = text[0] == '0' && tolower(text[1]) == 'x' && isxdigit(text[2]);
    if (base == 0)
        base = has_hex_prefix ? 16 : text[0] == '0' ? 8 : 10;
    if (base == 16 && has_hex_prefix)
        text += 2;

    const char *next = text;
    for (int digit; (digit = __digit_value(*next)) < base; next++) {
        bool is_large = number.magnitude >= ULONG_MAX / 36; // only then pay for a division
        if (is_large && number.magnitude > (ULONG_MAX - digit) / base)
            number.overflowed = true;
        number.magnitude = number.magnitude * base + digit;
    }
    if (end && next != text)
        *end = (char *)next;
    return number;
}

long strtol(const char *text, char **end, int base) {
    struct integer number = parse_integer(text, end, base);
    if (number.overflowed || number.magnitude > (unsigned long)LONG_MAX + number.negative)
        return FAIL(ERANGE, number.negative ? LONG_MIN : LONG_MAX);
    return number.negative ? -number.magnitude : number.magnitude;
}

unsigned long strtoul(const char *text, char **end, int base) {
    struct integer number = parse_integer(text, end, base);
    if (number.overflowed)
        return FAIL(ERANGE, ULONG_MAX);
    return number.negative ? -number.magnitude : number.magnitude;
}

long strtoimax(const char *text, char **end, int base) {
    return strtol(text, end, base);
}

unsigned long strtoumax(const char *text, char **end, int base) {
    return strtoul(text, end, base);
}

int atoi(const char *text) { return strtol(text, NULL, 10); }
long atol(const char *text) { return strtol(text, NULL, 10); }

#ifdef LLONG_MAX // w16 has no long long
long long strtoll(const char *text, char **end, int base) {
    return strtol(text, end, base);
}

unsigned long long strtoull(const char *text, char **end, int base) {
    return strtoul(text, end, base);
}

long long atoll(const char *text) { return strtol(text, NULL, 10); }
#endif
