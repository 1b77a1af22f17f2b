// The way round the loop joins the way out of it, and must not run the copies at its edge.
//: options -O2
long out;

long f(long *v, int n) {
    long a = v[0], b = v[1], c = v[2], d = v[3], e = v[4], g = v[5], h = v[6], i = v[7];
    long o = v[8], p = v[9], q = v[10], r = v[11], s = v[12], t = v[13], u = v[14], w = v[15];
    while (n--) {
        a += b, b ^= c, c += d, d ^= e, e += g, g ^= h, h += i, i ^= a;
        o += p, p ^= q, q += r, r ^= s, s += t, t ^= a;
        out = o;
    }
    return u * 100 + w;
}

long v[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};

int main(void) {
    if (f(v, 0) != 1516) return 1;
    if (f(v, 3) != 1516) return 2;
    return 0;
}
