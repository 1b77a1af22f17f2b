#include <stdio.h>

// The stack must be aligned at the call, and the seventh argument must not land in the array.
int main(void) {
    int n = 3;
    char text[n];
    text[0] = 'o', text[1] = 'k', text[2] = 0;
    printf("%d %d %d %d %d %d %s %.1f\n", 1, 2, 3, 4, 5, 6, text, 7.5);
}
