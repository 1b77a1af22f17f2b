// No vector register survives a call.
int printf(const char *, ...);

double sum(double n) { return n > 0 ? n / 2 + sum(n - 1) : 0; }

int main(void) {
    printf("%f\n", sum(10));
}
