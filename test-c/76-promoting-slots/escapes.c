// A slot stays in memory if its address goes anywhere.
//: options -O2
int *kept;

__attribute__((noinline)) void set(int *p) { *p = 5; }

int to_a_call(void) {
    int x = 1;
    set(&x);
    return x;
}

int to_memory(void) {
    int x = 1;
    kept = &x;
    *kept = 6;
    return x;
}

int to_a_phi(int c) {
    int x = 1, y = 2;
    *(c ? &x : &y) = 7;
    return x * 10 + y;
}

int indexed(int i) {
    int a[2];
    a[0] = 1;
    a[1] = 2;
    a[i] = 8;
    return a[0] * 10 + a[1];
}

int main(void) {
    if (to_a_call() != 5) return 1;
    if (to_memory() != 6) return 2;
    if (to_a_phi(0) != 17) return 3;
    if (to_a_phi(1) != 72) return 4;
    if (indexed(1) != 18) return 5;
    return 0;
}
