// Unsigned and narrow counters wrap, so they cannot be widened.
//: options -O2
int a[256] = {1, 2, 3, [254] = 40, 50};

__attribute__((noinline)) int narrow(int *p, unsigned char i, int n) {
    int s = 0;
    for (; n--; i++) s += p[i];
    return s;
}

__attribute__((noinline)) int offset(int *p, unsigned from, unsigned n) {
    int s = 0;
    for (unsigned i = from; i != n; i++) s += p[i + 2];
    return s;
}

__attribute__((noinline)) int ring(int *p, int start, int n) {
    int s = 0;
    for (int i = 0; i < n; i++) s += p[(unsigned char)(start + i)];
    return s;
}

int main(void) {
    if (narrow(a, 254, 4) != 93) return 1;
    if (offset(a, -2, 1) != 6) return 2;
    if (ring(a, 254, 4) != 93) return 3;
    return 0;
}
