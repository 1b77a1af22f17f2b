// Exact arithmetic for converting floating-point numbers to and from decimal.
#include <stdbool.h>

// A natural number in base 2^32, the lowest limb first. The largest that is ever needed is the
// mantissa of a tiny long double times 5^16445, which has some 38,300 bits.
struct big {
    int length; // of the limbs in use; the highest of them is not 0
    unsigned limbs[1280];
};

void __big_multiply_add(struct big *number, unsigned factor, unsigned addend);
unsigned __big_divide(struct big *number, unsigned divisor);
bool __big_scale(struct big *number, unsigned base, int exponent);

// What rounding cuts off, compared with one unit in the last place that it keeps.
enum remainder { NOTHING, BELOW_HALF, HALF, ABOVE_HALF };

enum remainder __remainder_of(unsigned first_digit, unsigned base, bool more_digits);
bool __rounds_away(bool negative, bool odd, enum remainder remainder);

// A long double as the x87 stores it. Unlike a double's, its mantissa includes the leading 1.
union extended {
    long double value;
    struct {
        unsigned long mantissa;
        unsigned short sign_and_exponent;
    };
};

enum { EXTENDED_BIAS = 16383, EXTENDED_SPECIAL = 0x7fff };
