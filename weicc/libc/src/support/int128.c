/* What the compiler calls for the longer operations on __int128. The names are libgcc's. */
typedef unsigned long word;
typedef unsigned __int128 uwide;
typedef __int128 wide;

static uwide join(word high, word low) { return (uwide)high << 64 | low; }

uwide __ashlti3(uwide value, int count) {
    word high = value >> 64, low = value;
    if (count & 64)
        return join(low << (count & 63), 0);
    count &= 63;
    return join(high << count | low >> 1 >> (63 - count), low << count);
}

uwide __lshrti3(uwide value, int count) {
    word high = value >> 64, low = value;
    if (count & 64)
        return high >> (count & 63);
    count &= 63;
    return join(high >> count, low >> count | high << 1 << (63 - count));
}

wide __ashrti3(wide value, int count) {
    wide sign = value >> 127;
    return __lshrti3(value ^ sign, count) ^ sign;
}

static int leading_zeros(uwide value) {
    return value >> 64 ? __builtin_clzl(value >> 64) : 64 + __builtin_clzl(value);
}

/* Long division, a bit at a time. Dividing by zero traps, as it does for any other integer. */
uwide __udivti3(uwide dividend, uwide divisor) {
    if (divisor >> 64 == 0 && (dividend >> 64 == 0 || divisor == 0))
        return (word)dividend / (word)divisor;
    if (dividend < divisor)
        return 0;
    int steps = leading_zeros(divisor) - leading_zeros(dividend);
    uwide quotient = 0;
    for (divisor <<= steps; steps >= 0; steps--, divisor >>= 1) {
        quotient <<= 1;
        if (dividend >= divisor) {
            dividend -= divisor;
            quotient |= 1;
        }
    }
    return quotient;
}

uwide __umodti3(uwide dividend, uwide divisor) {
    return dividend - __udivti3(dividend, divisor) * divisor;
}

static uwide magnitude(wide value) { return value < 0 ? -(uwide)value : value; }

wide __divti3(wide dividend, wide divisor) {
    uwide quotient = __udivti3(magnitude(dividend), magnitude(divisor));
    return (dividend ^ divisor) < 0 ? -quotient : quotient;
}

wide __modti3(wide dividend, wide divisor) {
    return dividend - (uwide)__divti3(dividend, divisor) * divisor;
}

/* Each word is exact in a long double, so only the sum is rounded. */
long double __floatuntixf(uwide value) { return (word)(value >> 64) * 0x1p64L + (word)value; }
long double __floattixf(wide value) { return (long)(value >> 64) * 0x1p64L + (word)value; }

/* Rounding twice could be wrong. So this keeps at most 64 bits, of which the last one says
   whether any were dropped, and that is all that the real rounding needs to know. */
static long double shortened(uwide value) {
    if (value >> 64 == 0)
        return (word)value;
    uwide last = (uwide)1 << (64 - leading_zeros(value));
    return __floatuntixf(value & (last - 1) ? value & -last | last : value);
}

static long double signed_shortened(wide value) {
    return value < 0 ? -shortened(magnitude(value)) : shortened(value);
}

double __floatuntidf(uwide value) { return shortened(value); }
float __floatuntisf(uwide value) { return shortened(value); }
double __floattidf(wide value) { return signed_shortened(value); }
float __floattisf(wide value) { return signed_shortened(value); }

uwide __fixunsxfti(long double value) {
    word high = value * 0x1p-64L;
    return join(high, value - high * 0x1p64L);
}

wide __fixxfti(long double value) {
    return value < 0 ? -__fixunsxfti(-value) : __fixunsxfti(value);
}

uwide __fixunsdfti(double value) { return __fixunsxfti(value); }
uwide __fixunssfti(float value) { return __fixunsxfti(value); }
wide __fixdfti(double value) { return __fixxfti(value); }
wide __fixsfti(float value) { return __fixxfti(value); }
