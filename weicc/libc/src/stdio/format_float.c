// printf's %e, %f, %g and %a, exact to the last digit.
//
// A binary fraction always has a finite decimal expansion, because m / 2^k = m * 5^k / 10^k.
// So we work out every digit with a big integer, and then round the text as one would on paper.
#include "format.h"
#include "../stdlib/exact.h"
#include "sizes.h"
#include <string.h>

// mantissa * 2^exponent
struct binary {
    bool negative, is_infinite, is_nan;
    unsigned long mantissa;
    int exponent;
    int fraction_bits; // how many bits of the mantissa %a shows after the point
};

// Digits without leading or trailing zeros, and the number of them that come before the point.
// 0.05 is "5" with the point at -1. Zero has no digits, and its point at 1.
struct decimal {
    char *digits;
    long length, point;
};

enum { MOST_DIGITS = 11520, GROUP_DIGITS = 9, GROUP = 1000000000 };

static struct binary take_apart_double(double value) {
    union { double value; unsigned long bits; } number = {value};
    unsigned long fraction = number.bits & ((1UL << 52) - 1);
    int biased = number.bits >> 52 & 0x7ff;
    return (struct binary){
        .negative = number.bits >> 63,
        .is_infinite = biased == 0x7ff && !fraction,
        .is_nan = biased == 0x7ff && fraction,
        .mantissa = biased ? fraction | 1UL << 52 : fraction,
        .exponent = MAX(biased, 1) - 1023 - 52,
        .fraction_bits = 52,
    };
}

static struct binary take_apart_long_double(long double value) {
    union extended number = {value};
    int biased = number.sign_and_exponent & EXTENDED_SPECIAL;
    return (struct binary){
        .negative = number.sign_and_exponent >> 15,
        .is_infinite = biased == EXTENDED_SPECIAL && number.mantissa << 1 == 0,
        .is_nan = biased == EXTENDED_SPECIAL && number.mantissa << 1 != 0,
        .mantissa = number.mantissa,
        .exponent = MAX(biased, 1) - EXTENDED_BIAS - 63,
        .fraction_bits = 60,
    };
}

static void drop_trailing_zeros(struct decimal *number) {
    while (number->length && number->digits[number->length - 1] == '0')
        number->length--;
}

// The digits are written backward from `end`.
static struct decimal to_decimal(unsigned long mantissa, int exponent, char *end) {
    if (!mantissa)
        return (struct decimal){end, 0, 1};
    for (; !(mantissa & 1); mantissa >>= 1)
        exponent++;
    struct big big;
    big.limbs[0] = mantissa;
    big.limbs[1] = mantissa >> 32;
    big.length = big.limbs[1] ? 2 : 1;
    __big_scale(&big, exponent < 0 ? 5 : 2, MAX(exponent, -exponent));

    char *first = end;
    while (big.length) {
        char *group = first - GROUP_DIGITS;
        first = __digits_before(first, __big_divide(&big, GROUP), 10, false);
        while (big.length && first > group)
            *--first = '0';
    }
    struct decimal number = {first, end - first, end - first + MIN(exponent, 0)};
    drop_trailing_zeros(&number);
    return number;
}

// Keeps the first `kept` digits. That may be none, or fewer: 0.001 to one place keeps -1.
static void round_decimal(struct decimal *number, long kept, bool negative) {
    if (kept >= number->length)
        return;
    int first_dropped = kept < 0 ? 0 : number->digits[kept] - '0';
    enum remainder remainder = __remainder_of(first_dropped, 10, kept + 1 < number->length);
    bool odd = kept > 0 && number->digits[kept - 1] & 1;
    number->length = MAX(kept, 0);
    if (!__rounds_away(negative, odd, remainder)) {
        drop_trailing_zeros(number);
        return;
    }
    while (number->length && number->digits[number->length - 1] == '9')
        number->length--;
    if (number->length) {
        number->digits[number->length - 1]++;
    } else { // the carry ran off the front
        number->digits[number->length++] = '1';
        number->point += 1 - MIN(kept, 0);
    }
}

// Puts digits number `from` up to `to`. Those outside the stored ones are zeros.
static void put_digits(struct sink *sink, const struct decimal *number, long from, long to) {
    long first = MAX(from, 0), last = MIN(to, number->length);
    __put_repeated(sink, '0', MIN(to, 0) - from);
    if (first < last)
        sink->put(sink, number->digits + first, last - first);
    __put_repeated(sink, '0', to - MAX(from, number->length));
}

// The whole field: at least one digit, the point, `places` more digits, and the suffix.
static void put_field(struct sink *sink, const struct conversion *conversion, const char *prefix,
                      const struct decimal *number, long places, const char *suffix) {
    long whole = MAX(number->point, 1), suffix_length = strlen(suffix);
    bool has_point = places > 0 || conversion->alternate;
    long length = whole + has_point + places + suffix_length;
    long padding = __begin_field(sink, conversion, prefix, length);
    put_digits(sink, number, number->point - whole, number->point);
    sink->put(sink, ".", has_point);
    put_digits(sink, number, number->point, number->point + places);
    sink->put(sink, suffix, suffix_length);
    __put_repeated(sink, ' ', padding);
}

static bool is_upper_case(const struct conversion *conversion) {
    return conversion->letter < 'a';
}

// The field with an exponent as its suffix: "e+05" in decimal, "p+5" in hexadecimal.
static void put_scientific(struct sink *sink, const struct conversion *conversion,
                           const char *prefix, struct decimal number, long places, char letter,
                           long exponent) {
    char buffer[12] = "", *end = buffer + sizeof buffer - 1;
    char *suffix = __digits_before(end, MAX(exponent, -exponent), 10, false);
    while (end - suffix < (letter == 'e' ? 2 : 1))
        *--suffix = '0';
    *--suffix = exponent < 0 ? '-' : '+';
    *--suffix = is_upper_case(conversion) ? letter - 'a' + 'A' : letter;
    number.point = 1;
    put_field(sink, conversion, prefix, &number, places, suffix);
}

static void put_decimal(struct sink *sink, const struct conversion *conversion, const char *sign,
                        const struct binary *value) {
    char buffer[MOST_DIGITS];
    struct decimal number = to_decimal(value->mantissa, value->exponent, buffer + sizeof buffer);
    long places = conversion->precision < 0 ? 6 : conversion->precision;
    char style = conversion->letter | ('a' - 'A');
    if (style == 'g') { // the precision counts significant digits, and the size picks the style
        long significant = MAX(places, 1);
        round_decimal(&number, significant, value->negative);
        style = number.point > -4 && number.point <= significant ? 'f' : 'e';
        long shown = conversion->alternate ? significant : number.length;
        places = MAX(shown - (style == 'f' ? number.point : 1), 0);
    } else {
        round_decimal(&number, (style == 'f' ? number.point : 1) + places, value->negative);
    }
    if (style == 'f')
        put_field(sink, conversion, sign, &number, places, "");
    else
        put_scientific(sink, conversion, sign, number, places, 'e', number.point - 1);
}

static void put_hexadecimal(struct sink *sink, const struct conversion *conversion, char *prefix,
                            const struct binary *value) {
    unsigned long mantissa = value->mantissa;
    long exponent = mantissa ? value->exponent + value->fraction_bits : 0;
    int stored_places = value->fraction_bits / 4;
    if (conversion->precision >= 0 && conversion->precision < stored_places) {
        int dropped = 4 * (stored_places - conversion->precision);
        unsigned long rest = mantissa << (64 - dropped);
        mantissa >>= dropped;
        mantissa += __rounds_away(value->negative, mantissa & 1,
                                  __remainder_of(rest >> 63, 2, rest << 1));
        stored_places = conversion->precision;
        if (mantissa >> 4 * stored_places == 16) { // 0xf.8 has become 0x10, which is 0x1p4
            mantissa >>= 4;
            exponent += 4;
        }
    }
    char digits[16];
    struct decimal number = {memset(digits, '0', sizeof digits), 1 + stored_places, 1};
    __digits_before(digits + number.length, mantissa, 16, is_upper_case(conversion));
    drop_trailing_zeros(&number);
    long places = conversion->precision < 0 ? MAX(number.length - 1, 0) : conversion->precision;
    memcpy(strchr(prefix, 0), is_upper_case(conversion) ? "0X" : "0x", 3);
    put_scientific(sink, conversion, prefix, number, places, 'p', exponent);
}

static void put_special(struct sink *sink, struct conversion conversion, const char *sign,
                        bool is_nan) {
    const char *names = is_upper_case(&conversion) ? "INFNAN" : "infnan";
    conversion.zero_pad = false;
    long padding = __begin_field(sink, &conversion, sign, 3);
    sink->put(sink, names + 3 * is_nan, 3);
    __put_repeated(sink, ' ', padding);
}

void __format_float(struct sink *sink, const struct conversion *conversion, va_list *arguments) {
    struct binary value = conversion->size == LONGEST_SIZE
                              ? take_apart_long_double(va_arg(*arguments, long double))
                              : take_apart_double(va_arg(*arguments, double));
    char prefix[4] = {value.negative ? '-' : conversion->positive_sign};
    if (value.is_infinite || value.is_nan)
        put_special(sink, *conversion, prefix, value.is_nan);
    else if (conversion->letter == 'a' || conversion->letter == 'A')
        put_hexadecimal(sink, conversion, prefix, &value);
    else
        put_decimal(sink, conversion, prefix, &value);
}
