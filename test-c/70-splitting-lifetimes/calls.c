// Across a call there are few registers, and a long double never has one.
//: options -O2
__attribute__((noinline)) int step(int x) { return x + 1; }

long f(int a, int b, int n) {
    int c = a * b, d = a + b, e = a - b, g = a ^ b, h = a | b, i = a & b;
    long double x = a;
    double y = b;
    while (n--) {
        a = step(a);
        b += a;
        c += b;
        d += c;
        e += d;
        g += e;
        x += 2;
        y += 1;
    }
    return a + b + c + d + e + g + h + i + (long)x + (long)y;
}

int main(void) {
    if (f(5, 3, 0) != 55) return 1;
    if (f(5, 3, 4) != 1738) return 2;
    return 0;
}
