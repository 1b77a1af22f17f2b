// A floating comparison may come to light only after its branch has become a select.
//: options -O2
volatile double zero;

__attribute__((noinline)) int same(double a, double b, int x, int y) { return (a == b) & 1 ? x : y; }

__attribute__((noinline)) int differ(double a, double b, int x, int y) {
    return (char)(a != b) ? x : y;
}

int main(void) {
    if (same(zero / zero, zero / zero, 1, 2) != 2) return 1;
    if (same(3, 3, 1, 2) != 1) return 2;
    if (differ(zero / zero, zero / zero, 1, 2) != 1) return 3;
    return 0;
}
