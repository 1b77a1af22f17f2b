// Each loop has registers enough for its own values, but not for the other's too.
//: options -O2
//: assembly lacks ^(\.L\w+):\n(?:(?!\s*j|\.L).*\n)*?.*\[r[bs]p.*\n(?:(?!\s*j|\.L).*\n)*?\s*j\w+ \1$
long f(long *v, int n, int m) {
    long a = v[0], b = v[1], c = v[2], d = v[3], e = v[4], g = v[5], h = v[6], i = v[7];
    long o = v[8], p = v[9], q = v[10], r = v[11], s = v[12], t = v[13], u = v[14], w = v[15];
    do {
        a += b;
        b ^= c;
        c += d;
        d ^= e;
        e += g;
        g ^= h;
        h += i;
        i ^= a;
    } while (--n);
    do {
        o += p;
        p ^= q;
        q += r;
        r ^= s;
        s += t;
        t ^= u;
        u += w;
        w ^= o;
    } while (--m);
    return a + b + c + d + e + g + h + i + o + p + q + r + s + t + u + w;
}

long v[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};

int main(void) {
    if (f(v, 3, 4) != 618) return 1;
    return 0;
}
