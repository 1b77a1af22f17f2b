// A second return from setjmp is an edge that the flow graph does not show.
//: options -O2
#include <setjmp.h>

jmp_buf back;

int f(int a) {
    volatile int n = 0;
    int kept = a * 3;
    setjmp(back);
    if (++n < 3) longjmp(back, 1);
    return kept + n;
}

int main(void) {
    if (f(5) != 18) return 1;
    return 0;
}
