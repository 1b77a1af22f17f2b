// The callee is looking at the caller's frame.
//: options -O2
__attribute__((noinline)) int read(int *p) {
    volatile int own[8] = {0};
    return *p + own[3];
}

__attribute__((noinline)) int local(int a) {
    int x[4] = {a, a, a, a}; // One int might be spared, in the padding of the callee's frame.
    return read(x);
}

__attribute__((noinline)) int array(int n) {
    int a[n];
    a[0] = n;
    return read(a);
}

int main(void) {
    if (local(7) != 7) return 1;
    if (array(3) != 3) return 2;
    return 0;
}
