#include <stdio.h>

int calls;
#define puts(text) (calls++, puts(text))

int main(void) {
    puts("counted");
    (puts)("not counted");
    return calls != 1;
}
