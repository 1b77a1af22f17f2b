// Which operand a minimum gives matters for a NaN, and for zeros.
//: options -O2
__attribute__((noinline)) double less(double a, double b) { return a < b ? a : b; }

__attribute__((noinline)) double not_less(double a, double b) { return a < b ? b : a; }

__attribute__((noinline)) double at_most(double a, double b) { return a <= b ? a : b; }

__attribute__((noinline)) int same(double a, double b) { return a == b ? 3 : 4; }

volatile double zero;

int main(void) {
    if ((less(zero / zero, 1) == 1) != 1) return 1;
    if ((less(1, zero / zero) == 1) != 0) return 2;
    if ((not_less(1, zero / zero) == 1) != 1) return 3;
    if ((1 / at_most(-zero, zero) < 0) != 1) return 4;
    if (same(zero / zero, zero / zero) != 4) return 5;
    return 0;
}
