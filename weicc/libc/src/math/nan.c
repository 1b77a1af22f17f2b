// Quiet NaNs. A tag that is a number goes into the low bits of the mantissa.
#include <errno.h>
#include <stdlib.h>
#include "internal.h"

static uint64_t payload(const char *tag) {
    int saved = errno;
    char *end;
    uint64_t number = strtoull(tag, &end, 0);
    errno = saved;
    return *tag >= '0' && *tag <= '9' && *end == '\0' ? number : 0;
}

double nan(const char *tag) {
    DoubleBits u = {NAN};
    u.bits |= payload(tag) & (LEADING_ONE - 1);
    return u.value;
}

float nanf(const char *tag) {
    FloatBits u = {NAN};
    u.bits |= payload(tag) & 0x7fffff;
    return u.value;
}

long double nanl(const char *tag) {
    LongBits u = {NAN};
    u.mantissa |= payload(tag);
    return u.value;
}
