// Saved registers are given back before the jump.
//: options -O2
__attribute__((noinline)) int minus(int a, int b) { return a - b; }

__attribute__((noinline)) int f(int a, int b) {
    int c = minus(a, 1);
    return a > 5 ? minus(c, b) : b ? minus(a, c) : c;
}

int main(void) {
    if (f(9, 2) != 6) return 1;
    if (f(3, 2) != 1) return 2;
    if (f(3, 0) != 2) return 3;
    return 0;
}
