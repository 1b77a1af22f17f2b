// rbp is now a register like rbx: whoever uses it must give it back.
//: options -O2
__attribute__((noinline)) long busy(long a, long b, long c, long d, long e, long g) {
    long h = a * b, i = b * c, j = c * d, k = d * e, l = e * g, m = g * a, n = a + g;
    for (int x = 0; x < a; x++) {
        h += i;
        i += j;
        j += k;
        k += l;
        l += m;
        m += n;
        n += b + c + d + e + g;
    }
    return h + i + j + k + l + m + n;
}

long framed(int n) {
    volatile long a[n];
    a[0] = 5;
    long r = busy(n, 2, 3, 4, 5, 6);
    return r + a[0];
}

int main(void) {
    if (framed(3) != 875) return 1;
    return 0;
}
