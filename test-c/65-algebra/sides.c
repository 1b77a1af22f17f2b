// Not every operator lets its operands change places.
//: options -O2
int from_zero(int x) { return 0 - x; }

int one_over(int x) { return 1 / x; }

int shifted(int x) { return 0 << x | 1 << x; }

int above(int x) { return 3 < x; }

int main(void) {
    if (from_zero(5) != -5) return 1;
    if (one_over(5) != 0) return 2;
    if (shifted(3) != 8) return 3;
    if (above(3) != 0) return 4;
    if (above(4) != 1) return 5;
    return 0;
}
