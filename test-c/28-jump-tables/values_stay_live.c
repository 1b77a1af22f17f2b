// Every case is a successor of the jump, so what any of them needs must survive it.
int printf(const char *, ...);

int main(void) {
    int a = 1, b = 2, c = 3, d = 4, e = 5;
    for (int n = 10; n < 30; n++) {
        switch (n % 5 + 10) {
        case 10: a += b; break;
        case 11: b += c; continue;
        case 12: c += d; break;
        case 13: d += e; break;
        case 14: e += a; break;
        }
        a += n;
    }
    printf("%d %d %d %d %d\n", a, b, c, d, e);
}
