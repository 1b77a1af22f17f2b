// What the loop would not have run must not fault in front of it.
//: options -O2
__attribute__((noinline)) int never(int *p, int n) {
    int s = 0;
    for (int i = 0; i < n; i++) s += *p;
    return s;
}

__attribute__((noinline)) int null(int *p, int n) {
    int s = 0;
    for (int i = 0; i < n; i++)
        if (p)
            s += *p;
        else
            s++;
    return s;
}

__attribute__((noinline)) int zero(int a, int b, int n) {
    int s = 0;
    for (int i = 0; i < n; i++)
        if (b)
            s += a / b;
        else
            s++;
    return s;
}

int main(void) {
    if (never(0, 0) != 0) return 1;
    if (null(0, 3) != 3) return 2;
    if (zero(6, 0, 3) != 3) return 3;
    if (zero(6, 2, 3) != 9) return 4;
    return 0;
}
