// The emulated x87 lets its stack overflow without harm, but a real one does not.
//: with parts/depth.s
int printf(const char *, ...);
int x87_depth(void);

long double one(void) { return 1; }

int main(void) {
    long double x = 2;
    int is_small = x < 3;
    printf("%d left by a comparison\n", x87_depth());
    one();
    printf("%d left by an unused result\n", x87_depth());
    return !is_small;
}
