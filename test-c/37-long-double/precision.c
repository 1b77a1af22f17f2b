// Neither the constant nor the arithmetic may pass through a double.
int printf(const char *, ...);

int main(void) {
    long double one = 1;
    printf("%.22Lf\n%.22Lf\n%.22Lf\n", 0.1L, one / 3, 1.0L / 3);
}
