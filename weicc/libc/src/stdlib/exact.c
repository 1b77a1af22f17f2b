// Big numbers and rounding, for printf and strtod. Since 10 is 2 * 5, converting between
// binary and decimal never needs more than to multiply and divide by small numbers.
#include "exact.h"

void __big_multiply_add(struct big *number, unsigned factor, unsigned addend) {
    unsigned long carry = addend;
    for (int i = 0; i < number->length; i++) {
        carry += (unsigned long)number->limbs[i] * factor;
        number->limbs[i] = carry;
        carry >>= 32;
    }
    if (carry)
        number->limbs[number->length++] = carry;
}

// Gives the remainder.
unsigned __big_divide(struct big *number, unsigned divisor) {
    unsigned long rest = 0;
    for (int i = number->length; i--;) {
        rest = rest << 32 | number->limbs[i];
        unsigned long quotient = rest / divisor;
        number->limbs[i] = quotient;
        rest -= quotient * divisor;
    }
    if (number->length && !number->limbs[number->length - 1])
        number->length--;
    return rest;
}

// Multiplies by base^exponent. A negative exponent divides, and then the result says whether
// a fraction was lost.
bool __big_scale(struct big *number, unsigned base, int exponent) {
    bool inexact = false;
    for (int left = exponent < 0 ? -exponent : exponent; left;) {
        unsigned long power = 1;
        for (; left && power * base <= 0xffffffff; left--)
            power *= base;
        if (exponent > 0)
            __big_multiply_add(number, power, 0);
        else if (__big_divide(number, power))
            inexact = true;
    }
    return inexact;
}

enum remainder __remainder_of(unsigned first_digit, unsigned base, bool more_digits) {
    if (2 * first_digit == base)
        return more_digits ? ABOVE_HALF : HALF;
    if (2 * first_digit > base)
        return ABOVE_HALF;
    return first_digit || more_digits ? BELOW_HALF : NOTHING;
}

// Whether the last place kept goes up by one. The processor knows the rounding mode, so we put
// the same question to it: from 2^52 on, doubles are 1 apart, and a fraction has to be rounded.
bool __rounds_away(bool negative, bool odd, enum remainder remainder) {
    double sign = negative ? -1 : 1;
    volatile double kept = sign * (0x1p52 + odd);
    return kept + sign * remainder * 0.25 != kept;
}
