// A store through a pointer, a call or a copy may change what was read.
//: options -O2
struct pair {
    int a, b;
} one = {1, 2}, two = {3, 4};

int g = 1;

__attribute__((noinline)) void bump(void) { g++; }

int by_pointer(int *p, int *q) {
    int x = *p;
    *q = x + 1;
    return x * 10 + *p;
}

int by_byte(int *p, char *q) {
    *p = 0;
    *q = 7;
    return *p;
}

int by_call(void) {
    int x = g;
    bump();
    return x * 10 + g;
}

int by_copy(struct pair *p) {
    int x = one.b;
    *p = two;
    return x * 10 + one.b;
}

int main(void) {
    if (by_pointer(&g, &g) != 12) return 1;
    if (by_byte(&g, (char *)&g) != 7) return 2;
    if (by_call() != 78) return 3;
    if (by_copy(&one) != 24) return 4;
    return 0;
}
