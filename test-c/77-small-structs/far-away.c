// Each step fits in an instruction's offset, but their sum does not.
//: options -O2
#include <stdint.h>

#define STEP (INTPTR_MAX < 500000000 ? 5000 : 500000000)

struct pair {
    int a, b;
} pair = {3, 4};

__attribute__((noinline)) int far(char *p) {
    p += STEP, p += STEP, p += STEP, p += STEP, p += STEP;
    struct pair copy = *(struct pair *)p;
    return copy.a + copy.b;
}

int main(void) { return far((char *)((uintptr_t)&pair - 5 * (uintptr_t)STEP)) != 7; }
