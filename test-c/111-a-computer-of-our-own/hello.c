//: options --backend w16
#include <stdio.h>

int main(void) {
    printf("hello from %d bits\n", 8 * (int)sizeof(int));
}
