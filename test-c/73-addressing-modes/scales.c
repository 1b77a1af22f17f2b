// Only 1, 2, 4 and 8 are scales, and an address has one index.
//: options -O2
int a[20] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17};

int by_two(int *p, long i) { return p[i * 2 + 1]; }

int by_three(int *p, long i) { return p[i * 3]; }

int by_four(int *p, long i) { return p[(i + 1) << 2]; }

int two_indexes(int *p, long i, long j) {
    int *q = p + i;
    return q[j];
}

int main(void) {
    if (by_two(a, 3) != 7) return 1;
    if (by_three(a, 3) != 9) return 2;
    if (by_four(a, 3) != 16) return 3;
    if (two_indexes(a, 4, 5) != 9) return 4;
    return 0;
}
