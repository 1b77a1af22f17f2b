// Arguments may change places, or need the stack.
//: options -O2
__attribute__((noinline)) int minus(int a, int b) { return a - b; }

__attribute__((noinline)) int eight(int a, int b, int c, int d, int e, int f, int g, int h) {
    return a + g * 10 + h * 100;
}

__attribute__((noinline)) int swapped(int a, int b) { return minus(b, a); }

__attribute__((noinline)) int many(int a) { return eight(a, 2, 3, 4, 5, 6, a + 1, a + 2); }

int main(void) {
    if (swapped(1, 5) != 4) return 1;
    if (many(1) != 321) return 2;
    return 0;
}
