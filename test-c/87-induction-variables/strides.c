// Counters may start below zero, go down, or go by a step that is not known.
//: options -O2
struct item {
    int key, b, c;
} items[4] = {{1}, {2}, {3}, {4}};

int a[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9};

__attribute__((noinline)) int by(int *p, int from, int to, int step) {
    int s = 0;
    for (int i = from; i != to; i += step) s = s * 10 + p[i];
    return s;
}

__attribute__((noinline)) int mirrored(int *p, int n) {
    int s = 0;
    for (int i = 0; i < n; i++) s = s * 10 + p[n - 1 - i];
    return s;
}

__attribute__((noinline)) int keys(int n) {
    int s = 0;
    for (int i = 0; i < n; i++) s = s * 10 + items[i].key;
    return s;
}

int main(void) {
    if (by(a + 4, -4, 2, 2) != 135) return 1;
    if (by(a, 8, -1, -3) != 963) return 2;
    if (by(a, 0, 0, 1) != 0) return 3;
    if (mirrored(a, 4) != 4321) return 4;
    if (keys(4) != 1234) return 5;
    return 0;
}
