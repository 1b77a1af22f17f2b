// The order of the operands matters, and so does the type.
//: options -O2
int order(int a, int b) { return (a - b) * 100 + (b - a); }

long sign(int a) { return (long)(a >> 1) + ((unsigned)a >> 1); }

int tests(int a, int b) { return (a < b) * 100 + (a > b) * 10 + ((unsigned)a < (unsigned)b); }

int zeros(double x) { return (1 / (x * 0.0) > 0) + (1 / (x * -0.0) > 0); }

int main(void) {
    if (order(5, 2) != 297) return 1;
    if (sign(-2) != 2147483646) return 2;
    if (tests(-1, 1) != 100) return 3;
    if (zeros(1) != 1) return 4;
    return 0;
}
