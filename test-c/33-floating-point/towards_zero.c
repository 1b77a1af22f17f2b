int printf(const char *, ...);

int main(void) {
    double x = 19;
    x /= 10;
    int n = 7;
    n *= x;
    printf("%d %d %ld %d\n", (int)x, (int)-x, (long)(x * 10000000000), n);
}
