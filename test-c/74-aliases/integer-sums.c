// Pointer arithmetic stays inside its object, but arithmetic on integers can reach any other.
//: options -O2
//: weicc only
#include <stdint.h>

int a, b;

__attribute__((noinline)) int f(uintptr_t distance) {
    b = 1;
    int x = *(int *)((uintptr_t)&a + distance);
    b = 2;
    return x;
}

int main(void) {
    if (f((uintptr_t)&b - (uintptr_t)&a) != 1) return 1;
    return 0;
}
