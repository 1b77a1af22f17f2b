// A place that the loop never touches may not exist.
//: options -O2
int g = 1;

__attribute__((noinline)) int f(int *p, int n) {
    int i;
    for (i = 0; i < n; i++)
        if (p) *p += i;
    return i;
}

__attribute__((noinline)) void some(int n) {
    for (int i = 0; i < n; i++)
        if (g < 5) g += i;
}

int main(void) {
    if (f(0, 0) != 0) return 1;
    if (f(0, 3) != 3) return 2;
    if ((some(9), g) != 7) return 3;
    return 0;
}
