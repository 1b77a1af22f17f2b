// Nothing may disturb the flags between the comparison and the move.
//: options -O2
__attribute__((noinline)) int or_zero(int a, int b) { return a < b ? 0 : b; }

__attribute__((noinline)) int zero_or(int a, int b) { return a < b ? 7 : 0; }

__attribute__((noinline)) long wide(unsigned a, unsigned b) { return a < b ? 1L << 40 : -1; }

__attribute__((noinline)) int sorted(int a, int b) {
    if (a > b) {
        int t = a;
        a = b;
        b = t;
    }
    return a * 10 + b;
}

int main(void) {
    if (or_zero(1, 2) != 0) return 1;
    if (or_zero(3, 2) != 2) return 2;
    if (zero_or(1, 2) != 7) return 3;
    if (zero_or(3, 2) != 0) return 4;
    if (wide(1, -1) != 1099511627776) return 5;
    if (wide(-1, 1) != -1) return 6;
    if (sorted(2, 1) != 12) return 7;
    if (sorted(1, 2) != 12) return 8;
    return 0;
}
