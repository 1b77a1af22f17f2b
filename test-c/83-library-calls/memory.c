// Sizes may be odd, zero or unknown, and the result is the target.
//: options -O2
#include <string.h>

char a[16] = "abcdefghijklmno", b[16];

__attribute__((noinline)) int odd(void) { return (char *)memcpy(b + 1, a, 7) - b; }

__attribute__((noinline)) void unknown(int n) {
    memcpy(b, a + 8, n);
    memcpy(b, a, 0);
}

__attribute__((noinline)) void fill(void) {
    memset(a, 0, 3);
    memset(a + 4, 'x', 2);
}

int main(void) {
    if (odd() != 1) return 1;
    if (b[7] != 103) return 2;
    if (b[8] != 0) return 3;
    if ((unknown(2), b[0]) != 105) return 4;
    if (b[2] != 98) return 5;
    if ((fill(), a[2]) != 0) return 6;
    if (a[3] != 100) return 7;
    if (a[5] != 120) return 8;
    return 0;
}
