// A narrow load cannot be a wide operand, nor equal what it cannot hold.
//: options -O2
signed char s[4] = {-1, 1, 1, 1};
unsigned char u[4] = {255, 1, 1, 1};

__attribute__((noinline)) int add(unsigned char *p, int a) { return a + *p; }

__attribute__((noinline)) int is_255(signed char *p) { return *p == 255; }

__attribute__((noinline)) int is_minus_one(unsigned char *p) { return *p == -1; }

__attribute__((noinline)) int is_large(unsigned char *p) { return *p > 100; }

int main(void) {
    if (add(u, 1) != 256) return 1;
    if (is_255(s) != 0) return 2;
    if (is_minus_one(u) != 0) return 3;
    if (is_large(u) != 1) return 4;
    return 0;
}
