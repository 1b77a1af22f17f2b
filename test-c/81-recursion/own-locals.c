// Each level has its own variables, and the next one looks at them.
//: options -O2
__attribute__((noinline)) int f(int n, int *outer) {
    int mine = n * 10;
    if (n == 0) return *outer;
    return f(n - 1, &mine);
}

int main(void) {
    if (f(3, 0) != 10) return 1;
    return 0;
}
