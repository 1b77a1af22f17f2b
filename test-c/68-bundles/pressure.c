// More values than registers, some of which arrive on the stack.
//: options -O2
long f(long a, long b, long c, long d, long e, long g, long h, int i, int n) {
    long j = 1, k = 2, l = 3, m = 4, o = 5, p = 6, q = 7;
    while (n--) {
        a += b;
        b ^= c;
        c += d;
        d -= e;
        e += g;
        g ^= h;
        h += i;
        i += j;
        j += k;
        k ^= l;
        l += m;
        m -= o;
        o += p;
        p ^= q;
        q += a;
    }
    return a + b + c + d + e + g + h + i + j + k + l + m + o + p + q;
}

int main(void) {
    if (f(1, 2, 3, 4, 5, 6, 7, 8, 0) != 64) return 1;
    if (f(1, 2, 3, 4, 5, 6, 7, 8, 6) != -234) return 2;
    return 0;
}
