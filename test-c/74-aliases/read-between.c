// A pointer or a call may read the first store.
//: options -O2
int g, a[4];

__attribute__((noinline)) int peek(void) { return g; }

int by_pointer(int *p) {
    g = 1;
    int x = *p;
    g = 2;
    return x;
}

int by_call(void) {
    g = 3;
    int x = peek();
    g = 4;
    return x;
}

int by_index(long i, long j) {
    a[i] = 5;
    int x = a[j];
    a[i] = 6;
    return x;
}

int escaped(void) {
    int x, *volatile p = &x;
    x = 7;
    int y = *p;
    x = 8;
    return y + *p;
}

int main(void) {
    if (by_pointer(&g) != 1) return 1;
    if (by_call() != 3) return 2;
    if (by_index(1, 1) != 5) return 3;
    if (escaped() != 15) return 4;
    return 0;
}
