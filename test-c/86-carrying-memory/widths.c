// Narrow places wrap, and places may overlap.
//: options -O2
unsigned char small = 250;

union {
    int whole;
    char low;
} u;

__attribute__((noinline)) int wraps(int n) {
    int s = 0;
    while (n--) s += small++;
    return s;
}

__attribute__((noinline)) int overlaps(int n) {
    while (n--) {
        u.whole += 0x101;
        u.low = 0;
    }
    return u.whole;
}

int main(void) {
    if (wraps(9) != 1518) return 1;
    if (overlaps(3) != 768) return 2;
    return 0;
}
