// Signed arithmetic may not overflow, but the atomic built-ins wrap round.
//: options -O2
#include <limits.h>

int counter = INT_MAX;

__attribute__((noinline)) int wraps(void) {
    return __atomic_add_fetch(&counter, 1, __ATOMIC_SEQ_CST) < -INT_MAX;
}

int main(void) { return !wraps(); }
