#include <stdio.h>

int factorial(int n) {
    if (n < 2)
        return 1;
    return n * factorial(n - 1);
}

int main(void) {
    printf("4! = %d\n", factorial(4));
    return 0;
}
