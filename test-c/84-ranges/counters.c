// Unsigned sums wrap, and not every counter goes up.
//: options -O2
__attribute__((noinline)) int wraps(unsigned a) { return (int)((a >> 1) + 10) < 0; }

__attribute__((noinline)) int down(int n) {
    int s = 0;
    for (int i = 3; i > n; i--) s += i / 2;
    return s;
}

__attribute__((noinline)) int over(int n) {
    int s = 0;
    for (unsigned i = 0x7ffffffe; n--; i++) s += (int)i < 0;
    return s;
}

int main(void) {
    if (wraps(-1) != 1) return 1;
    if (down(-6) != -4) return 2;
    if (over(4) != 2) return 3;
    return 0;
}
