// However many registers are pushed, the stack is aligned at a call.
//: options -O2
__attribute__((noinline)) int id(int x) {
    _Alignas(16) char a[16];
    char *volatile p = a;
    return x + (unsigned long)p % 16;
}

int none(void) { return id(1) + 1; }

int one(int a) { return id(1) + a; }

int two(int a, int b) { return id(1) * a + b; }

int three(int a, int b, int c) { return (id(1) * a + b) * c; }

int main(void) {
    if (none() != 2) return 1;
    if (one(2) != 3) return 2;
    if (two(2, 3) != 5) return 3;
    if (three(2, 3, 4) != 20) return 4;
    return 0;
}
