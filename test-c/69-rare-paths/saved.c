// When the rare call does happen, every value must survive it.
//: options -O2
#include <string.h>

char text[40] = "some text to measure";

long f(long a, int b, double x, float y) {
    long c = a * 3;
    if (__builtin_expect(b > 5, 0)) c += strlen(text);
    return a + b + c + (long)(x * y);
}

int main(void) {
    if (f(1L << 40, 1, 2.5, 4) != 4398046511115) return 1;
    if (f(1L << 40, 9, 2.5, 4) != 4398046511143) return 2;
    return 0;
}
