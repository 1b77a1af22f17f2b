// Another pointer, or a call, may change the place.
//: options -O2
int total, a[4] = {1, 2, 3, 4};

__attribute__((noinline)) void twice(void) { total *= 2; }

__attribute__((noinline)) void by_store(int *sum, int *p, int n) {
    for (int i = 0; i < n; i++) {
        *sum += 5;
        p[i] = 0;
    }
}

__attribute__((noinline)) void by_call(int n) {
    while (n--) {
        total += 1;
        twice();
    }
}

int main(void) {
    if ((by_store(a + 1, a, 4), a[1]) != 10) return 1;
    if ((by_call(3), total) != 14) return 2;
    return 0;
}
