// Every operator on every pair of integer types, both at run time and folded.
#include <stdio.h>

#define SHOW(x) printf("%ld:%d ", (long)(x), (int)sizeof(x))
#define OPERATIONS(a, b) \
    SHOW(a + b), SHOW(a - b), SHOW(a * b), SHOW(a / b), SHOW(a % b), SHOW(a & b), SHOW(a | b), \
    SHOW(a ^ b), SHOW(a < b), SHOW(a <= b), SHOW(a > b), SHOW(a >= b), SHOW(a == b), SHOW(a != b), \
    SHOW(a >> (b & 7)), SHOW(a && b), SHOW(!a || !b), SHOW(b ? a : b), SHOW(-a), SHOW(~a), puts("")
#define PAIR(A, B) { \
    A a = (A)-200; B b = (B)-7; \
    OPERATIONS(a, b); \
    OPERATIONS((A)-200, (B)-7); \
    SHOW(a /= b), SHOW(a += b), SHOW(a--), SHOW(++a), SHOW(b = a), SHOW(b >>= 1); }
#define ROW(A) PAIR(A, _Bool) PAIR(A, unsigned char) PAIR(A, short) PAIR(A, int) \
    PAIR(A, unsigned) PAIR(A, long) PAIR(A, unsigned long long)

static signed char narrow(long value) { return value; }
static unsigned long widen(short value) { return value; }

int main(void) {
    ROW(_Bool) ROW(char) ROW(unsigned short) ROW(int) ROW(unsigned) ROW(unsigned long)
    SHOW(2147483648), SHOW(0x80000000), SHOW(0xffffffffffffffff), SHOW(017), SHOW(1lu), SHOW('\377');
    SHOW(1L << 40), SHOW(narrow(0x1f0)), SHOW(widen(-2)), SHOW(_Alignof(short[3])), SHOW(0 && 1 / 0);
    return 0;
}
