#include <stdarg.h>
#include <stdio.h>

struct boxed { __int128 value; };
struct mixed { char c; __uint128_t value; } global = {1, (__uint128_t)5 << 64 | 6};
typedef int wide __attribute__((mode(TI)));
_Static_assert(sizeof(struct mixed) == 32 && _Alignof(wide) == 16, "the ABI's layout");

static void show(__int128 x) { printf("%lx:%lx\n", (long)(x >> 64), (long)x); }
static __int128 crowded(long a, long b, long c, long d, long e, __int128 x, long f, struct boxed y) {
    return x * f + y.value + a + b + c + d + e;
}
static void many(int count, ...) {
    va_list list;
    va_start(list, count);
    while (count--)
        show(va_arg(list, __int128)), printf("%d\n", va_arg(list, int));
    va_end(list);
}

int main(void) {
    wide big = (wide)3 << 70, row[3] = {-1, big};
    show(crowded(1, 2, 3, 4, 5, big, -2, (struct boxed){global.value}));
    show(row[big >> 70 & 1] + row[0] + row[2]);
    show((unsigned long)-1 * (__uint128_t)-1UL);
    show(({ wide copy = big; copy + 1; }));
    many(4, big, 1, -big, 2, row[0], 3, big + 9, 4);
}
