// Something is still to be done with the result.
//: options -O2
__attribute__((noinline)) int wide(int a) { return a * 100; }

__attribute__((noinline)) int plus(int a) { return wide(a) + 1; }

__attribute__((noinline)) signed char narrowed(int a) { return wide(a); }

__attribute__((noinline)) double converted(int a) { return wide(a); }

__attribute__((noinline)) int another(int a) {
    wide(a);
    return a;
}

int main(void) {
    if (plus(2) != 201) return 1;
    if (narrowed(2) != -56) return 2;
    if (converted(2) != 200) return 3;
    if (another(2) != 2) return 4;
    return 0;
}
