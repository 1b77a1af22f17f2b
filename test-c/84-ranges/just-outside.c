// Each of these is one short of being needless.
//: options -O2
__attribute__((noinline)) int mask(unsigned char a) { return (a + 1) & 255; }

__attribute__((noinline)) int narrow(int a) { return (signed char)(a & 255); }

__attribute__((noinline)) int test(int a) { return (a & 15) < 15; }

__attribute__((noinline)) int middle(int a) { return (a & 15) == 7; }

__attribute__((noinline)) int bits(int a, int b) { return ((a & 4) | (b & 3)) > 4; }

int main(void) {
    if (mask(255) != 0) return 1;
    if (narrow(200) != -56) return 2;
    if (test(15) != 0) return 3;
    if (middle(7) != 1) return 4;
    if (bits(4, 1) != 1) return 5;
    return 0;
}
