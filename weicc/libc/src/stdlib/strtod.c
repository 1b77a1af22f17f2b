// From text to floating point, correctly rounded.
//
// The digits become a big integer, which is scaled exactly until it is the number in binary.
// That is rounded once, straight to the precision of the type asked for. Results travel as
// long double, which holds every float and every double exactly.
#include "../internal.h"
#include "exact.h"
#include <ctype.h>
#include <float.h>
#include <stdlib.h>

struct format {
    int precision;                  // in bits
    int min_exponent, max_exponent; // a normal number is 0.1... in binary, times 2 to these
};

static const struct format float_format = {FLT_MANT_DIG, FLT_MIN_EXP, FLT_MAX_EXP};
static const struct format double_format = {DBL_MANT_DIG, DBL_MIN_EXP, DBL_MAX_EXP};
static const struct format long_double_format = {LDBL_MANT_DIG, LDBL_MIN_EXP, LDBL_MAX_EXP};

// digits * 2^twos * 5^fives
struct number {
    bool negative;
    bool inexact; // the true value is a little more than that
    long twos, fives;
    struct big digits;
};

// No number halfway between two long doubles has more digits than fit in this many limbs, so
// all that matters about any further digits is whether they are zeros.
enum { MOST_LIMBS = 1210 };

static long bit_length(const struct big *number) {
    long length = 32L * (number->length - 1);
    for (unsigned top = number->limbs[number->length - 1]; top; top >>= 1)
        length++;
    return length;
}

static unsigned long limb_at(const struct big *number, long index) {
    return index < number->length ? number->limbs[index] : 0;
}

static unsigned long bits_from(const struct big *number, long position) {
    long index = position / 32, shift = position % 32;
    unsigned long low = limb_at(number, index) | limb_at(number, index + 1) << 32;
    return shift ? low >> shift | limb_at(number, index + 2) << (64 - shift) : low;
}

static bool has_bits_below(const struct big *number, long position) {
    for (long i = 0; i < position / 32 && i < number->length; i++)
        if (number->limbs[i])
            return true;
    return limb_at(number, position / 32) & ((1UL << position % 32) - 1);
}

static long double power_of_two(long exponent) {
    union extended power = {.mantissa = 1UL << 63};
    if (exponent > -EXTENDED_BIAS)
        power.sign_and_exponent = exponent + EXTENDED_BIAS;
    else
        power.mantissa >>= 1 - EXTENDED_BIAS - exponent;
    return power.value;
}

static enum remainder remainder_below(const struct number *number, long position) {
    bool more = number->inexact || has_bits_below(&number->digits, position - 1);
    return __remainder_of(bits_from(&number->digits, position - 1) & 1, 2, more);
}

// The digits without their lowest bits, as a rounded integer.
static long double round_at(const struct number *number, long position) {
    unsigned long kept = bits_from(&number->digits, position);
    bool away = __rounds_away(number->negative, kept & 1, remainder_below(number, position));
    return (long double)kept + away;
}

static long double overflow(const struct number *number, const struct format *format) {
    errno = ERANGE;
    if (__rounds_away(number->negative, true, ABOVE_HALF))
        return __builtin_infl();
    unsigned long all_ones = ~0UL >> (64 - format->precision);
    return all_ones * power_of_two(format->max_exponent - format->precision);
}

// The number has no fives left, and more bits than the format has room for.
static long double round_to(const struct number *number, const struct format *format) {
    long length = bit_length(&number->digits);
    long exponent = length + number->twos, dropped = length - format->precision;
    long double mantissa = round_at(number, dropped);
    long rounded_exponent = exponent + (mantissa == power_of_two(format->precision));
    if (rounded_exponent > format->max_exponent)
        return overflow(number, format);
    if (exponent < format->min_exponent) { // a subnormal number keeps fewer bits
        dropped += format->min_exponent - exponent;
        mantissa = round_at(number, dropped);
        if (rounded_exponent < format->min_exponent && remainder_below(number, dropped) != NOTHING)
            errno = ERANGE;
    }
    return mantissa * power_of_two(number->twos + dropped);
}

// Turns the fives into binary digits, and leaves at least 66 of those.
static void make_binary(struct number *number) {
    long length = bit_length(&number->digits);
    long bits_of_fives = number->fives * 2321928 / 1000000; // log2(5) = 2.321928...
    if (labs(length + number->twos + bits_of_fives) > LDBL_MAX_EXP + 100) {
        number->twos += bits_of_fives; // out of every range, so an estimate will do
        number->fives = bits_of_fives = 0;
    }
    long shift = MAX(0, 68 - length - bits_of_fives);
    __big_scale(&number->digits, 2, shift);
    number->twos -= shift;
    number->inexact |= __big_scale(&number->digits, 5, number->fives);
}

// If the digits and the power of ten are both exact doubles, one operation rounds correctly.
// That covers most of the numbers that people write. The observation is William Clinger's.
static bool is_easy(const struct number *number) {
    return number->digits.length <= 2 && bits_from(&number->digits, 0) >> DBL_MANT_DIG == 0 &&
           number->twos == number->fives && labs(number->fives) <= 22;
}

static double easy_double(const struct number *number) {
    double digits = (long)bits_from(&number->digits, 0), power = 1;
    for (int i = labs(number->fives); i > 0; i--)
        power *= 10;
    if (number->negative)
        digits = -digits;
    return number->fives < 0 ? digits / power : digits * power;
}

static long double value_of(struct number *number, const struct format *format) {
    if (format == &double_format && is_easy(number))
        return easy_double(number);
    long double magnitude = 0;
    if (number->digits.length) {
        make_binary(number);
        magnitude = round_to(number, format);
    }
    return number->negative ? -magnitude : magnitude;
}

static bool starts_with_digits(const char *text, int base) {
    return __digit_value(text[*text == '.']) < base;
}

// Gives the power of the base that the digits are to be multiplied by.
static long read_digits(const char **text, int base, struct number *number) {
    long scale = 0;
    for (bool after_point = false;; ++*text) {
        int digit = __digit_value(**text);
        if (**text == '.' && !after_point) {
            after_point = true;
        } else if (digit >= base) {
            return scale;
        } else if (number->digits.length < MOST_LIMBS) {
            __big_multiply_add(&number->digits, base, digit);
            scale -= after_point;
        } else {
            number->inexact |= digit != 0;
            scale += !after_point;
        }
    }
}

static long read_exponent(const char **text, char letter) {
    const char *next = *text;
    if (tolower(*next++) != letter)
        return 0;
    bool negative = *next == '-';
    next += negative || *next == '+';
    long exponent = 0;
    for (; isdigit(*next); *text = ++next)
        exponent = MIN(exponent * 10 + (*next - '0'), 1L << 36);
    return negative ? -exponent : exponent;
}

static bool read_number(const char **text, struct number *number) {
    const char *next = *text;
    if (next[0] == '0' && tolower(next[1]) == 'x' && starts_with_digits(next + 2, 16)) {
        next += 2;
        number->twos = 4 * read_digits(&next, 16, number);
        number->twos += read_exponent(&next, 'p');
        number->fives = 0;
    } else if (starts_with_digits(next, 10)) {
        number->twos = read_digits(&next, 10, number);
        number->twos += read_exponent(&next, 'e');
        number->fives = number->twos;
    } else {
        return false;
    }
    *text = next;
    return true;
}

static bool read_word(const char **text, const char *word) {
    const char *next = *text;
    while (*word)
        if (tolower(*next++) != *word++)
            return false;
    *text = next;
    return true;
}

static bool read_nan(const char **text) {
    if (!read_word(text, "nan"))
        return false;
    const char *next = *text;
    if (*next++ == '(') {
        while (isalnum(*next) || *next == '_')
            next++;
        if (*next == ')')
            *text = next + 1;
    }
    return true;
}

static long double parse(const char *text, char **end, const struct format *format) {
    const char *next = text;
    while (isspace(*next))
        next++;
    struct number number; // no initializer: the limbs are many, and need no clearing
    number.negative = *next == '-';
    number.inexact = false;
    number.digits.length = 0;
    next += number.negative || *next == '+';

    long double value = 0;
    if (read_number(&next, &number))
        value = value_of(&number, format);
    else if (read_word(&next, "infinity") || read_word(&next, "inf"))
        value = number.negative ? -__builtin_infl() : __builtin_infl();
    else if (read_nan(&next))
        value = number.negative ? -__builtin_nanl("") : __builtin_nanl("");
    else
        next = text;
    if (end)
        *end = (char *)next;
    return value;
}

float strtof(const char *text, char **end) { return parse(text, end, &float_format); }
double strtod(const char *text, char **end) { return parse(text, end, &double_format); }
long double strtold(const char *text, char **end) { return parse(text, end, &long_double_format); }
double atof(const char *text) { return strtod(text, NULL); }
