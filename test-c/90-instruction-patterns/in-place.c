// It must be the same place, the right way round, with nothing else wanting the value.
//: options -O2
int a[2] = {10, 20};
unsigned char c[2] = {250, 1};

__attribute__((noinline)) void from(int *p, int x) { *p = x - *p; }

__attribute__((noinline)) void next(int *p) { p[1] = p[0] + 1; }

__attribute__((noinline)) int old(int *p) { return (*p)++; }

__attribute__((noinline)) int new (int *p) { return *p += 5; }

__attribute__((noinline)) void narrow(unsigned char *p) { *p += 300; }

int main(void) {
    if ((from(a, 3), a[0]) != -7) return 1;
    if ((next(a), a[1]) != -6) return 2;
    if (old(a) != -7) return 3;
    if (new (a) != -1) return 4;
    if ((narrow(c), c[0] * 10 + c[1]) != 381) return 5;
    return 0;
}
