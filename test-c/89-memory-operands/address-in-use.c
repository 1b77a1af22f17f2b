// The result must not overwrite the address before it has been read.
//: options -O2
long a[3] = {5, 7, 11};

__attribute__((noinline)) long minus(long *p, long i, long x) {
    long y = x * x;
    return y - p[i];
}

__attribute__((noinline)) long from(long *p, long x) { return *p - x; }

__attribute__((noinline)) long constant(long *p, long i) { return 100 - p[i]; }

__attribute__((noinline)) int both(long *p) { return p[0] < p[1]; }

int main(void) {
    if (minus(a, 2, 4) != 5) return 1;
    if (from(a, 2) != 3) return 2;
    if (constant(a, 1) != 93) return 3;
    if (both(a) != 1) return 4;
    return 0;
}
