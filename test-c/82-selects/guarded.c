// The test is there to stop a fault or an effect.
//: options -O2
int g;

__attribute__((noinline)) int load(int *p) { return p ? *p : -1; }

__attribute__((noinline)) int divide(int a, int b) { return b ? a / b : 0; }

__attribute__((noinline)) int store(int c) {
    if (c) g = 5;
    return g;
}

int main(void) {
    if (load(0) != -1) return 1;
    if (divide(7, 0) != 0) return 2;
    if (divide(7, 2) != 3) return 3;
    if (store(0) != 0) return 4;
    return 0;
}
