// The address is invariant, but what it holds is not.
//: options -O2
int g = 1, a[4] = {1, 1, 1, 1};

__attribute__((noinline)) void bump(void) { g++; }

__attribute__((noinline)) int by_store(int *p, int *q, int n) {
    int s = 0;
    for (int i = 0; i < n; i++) {
        s += *p;
        q[i] = 10;
    }
    return s;
}

__attribute__((noinline)) int by_call(int n) {
    int s = 0;
    while (n--) {
        s += g;
        bump();
    }
    return s;
}

int main(void) {
    if (by_store(a + 1, a, 4) != 22) return 1;
    if (by_call(4) != 10) return 2;
    return 0;
}
