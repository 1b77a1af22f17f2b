// What the math functions share.
//
// Each function is written for long double, and that version settles the special cases. Its 11
// spare bits make the double version a matter of rounding once more, and float in turn rounds
// the double. Only the most used functions also have a quick path in double arithmetic.
//
// Only +, -, *, / and square roots are used, never the x87's fsin or fyl2x: IEEE 754 fixes every
// bit of these five, so a processor and an emulator agree.
#include <math.h>
#include <stdint.h>

// A number that is the unevaluated sum of a head and a much smaller tail has twice the precision.
typedef struct { long double head, tail; } Pair;
typedef struct { double head, tail; } DoublePair;

#include "tables/constants.h"

// The sign, then an exponent biased by 127, 1023 or 16383, then the mantissa. Only long double
// stores the mantissa's leading 1.
typedef union { float value; uint32_t bits; } FloatBits;
typedef union { double value; uint64_t bits; } DoubleBits;
typedef union { long double value; struct { uint64_t mantissa; uint16_t top; }; } LongBits;

#define SIGN_BIT 0x8000000000000000u
#define LEADING_ONE 0x10000000000000u // of a double's mantissa
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// The integer nearest to x, for |x| < 2^30, in any rounding mode.
#define NEAREST(x) ((int)((double)(x) + (0x1p30 + 0.5)) - (1 << 30))

#define WITHIN(x, limit) ((x) > -(limit) && (x) < (limit))
// Neither tiny, large nor NaN, so that a quick path has no special case to mind.
#define IS_EVERYDAY(x) (WITHIN(x, 350) && !WITHIN(x, 0x1p-30))

// errors.c
long double __domain_error(long double nan);
long double __pole_error(long double sign);
long double __check_range(long double rounded);
double __to_double(long double x);
float __to_float(long double x);
long __to_long(long double whole);

// pair.c
Pair __exact_sum(long double a, long double b);
Pair __exact_product(long double a, long double b);
Pair __pair_add(Pair a, Pair b);
Pair __pair_multiply(Pair a, Pair b);
Pair __pair_divide(Pair a, Pair b);
Pair __pair_negate(Pair a);
long double __polynomial(long double x, const long double *coefficients, int count);

// The kernels, for finite arguments.
long double __exp_of_pair(Pair x, int sign);
Pair __log_of_pair(Pair x);
double __quick_exp(double head, double tail);
long double __quick_expm1(double x);
DoublePair __quick_log(double x);

extern const DoublePair __exp_table[], __log_table[], __sin_table[];
