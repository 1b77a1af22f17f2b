#include <stdio.h>

#define DOUBLE(x) (2 * (x))
#define ALIAS DOUBLE
#define APPLY(f, x) f(x)
#define PICK(f) f
#define PAIR 3, 4
#define ADD(a, b) (a + b)

int main(void) {
    // A macro's name can come from a replacement, and its arguments from what follows.
    printf("%d %d %d\n", ALIAS(1), APPLY(DOUBLE, 2), PICK(DOUBLE)(3));
    printf("%d\n", APPLY(ADD, PAIR));
}
