//: options --backend ir
#include <setjmp.h>

static jmp_buf outer, inner;

static void dive(int depth, jmp_buf target) {
    int local[2] = {depth};
    if (!depth)
        longjmp(target, 5);
    dive(local[0] - 1, target);
}

static int middle(void) {
    if (setjmp(inner))
        dive(3, outer); // It must pass this function by.
    dive(3, inner);
    return 1;
}

int main(void) {
    volatile int rounds = 0;
    switch (setjmp(outer)) {
    case 0:
        rounds++;
        return middle();
    case 5:
        if (++rounds < 4)
            longjmp(outer, 5);
        return 0;
    }
    return 2;
}
