// Nine values live across a call, on a machine with three registers that survive one.
//: options --backend w16
int printf(const char *, ...);

int twice(int n) { return 2 * n; }

int main(void) {
    int row[3] = {10, 20, 30}, *p = row;
    int a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7;
    for (int i = 0; i < 3; i++) {
        a = b - a, b = c * b, c = twice(d) + c, d = e ^ d, e = f + p[i], f = g - f, g = a + g;
        p[i] = g;
    }
    printf("%d %d %d %d %d %d %d %d %d %d\n", a, b, c, d, e, f, g, p[0], p[1], p[2]);
}
