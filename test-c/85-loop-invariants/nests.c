// What is fixed in the inner loop may change in the outer one.
//: options -O2
__attribute__((noinline)) long f(int n, int k) {
    long s = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) s += i * k + j + k * k + 0x100000000;
    return s;
}

int main(void) {
    if (f(0, 3) != 0) return 1;
    if (f(3, 5) != 38654705943) return 2;
    return 0;
}
