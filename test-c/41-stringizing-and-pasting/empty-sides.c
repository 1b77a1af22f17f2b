#include <stdio.h>

#define JOIN(a, b, c) a##b##c
#define NEGATED(a, b) -a##b

int main(void) {
    printf("%d %d %d %d\n", JOIN(1, 2, 3), JOIN(, 2, 3), JOIN(1, , 3), JOIN(1, 2, ) JOIN(, , ));
    printf("%d\n", NEGATED(, 4));
    printf("%d\n", JOIN(1 + 2, 3, 4 * 2)); // Only the tokens that touch are joined.
}
