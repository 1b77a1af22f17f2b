int printf(const char *, ...);

long double factorial(long double n) { return n < 2 ? 1 : n * factorial(n - 1); }

int main(void) {
    printf("%.0Lf\n", factorial(25));
}
