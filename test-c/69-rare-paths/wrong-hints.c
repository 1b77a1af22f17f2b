// A hint changes the layout, and never the meaning.
//: options -O2
int calls;

int count(int a) {
    calls++;
    return a;
}

int f(int a, int b) {
    if (__builtin_expect(a && count(b), 1)) return 1;
    if (!__builtin_expect(a, 0)) return 2;
    return __builtin_expect(a + 7, 3);
}

int main(void) {
    if (f(1, 1) != 1) return 1;
    if (f(0, 1) != 2) return 2;
    if (f(1, 0) != 8) return 3;
    if (calls != 2) return 4;
    return 0;
}
