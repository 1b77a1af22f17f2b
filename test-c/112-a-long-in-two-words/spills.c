// Five longs are ten words, and there are four homes.
//: options --backend w16
int printf(const char *, ...);

int main(void) {
    unsigned long a = 1, b = 70000, c = 3, d = 0xFFFF, e = 5;
    for (long i = 65530; i < 65540; i++) {
        a = (b - a) & 0xFFFFFFFF, b = (c * b + i) & 0xFFFFFFFF, c = (d + c) & 0xFFFFFFFF;
        d = e ^ d >> 3, e = (a / 1000 + e) & 0xFFFFFFFF;
    }
    printf("%lx %lx %lx %lx %lx\n", a, b, c, d, e);
}
