// With a NaN, a test and its opposite both fail.
//: options -O2
int f(double a, double b) {
    if (a < b) return 1;
    if (a >= b) return 2;
    return 3;
}

volatile double zero;

int main(void) {
    if (f(1, 2) != 1) return 1;
    if (f(2, 1) != 2) return 2;
    if (f(zero / zero, 1) != 3) return 3;
    return 0;
}
