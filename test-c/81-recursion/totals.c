// Only one operator, which may be regrouped, can keep a total.
//: options -O2
__attribute__((noinline)) int sum(int n) {
    if (n == 7) return 100;
    return n ? n + sum(n - 1) : 5;
}

__attribute__((noinline)) int minus(int n) { return n ? n - minus(n - 1) : 0; }

__attribute__((noinline)) int mixed(int n) {
    return n == 0 ? 1 : n & 1 ? 2 * mixed(n - 1) : 3 + mixed(n - 1);
}

__attribute__((noinline)) double tiny(int n) { return n ? 1 + tiny(n - 1) : 1e16; }

int main(void) {
    if (sum(4) != 15) return 1;
    if (sum(9) != 117) return 2;
    if (minus(5) != 3) return 3;
    if (mixed(5) != 26) return 4;
    if (tiny(4) - 1e16 != 0) return 5;
    return 0;
}
