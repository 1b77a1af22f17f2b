//: weicc only
// The standard promises this only if `tries` is volatile, but much code counts on it.
#include <setjmp.h>

jmp_buf again;

int main(void) {
    int tries = 0;
    if (setjmp(again))
        return tries != 1;
    tries++;
    longjmp(again, 1);
}
