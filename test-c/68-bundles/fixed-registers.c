// Divisions, shifts and calls overwrite registers of their own choosing.
//: options -O2
int twice(int x) { return 2 * x; }

int f(int a, int b, int c, int d) {
    int q = a / b, r = c % d, s = a << d;
    return twice(q) + r + s + a + b + c + d;
}

double g(double x, int n) {
    double y = x * 3;
    return twice(n) + x + y;
}

int main(void) {
    if (f(50, 7, 23, 4) != 901) return 1;
    if (g(1.5, 2) != 10) return 2;
    return 0;
}
