#include <stdio.h>

struct wide { unsigned long low : 5; long middle : 50; unsigned long high : 9; };

struct wide negated(struct wide value) {
    value.middle = -value.middle;
    return value;
}

int main(void) {
    struct wide before = {31, 123456789012345, 511}, after = negated(before);
    printf("%d %ld %d\n", (int)after.low, (long)after.middle, (int)after.high);
}
