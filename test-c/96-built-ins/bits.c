#include <stdio.h>

_Static_assert(__builtin_clz(1) == 31 && __builtin_ctzl(1L << 40) == 40, "they fold");
_Static_assert(__builtin_bswap32(0x11223344) == 0x44332211 && __builtin_popcount(-1) == 32, "");

#define ALL(suffix, x) \
    printf(" %d %d %d %d", __builtin_popcount##suffix(x), __builtin_parity##suffix(x), \
           __builtin_ffs##suffix(x), __builtin_clrsb##suffix(x))

int main(void) {
    volatile unsigned long values[] = {0, 1, 6, 0x80, 0x7fffffff, 0x80000000, 0xffffffff, 1UL << 32,
                                       0x0123456789abcdef, 1UL << 63, -2, -1};
    for (int i = 0; i < 12; i++) {
        unsigned long x = values[i];
        printf("%x %x %lx", __builtin_bswap16(x), __builtin_bswap32(x), __builtin_bswap64(x));
        ALL(, x), ALL(l, x), ALL(ll, x);
        if ((unsigned)x)
            printf(" %d %d", __builtin_clz(x), __builtin_ctz(x));
        if (x)
            printf(" %d %d", __builtin_clzl(x), __builtin_ctzll(x));
        putchar('\n');
    }
    int once = 0;
    return __builtin_popcount(++once) != 1 || once != 1;
}
