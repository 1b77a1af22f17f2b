// A load may not move past a store or a call.
//: options -O2
int g = 1;

__attribute__((noinline)) int bump(void) { return ++g; }

__attribute__((noinline)) int store(int *p, int *q, int a) {
    int x = *p;
    *q = 50;
    return a + x;
}

__attribute__((noinline)) int call(int *p) {
    int x = *p;
    return bump() * 100 + x;
}

int main(void) {
    if (store(&g, &g, 2) != 3) return 1;
    if (call(&g) != 5150) return 2;
    return 0;
}
