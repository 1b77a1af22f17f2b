// These only look like a rotation, or like a test of bits.
//: options -O2
__attribute__((noinline)) int with_sign(int x) { return (unsigned)x << 5 | x >> 27; }

__attribute__((noinline)) unsigned short_of(unsigned x) { return x << 5 | x >> 26; }

__attribute__((noinline)) unsigned long wide(unsigned long x) { return x << 5 | x >> 27; }

__attribute__((noinline)) int equals(int a) { return (a & 12) == 4; }

int main(void) {
    if (with_sign(-2000000000) != -15) return 1;
    if (short_of(0x84000001) != 2147483681) return 2;
    if (wide(0x84000001) != 70866960432) return 3;
    if (equals(12) != 0) return 4;
    if (equals(5) != 1) return 5;
    return 0;
}
