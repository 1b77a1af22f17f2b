// These do not move in step with the counter.
//: options -O2
int a[10] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 0};

__attribute__((noinline)) int squares(int *p, int n) {
    int s = 0;
    for (int i = 0; i < n; i++) s = s * 10 + p[i * i];
    return s;
}

__attribute__((noinline)) int uneven(int *p, int n) {
    int s = 0;
    for (int i = 0; i < n; i++) {
        s = s * 10 + p[i];
        if (s & 1) i++;
    }
    return s;
}

int main(void) {
    if (squares(a, 4) != 1250) return 1;
    if (uneven(a + 1, 6) != 2357) return 2;
    return 0;
}
