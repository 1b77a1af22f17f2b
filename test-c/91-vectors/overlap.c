// A round may need what the round before it stored.
//: options -O2
int a[24] = {1};

__attribute__((noinline)) void next(int *to, int *from, int n) {
    for (int i = 0; i < n; i++) to[i] = from[i] + 1;
}

__attribute__((noinline)) void own(int *p, int n) {
    for (int i = 0; i < n; i++) p[i + 2] = p[i] + 5;
}

int main(void) {
    if ((next(a + 1, a, 20), a[20]) != 21) return 1;
    if ((next(a, a + 1, 20), a[10]) != 13) return 2;
    if ((own(a, 20), a[19]) != 49) return 3;
    return 0;
}
