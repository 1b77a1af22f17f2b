// Arithmetic on pairs of long doubles, good to about 126 bits. It rests on one fact: the rounding
// error of a sum or a product is itself a floating-point number, and can be computed.
#include "internal.h"

// Knuth's method: see how much of each operand got into the sum.
Pair __exact_sum(long double a, long double b) {
    long double sum = a + b, b_part = sum - a, a_part = sum - b_part;
    return (Pair){sum, (a - a_part) + (b - b_part)};
}

// Dekker's method: cut each operand into halves of 32 bits, whose products are exact.
Pair __exact_product(long double a, long double b) {
    long double a_big = a * (0x1p32L + 1), a_high = a_big - (a_big - a), a_low = a - a_high;
    long double b_big = b * (0x1p32L + 1), b_high = b_big - (b_big - b), b_low = b - b_high;
    long double product = a * b;
    long double error = a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low;
    return (Pair){product, error};
}

Pair __pair_add(Pair a, Pair b) {
    Pair sum = __exact_sum(a.head, b.head);
    return __exact_sum(sum.head, sum.tail + (a.tail + b.tail));
}

Pair __pair_multiply(Pair a, Pair b) {
    Pair product = __exact_product(a.head, b.head);
    return __exact_sum(product.head, product.tail + (a.head * b.tail + a.tail * b.head));
}

// Long division with two digits.
Pair __pair_divide(Pair a, Pair b) {
    long double first = a.head / b.head;
    Pair taken = __exact_product(first, b.head);
    long double rest = a.head - taken.head - taken.tail + a.tail - first * b.tail;
    return __exact_sum(first, rest / b.head);
}

Pair __pair_negate(Pair a) {
    return (Pair){-a.head, -a.tail};
}

// Horner's rule. The constant term comes first.
long double __polynomial(long double x, const long double *coefficients, int count) {
    long double sum = coefficients[--count];
    while (count > 0)
        sum = sum * x + coefficients[--count];
    return sum;
}
