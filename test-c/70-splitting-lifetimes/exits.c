// Every way out of the loop must give the values their old names back.
//: options -O2
long f(long a, long b, long c, long d, int n) {
    long e = a + 1, g = b + 2, h = c + 3, i = d + 4, j = a * b, k = b * c, l = c * d, m = a * d,
         o = a - d, p = b - d;
    while (n--) {
        a += b;
        b ^= c;
        c += d;
        if (c > 60) goto out;
        d += e;
        e ^= g;
        g += h;
        if (g == 10) break;
        h ^= i;
        i += j;
        j ^= k;
        k += l;
        l ^= m;
        m += a;
    }
    o += 1000;
out:
    return a + b + c + d + e + g + h + i + j + k + l + m + o * p;
}

int main(void) {
    if (f(1, 2, 3, 4, 0) != -1940) return 1;
    if (f(1, 2, 3, 4, 2) != -1923) return 2;
    if (f(1, 3, 3, 4, 2) != -825) return 3;
    if (f(1, 2, 3, 4, 9) != -1923) return 4;
    return 0;
}
