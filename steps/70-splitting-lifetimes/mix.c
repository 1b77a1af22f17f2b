long mix(const long *v, int first_rounds, int second_rounds) {
    long a = v[0], b = v[1], c = v[2], d = v[3], e = v[4], f = v[5], g = v[6], h = v[7];
    long p = v[8], q = v[9], r = v[10], s = v[11], t = v[12], u = v[13], w = v[14], x = v[15];
    do a ^= b, b ^= c, c ^= d, d ^= e, e ^= f, f ^= g, g ^= h, h ^= a;
    while (--first_rounds);
    do p ^= q, q ^= r, r ^= s, s ^= t, t ^= u, u ^= w, w ^= x, x ^= p;
    while (--second_rounds);
    return a + b + c + d + e + f + g + h + p + q + r + s + t + u + w + x;
}

long state[16] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3};

int main(void) { return mix(state, 100, 100); }
