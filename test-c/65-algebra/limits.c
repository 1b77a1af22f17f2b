// Two constants may not fit where each of them did.
//: options -O2
unsigned shifts(unsigned x) { return x << 20 << 20; }

int signs(int x) { return (int)((unsigned)x >> 1) >> 1; }

int sums(int x) { return x + 2000000000 + 2000000000; }

int lowest(int x) { return x - (-2147483647 - 1); }

int is_even(int x) { return x % 2 == 0; }

int is_one(int x) { return x % 2 == 1; }

int main(void) {
    if (shifts(1) != 0) return 1;
    if (signs(-4) != 1073741823) return 2;
    if (sums(-2000000000) != 2000000000) return 3;
    if (lowest(-1) != 2147483647) return 4;
    if (is_even(-4) != 1) return 5;
    if (is_one(-3) != 0) return 6;
    return 0;
}
