// When rsp moves, the frame needs a fixed point.
//: options -O2
__attribute__((noinline)) int eight(int a, int b, int c, int d, int e, int f, int g, int h) {
    return a + g * 10 + h * 100;
}

int pushes(int n) {
    volatile int a[2] = {n, n + 1};
    return eight(1, 2, 3, 4, 5, 6, a[0], a[1]) + a[0];
}

int grows(int n) {
    volatile int x = 7;
    volatile char a[n];
    a[n - 1] = 2;
    return x + a[n - 1];
}

int main(void) {
    if (pushes(2) != 323) return 1;
    if (grows(40) != 9) return 2;
    return 0;
}
