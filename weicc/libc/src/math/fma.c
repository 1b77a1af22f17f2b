// x * y + z with a single rounding. The sum is formed exactly, in a wide two's complement integer,
// and then cut to the width of the result's type.
#include <float.h>
#include "internal.h"

enum {
    WORDS = 9,
    // Where the 128-bit product starts, and the highest start of the 64-bit addend. An operand
    // that lies further below the other only tips the rounding, and does so from there too.
    PRODUCT_AT = 66,
    ADDEND_LIMIT = PRODUCT_AT + 131,
};

typedef struct { uint32_t words[WORDS]; } Wide; // least significant word first

// wide += sign * value * 2^position
static void add_word(Wide *wide, int sign, uint32_t value, int position) {
    uint64_t rest = (uint64_t)value << position % 32;
    int64_t carry = 0;
    for (int i = position / 32; (rest || carry) && i < WORDS; i++, rest >>= 32) {
        carry += wide->words[i] + sign * (int64_t)(uint32_t)rest;
        wide->words[i] = carry;
        carry >>= 32;
    }
}

static void add(Wide *wide, int sign, uint64_t value, int position) {
    add_word(wide, sign, value, position);
    add_word(wide, sign, value >> 32, position + 32);
}

static void negate(Wide *wide) {
    for (int i = 0; i < WORDS; i++)
        wide->words[i] = ~wide->words[i];
    add_word(wide, 1, 1, 0);
}

static int bit_length(const Wide *wide) {
    int i = WORDS - 1;
    while (i > 0 && wide->words[i] == 0)
        i--;
    return wide->words[i] ? 32 * i + ilogbl(wide->words[i]) + 1 : 0;
}

// sign * wide / 2^cut, rounded to a whole number in the current mode. It has at most 64 bits.
static long double round_at(const Wide *wide, int sign, int cut) {
    uint64_t whole = 0, fraction = 0;
    for (int i = 0; i < WORDS; i++) {
        uint64_t word = wide->words[i];
        int shift = 32 * i - cut;
        if (shift > -32 && shift < 64)
            whole |= shift >= 0 ? word << shift : word >> -shift;
        if (shift < 0) // of the bits far down, it only matters whether there are any
            fraction |= shift >= -64 ? word << (64 + shift) : word != 0;
    }
    // The last bit, the half and a sign of anything more are all that rounding looks at.
    long double ending = (whole & 1) + 0.5L * (fraction >> 63) + 0.25L * (fraction << 1 != 0);
    return copysignl((whole & ~(uint64_t)1) + fabsl(rintl(sign * ending)), sign);
}

// The result has `digits` bits, none of them worth less than 2^(min_exponent - digits).
static long double fused(long double x, long double y, long double z, int digits,
                         int min_exponent) {
    if (isnan(x) || isnan(y) || isnan(z))
        return isnan(x) ? x : isnan(y) ? y : z;
    if (x == 0 || y == 0 || isinf(x) || isinf(y))
        return x * y + z;
    if (isinf(z))
        return z;
    int x_exponent, y_exponent, z_exponent;
    uint64_t a = (LongBits){frexpl(x, &x_exponent)}.mantissa;
    uint64_t b = (LongBits){frexpl(y, &y_exponent)}.mantissa;
    uint64_t c = (LongBits){frexpl(z, &z_exponent)}.mantissa;
    int unit = x_exponent + y_exponent - 128 - PRODUCT_AT; // the exponent of the sum's bit 0
    int addend_at = z == 0 ? 0 : z_exponent - 64 - unit;
    if (addend_at > ADDEND_LIMIT) {
        unit += addend_at - ADDEND_LIMIT;
        addend_at = ADDEND_LIMIT;
    }

    Wide sum = {{0}};
    int sign = (x < 0) == (y < 0) ? 1 : -1;
    for (int i = 0; i < 64; i += 32)
        for (int j = 0; j < 64; j += 32)
            add(&sum, 1, (a >> i & 0xffffffff) * (b >> j & 0xffffffff), PRODUCT_AT + i + j);
    add(&sum, z < 0 ? -sign : sign, c, addend_at < 0 ? 0 : addend_at);
    if (sum.words[WORDS - 1] >> 31) {
        negate(&sum);
        sign = -sign;
    }

    int length = bit_length(&sum);
    if (length == 0)
        return z - z;
    int cut = (length + unit < min_exponent ? min_exponent - unit : length) - digits;
    return scalbnl(round_at(&sum, sign, cut), unit + cut);
}

double fma(double x, double y, double z) { return fused(x, y, z, DBL_MANT_DIG, DBL_MIN_EXP); }
float fmaf(float x, float y, float z) { return fused(x, y, z, FLT_MANT_DIG, FLT_MIN_EXP); }

long double fmal(long double x, long double y, long double z) {
    return fused(x, y, z, LDBL_MANT_DIG, LDBL_MIN_EXP);
}
