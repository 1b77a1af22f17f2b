// No vector register survives a call by itself.
//: options -O2
__attribute__((noinline)) double noisy(double a, double b) { return (a + b) * (a - b) + a * 3; }

double f(int n) {
    double s = 0, t = 1;
    for (int i = 0; i < n; i++) {
        s += t;
        t += 2;
        if (__builtin_expect(i == 3, 0)) s += noisy(t, s);
    }
    return s + t;
}

int main(void) {
    if (f(3) != 16) return 1;
    if (f(6) != -99) return 2;
    return 0;
}
