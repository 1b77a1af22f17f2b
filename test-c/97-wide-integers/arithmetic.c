/* Every operator on every pair of some awkward values. Each line is a checksum of one operator. */
#include <stdio.h>
typedef unsigned __int128 uwide;
#define JOIN(high, low) ((uwide)(high) << 64 | (low))

static const uwide values[] = {
    0, 1, 3, 10, -1, -7, 1UL << 63, -1UL, JOIN(1, 0), JOIN(1, 1), JOIN(1UL << 63, 1),
    JOIN(-1UL >> 1, -1UL), JOIN(0x0123456789abcdef, 0xfedcba9876543210), JOIN(-5, 12345),
    JOIN(0x8000008000000000 >> 1, 1), JOIN(0x4000000000000200, 1),
};
enum { COUNT = sizeof values / sizeof *values };

static unsigned long mix(unsigned long sum, uwide value) {
    return (sum * 31 + (unsigned long)(value >> 64)) * 1000003 + (unsigned long)value;
}

#define TRY(T, expression) { \
    unsigned long sum = 0; \
    for (int i = 0; i < COUNT; i++) \
        for (int j = 0; j < COUNT; j++) { \
            T a = values[i], b = values[j]; \
            sum = mix(sum, expression); \
        } \
    printf("%s: %s: %lx\n", #T, #expression, sum); }
#define BOTH(expression) TRY(__int128, expression) TRY(uwide, expression)

int main(void) {
    TRY(uwide, a + b) TRY(uwide, a - b) TRY(uwide, a * b) TRY(uwide, (a & b ^ ~a | -b))
    BOTH(b ? a / b : 0) BOTH(b ? a % b : 0) TRY(uwide, a << (b & 127)) BOTH(a >> j * 8)
    TRY(uwide, a << 0 ^ a << 5 ^ a << 64 ^ a << 100) BOTH(a >> 1 ^ a >> 63 ^ a >> 64 ^ a >> 127)
    BOTH((a < b) + 2 * (a <= b) + 4 * (a > b) + 8 * (a >= b) + 16 * (a == b) + 32 * (a != b))
    BOTH(a < b || !a && b ? a : b) BOTH((_Bool)a + (short)a + (unsigned)b + (1 << (b & 7)))
    BOTH((float)a / 4 < 0x1p126f ? (__int128)((float)a / 4) : 0) BOTH((__int128)((double)a / 4))
    BOTH((__int128)((long double)a / 4)) TRY(uwide, (uwide)((double)(a >> 1) * 1.5))
    TRY(uwide, (b = a++, b ^ --a * 3)) TRY(uwide, (a += b, a *= a, a >>= 3, a -= i))
}
