// A value that only passes through the inner loop is wanted again by the outer one.
//: options -O2
long f(long a, long b, int n) {
    long c = 3, d = 4, e = 5, g = 6, h = 7, i = 8, j = 9, k = 10, l = 11, m = 12, o = 13, p = 14;
    for (int x = 0; x < n; x++) {
        for (int y = 0; y < x; y++) {
            a += b;
            b ^= c;
            c += d;
            d ^= e;
            e += g;
            g ^= h;
            h += i;
            i ^= j;
            j += k;
            k ^= a;
        }
        l += a;
        m ^= l;
        o += m;
        p ^= o;
    }
    return a + b + c + d + e + g + h + i + j + k + l + m + o + p;
}

int main(void) {
    if (f(1, 2, 0) != 105) return 1;
    if (f(1, 2, 4) != 1187) return 2;
    return 0;
}
