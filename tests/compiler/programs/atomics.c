// Atomic objects of each size and kind.
#include <stdatomic.h>
#include <stdio.h>

#define SHOW(x) printf("%d %Lg\n", __LINE__, (long double)(x))
#define TRY(T) { \
    _Atomic T a = -3; T expected = 5; \
    SHOW(a++); SHOW(--a); SHOW(a += 200); SHOW(a *= 3); SHOW(a /= 2); SHOW(a = -7); \
    SHOW(atomic_exchange(&a, -9)); \
    SHOW(atomic_compare_exchange_strong(&a, &expected, 1)); SHOW(expected); \
    SHOW(atomic_compare_exchange_strong(&a, &expected, 1)); SHOW(atomic_load(&a)); }

struct pair { short a, b; };
_Atomic struct pair shared;
int by_value(_Atomic int n) { return n++ + 1; }

int main(void) {
    TRY(signed char) TRY(unsigned char) TRY(short) TRY(unsigned short) TRY(_Bool)
    TRY(int) TRY(unsigned) TRY(long) TRY(unsigned long) TRY(float) TRY(double)
    struct pair old = {1, 2}, new = {3, 4};
    shared = old;
    SHOW(atomic_compare_exchange_strong(&shared, &old, new));
    old = atomic_exchange(&shared, old);
    new = shared;
    SHOW(old.a * 10 + new.b);
    int numbers[4] = {1, 2, 3, 4};
    int *_Atomic p = numbers;
    SHOW(*p++); SHOW(*(p += 2));
    atomic_uchar bits = 0xF0;
    SHOW(atomic_fetch_or(&bits, 3)); SHOW(atomic_fetch_sub(&bits, 250)); SHOW(bits);
    SHOW(by_value(4));
}
